"""A client's connection for code that runs inside the API, and so needs no round trip."""

from api.caller import Caller
from memhouse.contract.requests import AnswerT, Read
from memhouse.local.settings import Settings
from memhouse.transport.connection import Connection


class InProcess(Connection):
    def __init__(
        self,
        caller: Caller,
        settings: Settings,
        user: str,
        agent: str | None,
        conversation: str | None,
        project: str | None,
    ) -> None:
        super().__init__(user, settings=settings, agent=agent, conversation=conversation, project=project)
        self.transport = self._caller = caller

    def _answer(self, request: Read[AnswerT]) -> AnswerT:
        return self._caller.read(request)
