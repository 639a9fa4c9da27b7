"""What a write did to each memory, as a reader would see it. A real write and its preview both ask here."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from pydantic import TypeAdapter

from memhouse.contract.common import Action, Effect, State, Vertical
from memhouse.contract.ids import digest
from memhouse.contract.preview import Snapshot
from memory.core.record import Record
from memory.core.steps import StepNotes
from memory.core.unit_of_work import UnitOfWork


class _Fingerprint(NamedTuple):
    """Stands for a snapshot between steps, so that no forgotten words are kept."""

    is_live: bool
    text: str
    whole: str


class Affected(NamedTuple):
    id: str
    vertical: Vertical
    project: str | None
    before: _Fingerprint | None
    after: _Fingerprint | None

    @property
    def is_live(self) -> bool:
        return any(each and each.is_live for each in (self.before, self.after))

    @property
    def action(self) -> Action:
        if not (self.before and self.after):
            return "deleted" if self.before else "added"
        if self.before.is_live != self.after.is_live:
            return "ended" if self.before.is_live else "restored"
        is_cut = self.vertical == Vertical.CONVERSATIONS and self.before.text != self.after.text
        return "cut" if is_cut else "changed"


_STEP = TypeAdapter(list[Affected])


def snapshot_of(record: Record | None) -> Snapshot | None:
    """None also for a message of which only the hash is left."""
    if record is None:
        return None
    shown = record.shown()
    if record.kind is None:
        # State is set anew each time, so its dates say nothing.
        text = f"{shown['key']}: {json.dumps(shown['value'], ensure_ascii=False)}"
        return Snapshot(text=text, state=record.state, until=shown["expires_at"], metadata=record.metadata)
    text = shown["text"] if "text" in shown else record.search_text()
    return Snapshot.model_validate({**shown, "text": text}) if text else None


def note_step(notes: StepNotes, work: UnitOfWork) -> None:
    """Keep what this step changes until the write's last one."""
    if changed := _planned(work):
        steps = notes.number("effects")
        notes.add({"effects": steps + 1, f"effects:{steps}": _STEP.dump_json(changed).decode()})


def affected(work: UnitOfWork, notes: StepNotes | None) -> list[Affected]:
    """The net change to each memory, over this step and those in `notes`."""
    earlier = [notes.note(f"effects:{step}") for step in range(notes.number("effects"))] if notes else []
    net: dict[str, Affected] = {}
    for step in (*(_STEP.validate_json(each) for each in earlier if each), _planned(work)):
        for each in step:
            net[each.id] = each._replace(before=net[each.id].before) if each.id in net else each
    return [each for each in net.values() if each.before != each.after]


def totals(changed: Iterable[Affected]) -> list[Effect]:
    counts = Counter((each.vertical, each.action) for each in changed)
    return [
        Effect(vertical=vertical, action=action, count=count)
        for (vertical, action), count in sorted(counts.items())
    ]


def _planned(work: UnitOfWork) -> list[Affected]:
    changed = (
        Affected(record.id, record.vertical, record.project, _fingerprint(before), _fingerprint(after))
        for before, after in work.changes()
        if (record := after or before)
    )
    return [each for each in changed if each.before != each.after]


def _fingerprint(record: Record | None) -> _Fingerprint | None:
    if (seen := snapshot_of(record)) is None:
        return None
    return _Fingerprint(seen.state == State.LIVE, digest(seen.text, 12), digest(seen.model_dump_json(), 12))
