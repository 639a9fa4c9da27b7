"""The tokens that this process has lately seen in force, by their hashes."""

import threading
from collections import OrderedDict
from datetime import UTC, datetime, timedelta

from memory.core.access.grant import Grant

_MOST = 50_000
# Another process may have revoked it since.
_TRUSTED_FOR = timedelta(days=1)


class RecentTokens:
    def __init__(self) -> None:
        self._seen: OrderedDict[str, tuple[Grant, datetime]] = OrderedDict()
        self._lock = threading.Lock()

    def keep(self, key: str, grant: Grant, expires_at: datetime | None) -> None:
        until = datetime.now(UTC) + _TRUSTED_FOR
        with self._lock:
            self._seen[key] = grant, min(until, expires_at or until)
            self._seen.move_to_end(key)
            if len(self._seen) > _MOST:
                self._seen.popitem(last=False)

    def drop(self, key: str) -> None:
        with self._lock:
            self._seen.pop(key, None)

    def get(self, key: str) -> Grant | None:
        with self._lock:
            seen = self._seen.get(key)
        return seen[0] if seen and datetime.now(UTC) < seen[1] else None
