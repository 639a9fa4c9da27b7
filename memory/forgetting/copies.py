"""Keeps an imported note in step with the message that is its copy, and so with the facts that it taught."""

from memhouse.contract.chat import text_digest
from memhouse.contract.discoveries import discovery_id
from memhouse.results import State, Vertical
from memory.base.service import Dependencies
from memory.core.record import Record
from memory.core.repository import Repository
from memory.core.unit_of_work import UnitOfWork
from memory.forgetting.undoing import Undoer
from memory.verticals.conversations.record import COPY, MessageRecord


class Copies:
    def __init__(
        self, repository: Repository[MessageRecord], dependencies: Dependencies, undoer: Undoer
    ) -> None:
        self._repository = repository
        self._services = dependencies.services
        self._undoer = undoer

    def settle(self, work: UnitOfWork, user: str) -> None:
        """A note ends when a fact that it taught does, and is live again if the fact is."""
        for old, new in work.changes():
            if not (isinstance(old, MessageRecord) and isinstance(new, MessageRecord) and new.is_copy):
                continue
            if not new.text or old.is_outdated == new.is_outdated:
                continue
            note_id = discovery_id(user, new.text, new.agent, new.project)
            note = work.one(self._services[Vertical.DISCOVERIES].repository, note_id)
            if note and note.is_live and new.is_outdated:
                work.put(note.but(state=State.ENDED, valid_to=max(work.now, note.confirmed_at)))
            elif note and note.state == State.ENDED and not new.is_outdated:
                work.put(note.but(state=State.LIVE, valid_to=None))

    def forget(self, work: UnitOfWork, note: Record) -> None:
        """With a note go its copy and what that alone taught."""
        for copy in work.find(self._repository, f"{COPY}{text_digest(note.shown()['text'])}|"):
            if (copy.agent, copy.project) == (note.agent, note.project):
                work.put(copy.discarded(work.now))
                self._undoer.take_back(work, copy)
