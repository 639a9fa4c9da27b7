"""When two contacts are one person, and what editing or merging makes of them. Pure functions."""

from collections.abc import Callable, Sequence
from typing import Any

from concepts.values import Comparison, ValueType, compare
from memhouse.contract.ids import normalise
from memhouse.writes import SaveContact
from memory.verticals.contacts.record import ContactRecord

Same = Callable[[str, str], bool]


def _same_text(a: str, b: str) -> bool:
    return normalise(a) == normalise(b)


def _same_phone(a: str, b: str) -> bool:
    return a == b or compare(a, b, ValueType.PHONE) != Comparison.DIFFERENT


_LISTS: dict[str, Same] = {
    "emails": _same_text,
    "phones": _same_phone,
    "nicknames": _same_text,
    "addresses": _same_text,
}
_SINGLES = ("name", "organisation", "birthday", "notes")
_REACH = ("emails", "phones")


def same_name(a: ContactRecord, b: ContactRecord) -> bool:
    return bool(a.name and b.name and _same_text(a.name, b.name))


def _overlap(a: ContactRecord, b: ContactRecord, field: str) -> bool:
    return any(_LISTS[field](x, y) for x in getattr(a, field) for y in getattr(b, field))


def share_a_detail(a: ContactRecord, b: ContactRecord) -> bool:
    return any(_overlap(a, b, field) for field in _REACH)


def same_person(new: ContactRecord, candidates: Sequence[ContactRecord]) -> ContactRecord | None:
    """The one contact that `new` is sure to be. A shared family email alone does not make spouses one."""
    fitting = [
        c for c in candidates if share_a_detail(c, new) and (same_name(c, new) or not (c.name and new.name))
    ]
    if not fitting:
        # Nothing is shared here, so any email or phone that both have is one that differs.
        fitting = [
            c
            for c in candidates
            if same_name(c, new) and not any(getattr(c, f) and getattr(new, f) for f in _REACH)
        ]
    if len(fitting) > 1:
        # Otherwise every repeat of an ambiguous save would make one more copy.
        fitting = [c for c in fitting if _identity(c) == _identity(new)]
    return fitting[0] if len(fitting) == 1 else None


def _identity(contact: ContactRecord) -> object:
    return normalise(contact.name or ""), contact.detail_prefixes()


def details_of(write: SaveContact) -> dict[str, Any]:
    lists = {field: _joined([], getattr(write, field), same) for field, same in _LISTS.items()}
    return lists | {field: (getattr(write, field) or "").strip() or None for field in _SINGLES}


def merged(old: ContactRecord, new: ContactRecord) -> ContactRecord:
    """Nothing is dropped but an organisation or birthday that a later statement contradicts."""
    first, second = (new, old) if new.confirmed_at >= old.confirmed_at else (old, new)
    notes = old.notes
    if new.notes and normalise(new.notes) not in normalise(notes or ""):
        notes = f"{notes}\n{new.notes}" if notes else new.notes
    return old.but(
        **{field: _joined(getattr(old, field), getattr(new, field), same) for field, same in _LISTS.items()},
        name=old.name or new.name,
        organisation=first.organisation or second.organisation,
        birthday=first.birthday or second.birthday,
        notes=notes,
    )


def edited(old: ContactRecord, write: SaveContact) -> ContactRecord:
    changes: dict[str, Any] = {}
    for field, same in _LISTS.items():
        removed = getattr(write, f"remove_{field}")
        kept = [item for item in getattr(old, field) if not any(same(item, gone) for gone in removed)]
        changes[field] = _joined(kept, getattr(write, field), same)
    for field in _SINGLES:
        if (text := getattr(write, field)) is not None:
            changes[field] = text.strip() or None
    return old.but(**changes)


def _joined(kept: Sequence[str], added: Sequence[str], same: Same) -> list[str]:
    items = list(kept)
    for item in (text.strip() for text in added):
        if not any(same(known, item) for known in items):
            items.append(item)
    return items
