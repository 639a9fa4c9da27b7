"""The client's calls to the HTTP API."""

import functools
import json
import os
from http import HTTPStatus

import urllib3

from memhouse import errors
from memhouse.reads import AnswerT, Read
from memhouse.results import Health

_CONNECT_SECONDS = 2


@functools.cache
def _connections(pid: int) -> urllib3.PoolManager:
    """Kept connections, one set per process: a forked child must not share its parent's sockets."""
    # One more try covers a kept connection that the server has just closed. Every read is safe to repeat.
    return urllib3.PoolManager(
        maxsize=32, retries=urllib3.Retry(total=1, allowed_methods=None, redirect=False)
    )


class Api:
    def __init__(self, url: str, token: str) -> None:
        self._url = url.rstrip("/")
        self._headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def read(self, request: Read[AnswerT]) -> AnswerT:
        body = request.model_dump_json(exclude_unset=True).encode()
        seconds = getattr(request, "wait", 0) + request.patience
        response = self._send("POST", f"/v1/{request.route}", body, seconds)
        if response.status != HTTPStatus.OK:
            raise self._error(response)
        answer: AnswerT = request.answer_adapter().validate_json(response.data)
        return answer

    def health(self) -> Health:
        response = self._send("GET", "/health", None, Read.patience)
        if not response.data.startswith(b'{"ok"'):
            raise self._error(response)
        return Health.model_validate_json(response.data)

    def _send(self, method: str, path: str, body: bytes | None, seconds: float) -> urllib3.BaseHTTPResponse:
        timeout = urllib3.Timeout(connect=_CONNECT_SECONDS, read=seconds)
        try:
            return _connections(os.getpid()).request(
                method, self._url + path, body=body, headers=self._headers, timeout=timeout, redirect=False
            )
        except urllib3.exceptions.HTTPError as error:
            cause = type(getattr(error, "reason", None) or error).__name__
            raise errors.Unavailable(f"The API at {self._url} cannot be reached ({cause}).") from None

    def _error(self, response: urllib3.BaseHTTPResponse) -> errors.MemhouseError:
        try:
            problem = json.loads(response.data)
            kind, message = getattr(errors, problem["error"], errors.MemhouseError), problem["message"]
        except (ValueError, KeyError, TypeError):
            return errors.Unavailable(f"The API at {self._url} answered with HTTP {response.status}.")
        known = isinstance(kind, type) and issubclass(kind, errors.MemhouseError)
        return kind(message) if known else errors.MemhouseError(message)
