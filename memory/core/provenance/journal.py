"""Noting on a record what a conversation changed, and taking that back. Pure functions.

A record is compared part by part: a field, an item of a list, or an entry of a mapping. So an undo leaves
alone whatever another writer has changed since.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import Any

from memhouse import limits
from memhouse.contract.ids import digest
from memhouse.contract.requests import Write
from memory.core.details import DetailedRecord
from memory.core.provenance.marks import Mark
from memory.core.record import Record

# Each part's name and value, both as JSON.
Parts = dict[str, str]
Changes = dict[str, tuple[str | None, str | None]]

_NO_PARTS = {
    *("weight", "seen_at", "stored_at", "created_at", "confirmations", "times_confirmed"),
    *("marks", "reviving", "quote", "message", "formerly"),
}
# Past the first, one conversation's marks are merged. Past the others, the oldest can no longer be undone.
_FEW_MARKS, _FEW_BYTES = 16, 64_000
_MOST_MARKS, _MOST_BYTES = 200, 2 * limits.STATE_BYTES


def marked(before: Record | None, after: Record, write: Write, at: datetime) -> Record:
    """With a mark for what this write, made in a conversation, has changed."""
    if isinstance(before, DetailedRecord) and isinstance(after, DetailedRecord) and after.stated_at:
        # A record's second write spells out when its first details were stated, which changes nothing.
        before = before.but(stated_at=before.detail_times())
    old, new = (_parts(before), _parts(after)) if before else ({}, {})
    changes = {n: (old.get(n), _hash(new.get(n))) for n in old | new if old.get(n) != new.get(n)}
    confirmations = before.confirmations if before else []
    mark = Mark(
        conversation=write.conversation or "",
        agent=write.agent,
        project=write.project,
        at=at,
        added=_minus(after.confirmations, confirmations),
        removed=_minus(confirmations, after.confirmations),
        times=after.times_confirmed - (before.times_confirmed if before else 0),
        changes_json=_text(changes),
    )
    if not (changes or mark.added):
        return after
    # A rule may have built the record anew.
    earlier = before.marks if before else []
    return after.but(marks=_bounded([*earlier, *(m for m in after.marks if m not in earlier), mark]))


def signed(before: Record | None, after: Record, message_id: str) -> Record:
    """With the mark that this transaction made tied to the message that it learned from."""
    earlier = before.marks if before else []
    if not after.marks or after.marks[-1] in earlier or len(after.marks) <= len(earlier):
        return after
    return after.but(marks=[*after.marks[:-1], after.marks[-1].model_copy(update={"message": message_id})])


def without(record: Record, mentions: Callable[[Any], bool]) -> Record:
    """Without the earlier values that mention something forgotten. An undo no longer brings those back."""
    marks = []
    for mark in record.marks:
        changes = _changes(mark)
        kept = {
            name: change
            for name, change in changes.items()
            if not mentions([json.loads(name)[1:], json.loads(change[0] or "null")])
        }
        marks.append(mark if kept == changes else mark.model_copy(update={"changes_json": _text(kept)}))
    return record.but(marks=marks)


def undone(record: Record, is_undone: Callable[[Mark], bool]) -> Record | None:
    """The record without those writes. None if nobody else ever stated it."""
    parts, confirmations, times = _parts(record), record.confirmations, record.times_confirmed
    later: list[Mark] = []
    stated: list[datetime] = []
    for mark in reversed(record.marks):
        if not is_undone(mark):
            later.insert(0, mark)
            continue
        if _hand_down_whole(later, mark):
            continue
        for name, (before, after) in _changes(mark).items():
            if _hand_down(later, name, before, after):
                continue
            if _hash(parts.get(name)) == after and not _is_restated(record, name, mark.added):
                _set(parts, name, before)
        confirmations = sorted([*_minus(confirmations, mark.added), *mark.removed])
        times -= mark.times
        stated += mark.added
    if not confirmations:
        return None
    kept = _without_details(_built(record, parts), _minus(stated, confirmations))
    kept = kept.but(confirmations=confirmations, times_confirmed=max(times, 1), marks=later)
    if kept.conversation and all(mark.conversation != kept.conversation for mark in later):
        is_first = bool(later and confirmations[0] in later[0].added)
        kept = kept.but(conversation=later[0].conversation if is_first else None)
    return kept


def _hand_down(later: list[Mark], name: str, before: str | None, after: str | None) -> bool:
    """A later mark that changed the same part would bring this one's value back. It gets the older one."""
    for place, mark in enumerate(later):
        if name in (changes := _changes(mark)):
            if _hash(changes[name][0]) == after:
                changes[name] = (before, changes[name][1])
                later[place] = mark.model_copy(update={"changes_json": _text(changes)})
            return True
    return False


def _hand_down_whole(later: list[Mark], undone_mark: Mark) -> bool:
    """A later write that replaced the whole record now stands for both, and the record stays as it is."""
    for place, mark in enumerate(later):
        if not mark.times and _minus(mark.removed, undone_mark.added) != mark.removed:
            both = _merged(undone_mark, mark)
            kept = {name: getattr(mark, name) for name in ("conversation", "agent", "project", "at")}
            # With nothing left that it replaced, it is the write that made the record.
            later[place] = both.model_copy(update=kept if both.removed else {**kept, "changes_json": "{}"})
            return True
    return False


def _is_restated(record: Record, name: str, moments: Sequence[datetime]) -> bool:
    """Whether someone else has since stated the same detail, which left the part as it was."""
    if not isinstance(record, DetailedRecord):
        return False
    return any(record.stated_at.get(detail) not in (None, *moments) for detail in _details(record, name))


def _without_details(record: Record, moments: Sequence[datetime]) -> Record:
    """A record that others have added to outlives its first writer, but not the details that only it gave."""
    if not isinstance(record, DetailedRecord):
        return record
    own = {detail for detail, at in record.stated_at.items() if at in moments and detail != "name"}
    parts = {name: value for name, value in _parts(record).items() if not own & _details(record, name)}
    return _built(record, parts).but(stated_at={d: at for d, at in record.stated_at.items() if d not in own})


def _details(record: DetailedRecord, name: str) -> set[str]:
    """The vertical's names for the detail that a part is."""
    field, *item = json.loads(name)
    if field in DetailedRecord.model_fields:
        return set()
    if not item:
        return {field}
    lists: dict[str, list[Any]] = {
        name: [] for name, value in record if isinstance(value, list) and name not in Record.model_fields
    }
    return set(record.but(**{**lists, field: item}).held_details()) - set(record.but(**lists).held_details())


def _parts(record: Record) -> Parts:
    parts: Parts = {}
    for field, value in record.model_dump(mode="json", exclude=_NO_PARTS).items():
        if isinstance(value, list):
            parts |= {json.dumps([field, item]): "true" for item in value}
        elif isinstance(value, dict):
            parts |= {json.dumps([field, key]): json.dumps(item) for key, item in value.items()}
        elif value is not None:
            parts[json.dumps([field])] = json.dumps(value)
    return parts


def _built(record: Record, parts: Parts) -> Record:
    fields = record.model_dump(mode="json")
    for field, value in fields.items():
        if field not in _NO_PARTS:
            fields[field] = type(value)() if isinstance(value, list | dict) else None
    for name, value in parts.items():
        field, *item = json.loads(name)
        if not item:
            fields[field] = json.loads(value)
        elif isinstance(fields[field], list):
            fields[field] += item
        else:
            fields[field][item[0]] = json.loads(value)
    return type(record).model_validate(fields)


def _bounded(marks: list[Mark]) -> list[Mark]:
    if len(marks) > _FEW_MARKS or _size(marks) > _FEW_BYTES:
        merged: list[Mark] = []
        for mark in marks:
            if merged and merged[-1].where == mark.where:
                mark = _merged(merged.pop(), mark)
            merged.append(mark)
        marks = merged[-_MOST_MARKS:]
    while len(marks) > 1 and _size(marks) > _MOST_BYTES:
        marks = marks[1:]
    return marks


def _merged(first: Mark, second: Mark) -> Mark:
    changes = _changes(first)
    for name, (before, after) in _changes(second).items():
        changes[name] = (changes[name][0] if name in changes else before, after)
    update = {
        "added": _minus(first.added, second.removed) + second.added,
        "removed": first.removed + _minus(second.removed, first.added),
        "times": first.times + second.times,
        "message": first.message if first.message == second.message else None,
        "changes_json": _text(changes),
    }
    return first.model_copy(update=update)


def _size(marks: Iterable[Mark]) -> int:
    return sum(len(mark.changes_json) for mark in marks)


def _changes(mark: Mark) -> Changes:
    return {name: (before, after) for name, (before, after) in json.loads(mark.changes_json).items()}


def _text(changes: Changes) -> str:
    return json.dumps(changes, sort_keys=True)


def _set(parts: Parts, name: str, value: str | None) -> None:
    if value is None:
        parts.pop(name, None)
    else:
        parts[name] = value


def _hash(value: str | None) -> str | None:
    return value and digest(value, 16)


def _minus(moments: Sequence[datetime], taken: Iterable[datetime]) -> list[datetime]:
    rest = list(moments)
    for moment in taken:
        if moment in rest:
            rest.remove(moment)
    return rest
