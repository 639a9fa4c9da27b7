"""The client's calls to the HTTP API: all reads, and writes where Redis is not at hand."""

import functools
import json
import os
import time
import uuid
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from http import HTTPStatus
from urllib.parse import urlsplit

import urllib3

from memhouse import errors, limits
from memhouse.contract.admin import Health
from memhouse.contract.common import Outcome
from memhouse.contract.receipts import GetReceipt
from memhouse.contract.requests import AnswerT, Read, Write
from memhouse.transport.protocol import check_batch, serialised

RECEIPT_HEADER = "Idempotency-Key"

_CONNECT_SECONDS = 2
# Long enough for the API to say that Redis is down.
_WRITE_SECONDS = 5
_BATCH_WRITES = 200
_LONGEST_POLL_SECONDS = 10
_RECONNECT_SECONDS = 0.1
# One more try covers a lost reply, and a kept connection that the server has just closed.
_TWICE = urllib3.Retry(total=1, allowed_methods=None, redirect=False, respect_retry_after_header=False)


@functools.lru_cache(maxsize=16)
def _connections(url: str, pid: int) -> urllib3.HTTPConnectionPool:
    """Kept connections, one set per process: a forked child must not share its parent's sockets."""
    return urllib3.connection_from_url(url, maxsize=32)


class Api:
    """The Transport over HTTP. The client chooses each receipt, so a write that is sent twice lands once."""

    def __init__(self, url: str, token: str) -> None:
        if urlsplit(url).scheme not in ("http", "https"):
            raise errors.SetupError("The API's URL must start with http:// or https://.")
        if not (token.isascii() and token.isprintable()):
            raise errors.SetupError("The token holds a line break or a character that no token has.")
        self._url = url.rstrip("/")
        self._folder = urlsplit(self._url).path
        self._headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def read(self, request: Read[AnswerT]) -> AnswerT:
        body = request.model_dump_json(exclude_unset=True)
        seconds = getattr(request, "wait", 0) + request.patience
        reply = self._post(request.route, body, seconds, repeatable=request.repeatable)
        answer: AnswerT = request.answer_adapter().validate_json(reply)
        return answer

    def health(self) -> Health:
        response = self._send("GET", "/health", None, Read.patience)
        if not response.data.startswith(b'{"ok"'):
            raise self._error(response)
        return Health.model_validate_json(response.data)

    def enqueue(self, write: Write) -> str:
        receipt = str(uuid.uuid4())
        self._post(write.task.replace(".", "/"), serialised(write), _WRITE_SECONDS, {RECEIPT_HEADER: receipt})
        return receipt

    def enqueue_bulk(self, writes: Sequence[Write]) -> list[str]:
        check_batch(writes)
        receipts = [str(uuid.uuid4()) for _ in writes]
        items = [
            f'{{"task":"{write.task}","receipt":"{receipt}","fields":{serialised(write)}}}'
            for write, receipt in zip(writes, receipts, strict=True)
        ]
        parts, queued = list(_within_limits(items)), 0
        if len(parts) > 1:
            # Asked first, so that a batch that does not fit is refused whole.
            room = {"writes": [], "room": Counter(write.user for write in writes)}
            self._post("batch", json.dumps(room, ensure_ascii=False), Read.patience)
        for part in parts:
            try:
                self._post("batch", f'{{"writes":[{",".join(part)}]}}', Read.patience)
            except (errors.Overloaded, errors.StorageFull) as error:
                if not queued:
                    raise
                raise type(error)(
                    f"The user's backlog or storage filled up meanwhile, so only the first {queued:,} of "
                    "these were queued. Send the rest again later."
                ) from None
            queued += len(part)
        return receipts

    def outcome(self, user: str, receipt: str) -> Outcome | None:
        return self.read(GetReceipt(user=user, receipt=receipt)).outcome

    def wait(self, user: str, receipt: str, seconds: float) -> Outcome | None:
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0.001:
            poll = GetReceipt(user=user, receipt=receipt, wait=min(left, _LONGEST_POLL_SECONDS))
            try:
                if outcome := self.read(poll).outcome:
                    return outcome
            except errors.Unavailable:
                if deadline - time.monotonic() < _RECONNECT_SECONDS:
                    raise
                time.sleep(_RECONNECT_SECONDS)
        return self.outcome(user, receipt)

    def _post(
        self, route: str, body: str, seconds: float, headers: Mapping[str, str] = {}, repeatable: bool = True
    ) -> bytes:
        response = self._send("POST", f"/v1/{route}", body.encode(), seconds, headers, repeatable)
        if response.status not in (HTTPStatus.OK, HTTPStatus.ACCEPTED):
            raise self._error(response)
        return response.data

    def _send(
        self,
        method: str,
        path: str,
        body: bytes | None,
        seconds: float,
        headers: Mapping[str, str] = {},
        repeatable: bool = True,
    ) -> urllib3.BaseHTTPResponse:
        try:
            return _connections(self._url, os.getpid()).urlopen(
                method,
                self._folder + path,
                body=body,
                headers={**self._headers, **headers},
                timeout=urllib3.Timeout(connect=_CONNECT_SECONDS, read=seconds),
                retries=_TWICE if repeatable else False,
                redirect=False,
                assert_same_host=False,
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


def _within_limits(items: Sequence[str]) -> Iterator[list[str]]:
    some: list[str] = []
    size = 0
    for item in items:
        length = len(item.encode()) + 1
        if some and (len(some) == _BATCH_WRITES or size + length > limits.REQUEST_BYTES):
            yield some
            some, size = [], 0
        some.append(item)
        size += length
    if some:
        yield some
