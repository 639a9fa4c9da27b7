"""Queue a file's entries, wait for their outcomes and count them."""

from collections import Counter, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from memhouse.client import House
from memhouse.contract.common import Status
from memhouse.contract.concepts import ConceptSources, LoadConcepts
from memhouse.contract.conversations import LearnMessages, ListMessages, Observe
from memhouse.errors import InvalidInput, WaitTimeout
from memhouse.transfer.items import WHOLE_FILE, ConceptFile, Entry, Item, Notice, Problem
from memhouse.transport.receipt import Receipt

INVALID = "invalid"
QUEUED = "queued"
READABLE = "readable"

_CHUNK = 200
# How far sending may run ahead of the workers, so that a large file does not pile up in Redis.
_WINDOW = 10_000
# A file in which every row is wrong must not fill the memory, or the screen, with saying so.
_MOST_REMARKS = 1_000
_NOT_STORED = (Status.REJECTED, Status.FAILED, Status.DROPPED)


@dataclass
class Summary:
    """`counts` is by status, with `invalid` for what could not be sent and `queued` for no outcome yet."""

    counts: Counter[str] = field(default_factory=Counter)
    problems: list[Problem] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    unlisted: int = 0
    users: set[str] = field(default_factory=set)

    @property
    def ok(self) -> bool:
        return not self.problems

    def remark(self, remark: Problem | Notice) -> None:
        if isinstance(remark, Problem):
            self.counts[INVALID] += 1
        self.report(remark)

    def report(self, remark: Problem | Notice) -> None:
        remarks: list[Any] = self.notices if isinstance(remark, Notice) else self.problems
        if len(remarks) < _MOST_REMARKS or remark.position == WHOLE_FILE:
            remarks.append(remark)
        else:
            self.unlisted += 1


def rehearse(items: Iterable[Item], show: Callable[[dict[str, Any]], None]) -> Summary:
    """Show what would be sent. It needs no house."""
    summary = Summary()
    for item in items:
        if isinstance(item, Problem | Notice):
            summary.remark(item)
            continue
        if isinstance(item, Entry) and item.is_aside:
            continue
        summary.counts[READABLE] += 1
        if isinstance(item, ConceptFile):
            task, fields = "concepts.load", {"name": item.name}
        else:
            summary.users.add(item.write.user)
            task, fields = item.write.task, item.write.model_dump(mode="json", exclude_defaults=True)
        show({"position": item.position, "task": task, "fields": fields})
    return summary


class Sender:
    """Sends one file. `advance` is called for each item once it is settled."""

    def __init__(self, house: House, timeout: float, advance: Callable[[], None] = lambda: None) -> None:
        self._house, self._timeout, self._advance = house, timeout, advance
        self._summary = Summary()
        self._concepts: list[ConceptFile] = []
        self._chunk: list[Entry] = []
        self._pending: deque[tuple[Entry, Receipt]] = deque()
        self._gave_up_at: str | None = None
        self._speakers: set[str] = set()

    def send(self, items: Iterable[Item]) -> Summary:
        for item in items:
            if isinstance(item, ConceptFile):
                self._concepts.append(item)
            elif isinstance(item, Entry):
                self._chunk.append(item)
                self._summary.users.add(item.write.user)
                if isinstance(item.write, Observe):
                    self._speakers.add(item.write.user)
            else:
                self._settle(item)
            if len(self._chunk) == _CHUNK:
                self._flush()
        self._flush()
        while self._pending:
            self._await_oldest()
        if self._summary.counts[Status.UNCHANGED.value] and not self._gave_up_at:
            self._await_learning()
        if queued := self._summary.counts.get(QUEUED):
            message = (
                f"no outcome after {self._timeout:g} s. {queued} entries are still queued, and will go in "
                "when a worker takes them; see `memhouse status`"
            )
            self._summary.problems.append(Problem(str(self._gave_up_at), message))
        return self._summary

    def _await_learning(self) -> None:
        """An interrupted run's messages are stored, and so `unchanged`, before they are learned from.

        A write with nothing to learn passes through the same stages, behind them.
        """
        last = [LearnMessages(user=user, ids=[]) for user in sorted(self._speakers)]
        for write, receipt in zip(last, self._house.submit_many(last) if last else (), strict=True):
            stuck_at = None
            while not self._has_ended(receipt):
                # The time allowed is for one entry, so it starts again while messages are being learned.
                page = self._house.read(ListMessages(user=write.user, waiting=True, limit=1))
                if (waiting := [message.id for message in page.items]) == stuck_at:
                    message = "an earlier run's messages are still queued; see `memhouse status`"
                    self._summary.problems.append(Problem(WHOLE_FILE, message))
                    return
                stuck_at = waiting

    def _has_ended(self, receipt: Receipt) -> bool:
        try:
            receipt.wait(self._timeout)
        except WaitTimeout:
            return False
        return True

    def _settle(self, remark: Problem | Notice) -> None:
        self._summary.remark(remark)
        self._advance()

    def _flush(self) -> None:
        self._load_concepts()
        chunk, self._chunk = self._chunk, []
        if chunk:
            self._queue(chunk)
        while len(self._pending) > _WINDOW or (self._pending and self._pending[0][1].poll()):
            self._await_oldest()

    def _queue(self, entries: list[Entry]) -> None:
        try:
            receipts = self._house.submit_many([entry.write for entry in entries])
        except InvalidInput as error:
            # Only the house knows whether a key takes a list. It queued none of these, so find the bad ones.
            if len(entries) == 1:
                self._settle(Problem(entries[0].position, str(error)))
                return
            for entry in entries:
                self._queue([entry])
        else:
            self._pending.extend(zip(entries, receipts, strict=True))

    def _await_oldest(self) -> None:
        entry, receipt = self._pending.popleft()
        try:
            outcome = receipt.poll() or receipt.wait(0 if self._gave_up_at else self._timeout)
        except WaitTimeout:
            # The rest is still queued, without more waiting: an idle house should not cost half a file.
            self._gave_up_at = self._gave_up_at or entry.position
            self._summary.counts[QUEUED] += 1
            return
        if not entry.is_aside:
            self._summary.counts[outcome.status.value] += 1
        if outcome.status in _NOT_STORED:
            message = f"{outcome.status}: {outcome.reason}" if outcome.reason else outcome.status.value
            lead = "learning from it " if entry.is_aside else ""
            self._summary.report(Problem(entry.position, lead + message))
        self._advance()

    def _load_concepts(self) -> None:
        """One file can add aliases to another's concept, so refused files are tried again after the rest."""
        files, self._concepts = self._concepts, []
        while files:
            refused = {}
            for file in files:
                try:
                    self._summary.counts[self._load(file).value] += 1
                    self._advance()
                except InvalidInput as error:
                    refused[file] = Problem(file.position, f"concept file {file.name}: {error}")
            if len(refused) == len(files):
                for problem in refused.values():
                    self._settle(problem)
                return
            files = list(refused)

    def _load(self, file: ConceptFile) -> Status:
        held = self._house.read(ConceptSources())
        # The house's own file of that name may hold aliases added since, so it is never replaced.
        name = file.name
        while name in held:
            if held[name] == file.text:
                return Status.UNCHANGED
            name = f"restored-{name}"
        self._house.read(LoadConcepts.parse({"name": name, "text": file.text}))
        return Status.CREATED
