"""What every forget does beyond its own vertical: its outcome waits until no message holds the value."""

from memhouse import writes
from memhouse.contract.conversations import SPEC
from memhouse.contract.projects import EraseProject
from memhouse.results import Outcome, Vertical
from memory.base.service import Dependencies
from memory.core.provenance.links import LEARNABLE
from memory.core.provenance.undoing import Undoer
from memory.core.unit_of_work import UnitOfWork
from memory.forgetting.projects import ProjectEraser
from memory.forgetting.subjects import Plan, Subjects
from memory.forgetting.sweeping import Sweep, Sweeper

# A message teaches facts, and so does a note that has a copy among the messages.
_WORDS = (SPEC.name, Vertical.DISCOVERIES)


class Forgetting:
    def __init__(self, dependencies: Dependencies, sweeper: Sweeper, undoer: Undoer) -> None:
        self._services = dependencies.services
        self._sweeper = sweeper
        self._undoer = undoer
        self._subjects = Subjects(dependencies, sweeper, undoer)
        self._projects = ProjectEraser(dependencies, undoer)

    def apply(self, work: UnitOfWork, write: writes.Write, plan: Plan) -> Outcome | None:
        """`plan` hands a write to its own vertical."""
        if isinstance(write, EraseProject):
            return self._projects.step(work, write)
        if not write.forgets or isinstance(write, writes.Erase | writes.ForgetConversation):
            return plan(work, write)
        spec = write.vertical()
        if not isinstance(write, writes.ForgetAbout) and not (spec and spec.name in (*LEARNABLE, *_WORDS)):
            return plan(work, write)
        # First, so that no fact that is only filed anew is taken for one that is forgotten.
        if self._services[Vertical.FACTS].catch_up(work):
            return None
        if isinstance(write, writes.ForgetAbout):
            return self._subjects.step(work, write, plan)
        sweep = self._sweeper.load(work, write)
        if sweep.outcome is None:
            return self._begin(work, write, plan, is_message=bool(spec and spec.name in _WORDS))
        if (sweep.replies_only and self._undoer.revive(work)) or not self._sweeper.step(work, write, sweep):
            self._sweeper.save(work, write, sweep)
            return None
        self._sweeper.close(work, write)
        return sweep.outcome

    def _begin(
        self, work: UnitOfWork, write: writes.Write, plan: Plan, *, is_message: bool
    ) -> Outcome | None:
        outcome = plan(work, write)
        needles = self._sweeper.needles(work)
        if outcome is None or not (needles or any(new and new.reviving for _, new in work.changes())):
            return outcome
        # What only one message taught, the assistant knew from it. The user's other words are their own.
        projects = {old.project for old, new in work.changes() if old and not new}
        project = projects.pop() if len(projects) == 1 else None
        self._sweeper.remember(work, needles, replies_only=is_message, project=project)
        sweep = Sweep(needles=needles, replies_only=is_message, project=project, outcome=outcome)
        self._sweeper.save(work, write, sweep)
        return None
