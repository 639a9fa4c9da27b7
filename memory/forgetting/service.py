"""What a write does beyond its own vertical. A forget's outcome waits until no message holds the value."""

from memhouse.contract.common import Outcome, Vertical
from memhouse.contract.conversations import SPEC, ForgetConversation, LearnMessages
from memhouse.contract.learning import Relearn
from memhouse.contract.memories import Erase, Forget, ForgetAbout, Touch
from memhouse.contract.projects import EraseProject
from memhouse.contract.requests import Write
from memory.base.service import NOT_FOUND, Dependencies
from memory.core.handlers import WriteHandlers
from memory.core.provenance import journal
from memory.core.unit_of_work import UnitOfWork
from memory.forgetting.project_erasing import ProjectEraser
from memory.forgetting.scrubbing import Scrub, Scrubber
from memory.forgetting.sources import LEARNABLE, Sources
from memory.forgetting.subjects import Plan, Subjects
from memory.forgetting.tombstones import Tombstones
from memory.forgetting.undoing import Undoer

# A message teaches facts, and so does a note that has a copy among the messages.
_TEACHING = (SPEC.name, Vertical.DISCOVERIES)


class Forgetting:
    def __init__(self, dependencies: Dependencies) -> None:
        self._services = dependencies.services
        self.sources = Sources(dependencies)
        self.undoer = Undoer(dependencies, self.sources)
        self.tombstones = Tombstones(dependencies)
        self._scrubber = Scrubber(dependencies, self.sources)
        self._subjects = Subjects(dependencies, self._scrubber, self.tombstones, self.undoer)
        self._projects = ProjectEraser(dependencies, self.sources)

    def write_handlers(self) -> WriteHandlers:
        return {Forget: self._forget, ForgetConversation: self.undoer.step}

    def apply(self, work: UnitOfWork, write: Write, plan: Plan) -> Outcome | None:
        """`plan` hands a write to its handler and then to its followers."""
        if isinstance(write, EraseProject):
            return self._projects.step(work, write)
        if isinstance(write, ForgetAbout):
            return self._subjects.step(work, write, plan)
        spec = write.vertical()
        is_scrubbed = write.forgets and not isinstance(write, ForgetConversation)
        if not (is_scrubbed and spec and spec.name in (*LEARNABLE, *_TEACHING)):
            return plan(work, write)
        scrub = self._scrubber.load(work, write)
        if scrub.outcome is None:
            return self._begin(work, write, plan(work, write), replies_only=spec.name in _TEACHING)
        if (scrub.replies_only and self.undoer.revive(work)) or not self._scrubber.step(work, write, scrub):
            self._scrubber.save(work, write, scrub)
            return None
        self._scrubber.close(work, write)
        return scrub.outcome

    def follow(self, work: UnitOfWork, write: Write, outcome: Outcome | None) -> None:
        """Mark what a conversation's write has planned, and keep the messages in step with it."""
        if isinstance(write, Touch | Erase | Relearn):
            return
        # The conversations' own writes take back what was written, or mark it themselves.
        changes = [] if write.vertical() is SPEC else work.changes()
        for before, after in changes:
            if write.forgets and before and not after:
                if before.vertical in LEARNABLE:
                    self.sources.forget(work, before)
                elif before.vertical == Vertical.DISCOVERIES:
                    self.undoer.take_back_copy(work, before)
            elif after and after.vertical != SPEC.name and write.conversation and not write.forgets:
                work.put(journal.marked(before, after, write, work.now))
        if isinstance(write, LearnMessages):
            self.sources.pass_on(work)
        else:
            self.sources.settle(work)

    def _forget(self, work: UnitOfWork, write: Forget) -> Outcome:
        """With a message go the reply to it and what it alone taught."""
        if (spec := write.vertical()) is None:
            return NOT_FOUND
        service = self._services[spec.name]
        if spec is not SPEC:
            return service.forget_id(work, write)
        message = service.by_id(work, write)
        if message is None or not message.text:
            return NOT_FOUND
        outcome = service.forget_id(work, write)
        work.put(message.discarded(work.now))
        self.sources.discard_replies(work, message)
        self.undoer.take_back(work, message)
        return outcome

    def _begin(
        self, work: UnitOfWork, write: Write, outcome: Outcome | None, *, replies_only: bool
    ) -> Outcome | None:
        """The outcome at once, if the forget leaves nothing more to do."""
        needles = self.tombstones.needles(work)
        if outcome is None or not (needles or any(new and new.reviving for _, new in work.changes())):
            return outcome
        projects = {old.project for old, new in work.changes() if old and not new}
        project = projects.pop() if len(projects) == 1 else None
        self.tombstones.add(work, needles, replies_only=replies_only, project=project)
        scrub = Scrub(needles=needles, replies_only=replies_only, project=project, outcome=outcome)
        self._scrubber.save(work, write, scrub)
        return None
