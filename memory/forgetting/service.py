"""What every forget does beyond its own vertical: its outcome waits until no message holds the value."""

from memhouse import writes
from memhouse.contract.conversations import SPEC
from memhouse.contract.projects import EraseProject
from memhouse.results import Outcome, Vertical
from memory.base.service import NOT_FOUND, Dependencies
from memory.core.handlers import WriteHandlers
from memory.core.provenance import journal
from memory.core.unit_of_work import UnitOfWork
from memory.forgetting.copies import Copies
from memory.forgetting.links import LEARNABLE, Links
from memory.forgetting.projects import ProjectEraser
from memory.forgetting.subjects import Plan, Subjects
from memory.forgetting.sweeping import Sweep, Sweeper
from memory.forgetting.undoing import Undoer

# A message teaches facts, and so does a note that has a copy among the messages.
_WORDS = (SPEC.name, Vertical.DISCOVERIES)


class Forgetting:
    def __init__(self, dependencies: Dependencies) -> None:
        self._services = dependencies.services
        messages = self._services[SPEC.name].repository
        self.links = Links(messages, self._services)
        self.undoer = Undoer(messages, dependencies, self.links)
        self.sweeper = Sweeper(messages, dependencies, self.links)
        self._copies = Copies(messages, dependencies, self.undoer)
        self._subjects = Subjects(dependencies, self.sweeper, self.undoer)
        self._projects = ProjectEraser(dependencies, self.undoer)

    def write_handlers(self) -> WriteHandlers:
        return {writes.ForgetConversation: self.undoer.step, writes.Forget: self._forget}

    def _forget(self, work: UnitOfWork, write: writes.Forget) -> Outcome:
        """With a message go the reply to it and what it alone taught."""
        if (spec := write.vertical()) is None:
            return NOT_FOUND
        service = self._services[spec.name]
        if spec is not SPEC:
            return service.forget_id(work, write)
        message = work.one(service.repository, write.id)
        if message is None or not message.text or not message.is_visible_to(write.agent, write.project):
            return NOT_FOUND
        outcome = service.forget_id(work, write)
        work.put(message.discarded(work.now))
        self.links.discard_replies(work, message)
        self.undoer.take_back(work, message)
        return outcome

    def follow(self, work: UnitOfWork, write: writes.Write, outcome: Outcome | None) -> None:
        """Mark what a conversation's write has planned, and keep the messages in step with it."""
        if isinstance(write, writes.Touch | writes.Erase | writes.Relearn):
            return
        # The conversations' own writes take back what was written, or mark it themselves.
        changes = [] if write.vertical() is SPEC else work.changes()
        for before, after in changes:
            if write.forgets and before and not after:
                if before.vertical in LEARNABLE:
                    self.links.forget(work, before)
                elif before.vertical == Vertical.DISCOVERIES:
                    self._copies.forget(work, before)
            elif after and after.vertical != SPEC.name and write.conversation and not write.forgets:
                work.put(
                    journal.marked(before, after, write.conversation, write.agent, work.now, write.project)
                )
        if isinstance(write, writes.LearnMessages):
            self.links.pass_on(work)
        else:
            self.links.settle(work)
        self._copies.settle(work, write.user)

    def apply(self, work: UnitOfWork, write: writes.Write, plan: Plan) -> Outcome | None:
        """`plan` hands a write to its own vertical."""
        if isinstance(write, EraseProject):
            return self._projects.step(work, write)
        if not write.forgets or isinstance(write, writes.Erase | writes.ForgetConversation):
            return plan(work, write)
        spec = write.vertical()
        if not isinstance(write, writes.ForgetAbout) and not (spec and spec.name in (*LEARNABLE, *_WORDS)):
            return plan(work, write)
        if isinstance(write, writes.ForgetAbout):
            return self._subjects.step(work, write, plan)
        sweep = self.sweeper.load(work, write)
        if sweep.outcome is None:
            return self._begin(work, write, plan, is_message=bool(spec and spec.name in _WORDS))
        if (sweep.replies_only and self.undoer.revive(work)) or not self.sweeper.step(work, write, sweep):
            self.sweeper.save(work, write, sweep)
            return None
        self.sweeper.close(work, write)
        return sweep.outcome

    def _begin(
        self, work: UnitOfWork, write: writes.Write, plan: Plan, *, is_message: bool
    ) -> Outcome | None:
        outcome = plan(work, write)
        needles = self.sweeper.needles(work)
        if outcome is None or not (needles or any(new and new.reviving for _, new in work.changes())):
            return outcome
        # What only one message taught, the assistant knew from it. The user's other words are their own.
        projects = {old.project for old, new in work.changes() if old and not new}
        project = projects.pop() if len(projects) == 1 else None
        self.sweeper.remember(work, needles, replies_only=is_message, project=project)
        sweep = Sweep(needles=needles, replies_only=is_message, project=project, outcome=outcome)
        self.sweeper.save(work, write, sweep)
        return None
