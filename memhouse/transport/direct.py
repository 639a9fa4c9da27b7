"""The Transport of a client that knows the Redis URL."""

import time
from collections.abc import Callable

from memhouse.contract.common import Outcome
from memhouse.transport.inbox import Inbox
from memhouse.transport.protocol import Transport
from memhouse.transport.redis import Client


class Direct(Inbox):
    """It queues writes and awaits them in Redis. An outcome is stored without the user's words, so one that
    has any is then fetched from the API. `api` gives None to a client that knows no API."""

    def __init__(self, redis: Client, api: Callable[[], Transport | None]) -> None:
        super().__init__(redis)
        self._api = api

    def outcome(self, user: str, receipt: str) -> Outcome | None:
        outcome = super().outcome(user, receipt)
        api = outcome and outcome.has_words and self._api()
        return api.outcome(user, receipt) if api else outcome

    def wait(self, user: str, receipt: str, seconds: float) -> Outcome | None:
        deadline = time.monotonic() + seconds
        outcome = super().wait(user, receipt, seconds)
        api = outcome and outcome.has_words and self._api()
        return api.wait(user, receipt, deadline - time.monotonic()) if api else outcome
