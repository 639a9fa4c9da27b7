"""The house as one token may use it. Routes, tools and the proxy share it, so none can skip a check."""

import logging
from collections.abc import Sequence
from typing import Any, cast

from memhouse import limits
from memhouse.contract.admin import GetOverview, Overview
from memhouse.contract.common import Outcome
from memhouse.contract.memories import Touch
from memhouse.contract.prompt import BuildContext, Context
from memhouse.contract.receipts import GetReceipt
from memhouse.contract.requests import AnswerT, Read, UserRead, Write
from memhouse.contract.tools import CallTool
from memhouse.errors import MemhouseError
from memory.bootstrap import Backend
from memory.core.access.grant import Grant
from memory.tools.toolbox import run_tool

log = logging.getLogger(__name__)


class Caller:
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
        if isinstance(request, CallTool):
            return cast(AnswerT, run_tool(self, grant.allowed(request)))
        answer = self._backend.answer(grant.allowed(request))
        if request.changes:
            # A revoked token, for one, must not come back after a power cut.
            self._backend.inbox.flush()
        if isinstance(request, BuildContext) and request.touch:
            self.touch(request, cast(Context, answer).ids)
        return answer

    def touch(self, reader: UserRead[Any], ids: list[str]) -> None:
        """Restart the fading of what a read found. Its answer is good even if this cannot be done."""
        if not ids or self._grant.read_only:
            return
        scope = reader.scope_for(Touch)
        try:
            self.enqueue(Touch(**scope, ids=ids[: limits.LIST_ITEMS]))
        except MemhouseError as error:
            log.warning("The memories that a read found could not be touched: %s", error)

    def enqueue(self, write: Write, receipt: str | None = None) -> str:
        return self._backend.inbox.enqueue(self._checked(write), receipt)

    def enqueue_bulk(self, writes: Sequence[Write], chosen: Sequence[str] = ()) -> list[str]:
        return self._backend.inbox.enqueue_bulk([self._checked(write) for write in writes], chosen)

    def wait(self, user: str, receipt: str, seconds: float) -> Outcome | None:
        return self.read(GetReceipt(user=user, receipt=receipt, wait=seconds)).outcome

    def _checked(self, write: Write) -> Write:
        self._grant.allowed(write).check(self.read)
        return write
