"""The house as one token may use it. Routes and MCP both go through this, so neither can skip a check."""

from collections.abc import Sequence
from typing import cast

from memhouse.contract.requests import AnswerT, Read, Write
from memhouse.reads import GetOverview, GetReceipt
from memhouse.results import Outcome, Overview
from memory.access.grant import Grant
from memory.bootstrap import Backend


class Caller:
    """A Transport, with `read` beside it."""

    def __init__(self, backend: Backend, grant: Grant) -> None:
        self._backend = backend
        self._grant = grant

    def read(self, request: Read[AnswerT]) -> AnswerT:
        grant = self._grant
        if isinstance(request, GetOverview) and not grant.is_operator:
            # The operator's overview names every user, and its link to Flower holds their token.
            own = Overview(
                users=[grant.required_user()], flower_url=None, operator=False, read_only=grant.read_only
            )
            return cast(AnswerT, own)
        answer = self._backend.answer(grant.allowed(request))
        if request.changes:
            # A revoked token, for one, must not come back after a power cut.
            self._backend.inbox.flush()
        return answer

    def enqueue(self, write: Write, receipt: str | None = None) -> str:
        return self._backend.inbox.enqueue(self._checked(write), receipt)

    def enqueue_bulk(self, writes: Sequence[Write], chosen: Sequence[str] = ()) -> list[str]:
        return self._backend.inbox.enqueue_bulk([self._checked(write) for write in writes], chosen)

    def outcome(self, user: str, receipt: str) -> Outcome | None:
        return self.read(GetReceipt(user=user, receipt=receipt)).outcome

    def wait(self, user: str, receipt: str, seconds: float) -> Outcome | None:
        return self.read(GetReceipt(user=user, receipt=receipt, wait=seconds)).outcome

    def _checked(self, write: Write) -> Write:
        self._grant.allowed(write).check(self.read)
        return write
