"""The house as one token may use it. Routes and MCP both go through this, so neither can skip a check."""

import logging
from collections.abc import Sequence
from typing import cast

from memhouse import limits
from memhouse.contract.prompt import BuildContext, Context
from memhouse.contract.requests import AnswerT, Read, Write
from memhouse.errors import MemhouseError
from memhouse.reads import GetOverview, GetReceipt
from memhouse.results import Outcome, Overview
from memhouse.writes import Touch
from memory.bootstrap import Backend
from memory.core.access.grant import Grant

log = logging.getLogger(__name__)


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
        if isinstance(request, BuildContext) and request.touch and not grant.read_only:
            self._touch(request, cast(Context, answer).ids[: limits.LIST_ITEMS])
        return answer

    def _touch(self, request: BuildContext, ids: list[str]) -> None:
        try:
            if ids:
                self.enqueue(Touch(user=request.user, agent=request.agent, ids=ids))
        except MemhouseError as error:
            # The text is good without the touch, which only slows fading.
            log.warning("The memories of a context could not be touched: %s", error)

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
