"""Just enough of the HTTP client for a hook."""

import http.client
import json
import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from memhouse.errors import MemhouseError, SetupError, Unavailable

# The user's prompt waits this long for a house that does not answer.
_SECONDS = 3


class Api:
    """It finds the house as `Settings.with_local_house` does."""

    def __init__(self, home: Path, url: str | None) -> None:
        address = home / "house.json"
        try:
            local = json.loads(address.read_bytes()) if address.exists() else {}
        except (OSError, ValueError) as error:
            raise SetupError(f"Cannot read {address}: {error}") from None
        url = os.environ.get("MEMHOUSE_API_URL") or url or local.get("MEMHOUSE_API_URL")
        # The local house's token is never sent to another.
        own_token = local.get("MEMHOUSE_TOKEN") if url == local.get("MEMHOUSE_API_URL") else None
        self._token = os.environ.get("MEMHOUSE_TOKEN") or own_token
        if not url:
            raise Unavailable(f"There is no house in {home}. Run `memhouse up`.")
        if not (self._token and self._token.isascii() and self._token.isprintable()):
            raise SetupError("Set MEMHOUSE_TOKEN to a token of this house.")
        self._url = urlsplit(url)

    def post(self, route: str, fields: dict[str, Any]) -> Any:
        """Raises Unavailable if nothing answers, and MemhouseError for a refusal."""
        kind = http.client.HTTPSConnection if self._url.scheme == "https" else http.client.HTTPConnection
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": "application/json"}
        try:
            connection = kind(self._url.netloc, timeout=_SECONDS)
            connection.request(
                "POST", f"{self._url.path.rstrip('/')}/v1/{route}", json.dumps(fields), headers
            )
            with connection.getresponse() as response:
                status, answer = response.status, json.load(response)
        except (OSError, ValueError, http.client.HTTPException) as error:
            raise Unavailable(f"The house does not answer ({error}). See `memhouse status`.") from None
        if status >= http.HTTPStatus.MULTIPLE_CHOICES:
            raise MemhouseError(answer.get("message") or f"The house answered with status {status}.")
        return answer
