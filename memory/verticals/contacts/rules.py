"""When two contacts are one person, and what editing or merging makes of them. Pure functions."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from concepts.values import Comparison, ValueType, compare
from memhouse.contract.contacts import SaveContact
from memhouse.contract.ids import normalise
from memory.core.details import is_overruled
from memory.verticals.contacts.record import LISTS, SINGLES, ContactRecord, bucket, item_name

_REACH = ("emails", "phones")
# Only a made-up list has more numbers than this that end alike.
_MOST_COMPARED = 8


def _same_text(a: str, b: str) -> bool:
    return normalise(a) == normalise(b)


class _Items:
    """One of a contact's lists. Comparing phone numbers is slow, so only likely pairs are compared."""

    def __init__(self, field: str, items: Iterable[str] = ()) -> None:
        self._field = field
        self._buckets: dict[str, list[str]] = defaultdict(list)
        self.items: list[str] = []
        for item in items:
            self._append(item)

    def __contains__(self, item: str) -> bool:
        alike = self._buckets.get(bucket(self._field, item), [])
        if self._field != "phones":
            return bool(alike)
        return item in alike or any(
            compare(known, item, ValueType.PHONE) != Comparison.DIFFERENT for known in alike[:_MOST_COMPARED]
        )

    def joined(self, added: Iterable[str]) -> list[str]:
        for item in (text.strip() for text in added):
            if item not in self:
                self._append(item)
        return self.items

    def _append(self, item: str) -> None:
        self._buckets[bucket(self._field, item)].append(item)
        self.items.append(item)


def same_name(a: ContactRecord, b: ContactRecord) -> bool:
    return bool(a.name and b.name and _same_text(a.name, b.name))


def _overlap(a: ContactRecord, b: ContactRecord, field: str) -> bool:
    known = _Items(field, getattr(a, field))
    return any(item in known for item in getattr(b, field))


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
    lists = {field: _Items(field).joined(getattr(write, field)) for field in LISTS}
    singles = {field: (getattr(write, field) or "").strip() or None for field in SINGLES}
    return lists | singles | {"uids": [write.uid] if write.uid else []}


def merged(old: ContactRecord, new: ContactRecord, *, renames: bool = False) -> tuple[ContactRecord, bool]:
    """Nothing is dropped but an organisation or birthday, or with `renames` a name, that is stated anew."""
    singles = {field: getattr(new, field) for field in SINGLES if getattr(new, field) and field != "notes"}
    if old.name and new.name and not renames:
        singles["name"] = old.name
    if new.notes and normalise(new.notes) not in normalise(old.notes or ""):
        old = old.but(notes=f"{old.notes}\n{new.notes}" if old.notes else new.notes)
        singles["notes"] = old.notes
    return _restated(old, new, singles, {})


def edited(old: ContactRecord, new: ContactRecord, write: SaveContact) -> tuple[ContactRecord, bool]:
    singles = {field: getattr(new, field) for field in SINGLES if getattr(write, field) is not None}
    changed, overruled = _restated(old, new, singles, {f: getattr(write, f"remove_{f}") for f in LISTS})
    return changed.but(**{field: _respelled(changed, new, field) for field in LISTS}), overruled


def _respelled(contact: ContactRecord, new: ContactRecord, field: str) -> list[str]:
    """An edit that gives an item with other capitals or spacing means to change those."""
    spellings = {normalise(item): item for item in getattr(new, field)}
    return [
        spellings.get(normalise(item), item) if at == new.confirmed_at else item
        for item, at in contact.item_times(field).items()
    ]


def _restated(
    old: ContactRecord, new: ContactRecord, singles: Mapping[str, Any], removed: Mapping[str, Sequence[str]]
) -> tuple[ContactRecord, bool]:
    """The contact afterwards, and whether any change gave way to a later statement."""
    at = new.confirmed_at
    changed, overruled = old.restated(singles, at)
    times, lists = dict(changed.stated_at), {}
    for field in LISTS:
        held, added, taken = getattr(old, field), getattr(new, field), removed.get(field, ())
        names = {item: item_name(field, item) for item in (*added, *taken)}
        late = {item for item, name in names.items() if is_overruled(times, name, at)}
        gone = _Items(field, (item for item in taken if item not in late))
        kept = _Items(field, (item for item in held if item not in gone))
        overruled |= {field for item in late if (item in kept) != (item in added)}
        staying = set(kept.items)
        lists[field] = _in_place(held, staying, kept.joined(item for item in added if item not in late))
        times |= {name: at for item, name in names.items() if item not in late}
    uids = list(dict.fromkeys(old.uids + new.uids))
    return changed.but(**lists, uids=uids, stated_at=times), bool(overruled)


def _in_place(held: Sequence[str], staying: set[str], items: Sequence[str]) -> list[str]:
    """An item that comes as another goes takes its place, so a corrected first number is still the first."""
    arriving = (item for item in items if item not in staying)
    placed = [item if item in staying else next(arriving, None) for item in held]
    return [*filter(None, placed), *arriving]
