"""Facts follow their person: they move when a role is given, passes on or is taken back."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from concepts.language import roles
from concepts.language.roles import Role
from concepts.matcher import Match
from concepts.spelling import split
from memhouse.contract.common import Rule, State
from memhouse.contract.ids import digest
from memory.people import lookups
from memory.people.fact_keys import ParsedKey
from memory.people.names import Name
from memory.people.resolver import Person, is_newly_given, names_given, subject_of
from memory.verticals.facts import timeline
from memory.verticals.facts.placement import Filer, Placement
from memory.verticals.facts.record import FactRecord
from memory.verticals.facts.store import Change

# Begins the id of someone whose name was forgotten, and whose role has other holders.
_NAMELESS = "unnamed_"


def follow(filer: Filer, changes: Iterable[Change]) -> None:
    """Move the facts that these changes bear on, and bring up to date what they say of their person."""
    changes = [(before, after) for before, after in changes if _bearing(before) != _bearing(after)]
    prefixes = [x for pair in changes for each in pair if each for x in _reach(filer, each, pair[0] is None)]
    lost = _LostRoles(filer, changes)
    reached = [record for record in filer.store.find(*prefixes) if not record.role]
    move(filer, [(record, lost.place_of(record) or place_of(filer, record)) for record in reached])


def move(
    filer: Filer, moves: Iterable[tuple[FactRecord, Placement]], *, revived: bool = False
) -> dict[str, str]:
    """Move records, then let each meet the rule of the key that it has come to. Gives their keys by id.

    `revived` records are live again, so they meet the rule even if they stay where they are.
    """
    arrived, labels = [], {}
    # By the key that they have left. Doses that stood together there still do.
    left: dict[str, set[str]] = defaultdict(set)
    for record, place in moves:
        moved = refiled_at(filer, record, place)
        labels[record.id] = moved.label
        if revived or (moved.label, moved.rule) != (record.label, record.rule):
            left[record.label].add(record.id)
            arrived += [(moved, place, left[record.label])] if moved.is_live else []
        if moved != record:
            filer.store.put(moved)
    arrived.sort(key=lambda each: (each[0].confirmed_at, each[0].created_at))
    filer.store.delete(*(record for record, *_ in arrived))
    for record, place, together in arrived:
        # Stored anew, so that a value that this move closes gets its full time in history.
        filer.values(place).state_as_dose(record.but(stored_at=filer.now), together)
    filer.store.restack(*left)
    return labels


def refiled_at(filer: Filer, record: FactRecord, place: Placement) -> FactRecord:
    chosen = record.chosen_rule if place.match.matched else filer.chosen_rule(place, record.chosen_rule)
    moved = filer.filed(record.but(chosen_rule=chosen), place)
    # Format 1 kept "old address" as a key of its own, whose dates say only when it was mentioned.
    is_undated = record.links is None or (record.is_live and not record.until)
    is_past = place.match.past and moved.label != record.label
    return timeline.undated(moved, filer.now) if is_past and is_undated else moved


def place_of(filer: Filer, record: FactRecord, *, stays: bool = False) -> Placement:
    """Where a stored fact belongs. It leaves its person only for a reason, and with `stays` for none."""
    key = filer.parse(record.written_key)
    if record.person is None and not key.is_about_someone:
        return Placement(key.match, gives=key.gives)
    if record.person is None and stays and key.otherwise:
        return Placement.unbound(key)
    if record.person:
        own = filer.people.subject(record)
        staying = Placement.about(own, _attribute_of(record, key))
        if stays or not key.is_about_someone or record.person.startswith(_NAMELESS):
            return staying
        if own.namings and (key.name or not key.role or _may_have_held(own, key.role, record)):
            return staying
    places = filer.places(key, record.valid_from)
    if len(places) > 1 and key.name:
        places = [place for place in places if _was_known(place.person, record)] or places
    person = places[0].person if len(places) == 1 else None
    if record.person_name and not (person and person.namings):
        return staying
    return places[0] if len(places) == 1 else Placement.unbound(key)


def _bearing(record: FactRecord | None) -> object:
    if record is None or not (record.role or record.person_name):
        return None
    return (record.holders, record.state, record.valid_to, record.until) if record.role else record.person


def _reach(filer: Filer, record: FactRecord, is_new: bool) -> list[str]:
    """The lookups of the facts that a change to this one can move."""
    if not record.role:
        name = subject_of(record).name if record.person else None
        return [lookups.word(name.words[0])] if is_new and name else []
    given = names_given(record)
    known = [each for name in given for each in lookups.for_name(name)]
    words = [lookups.word(word) for name in given for word in (name.words[0], *name.also[:1])]
    # Late news of a holder bears on the facts that went to the next one.
    is_late = is_new and not record.is_live and record.rule == Rule.SUPERSEDE
    namings = filer.store.find(lookups.role(record.role)) if is_late else [record]
    return [
        lookups.UNNAMED,
        *(lookups.about(person) for r in namings for person in r.holders),
        *known,
        *words,
    ]


def _attribute_of(record: FactRecord, key: ParsedKey) -> Match:
    if key.is_about_someone:
        return key.match
    # Its key calls its person by a name that is no longer known, such as a nickname.
    return replace(key.match, key=record.attribute or record.label, matched=False)


def _may_have_held(person: Person, role: Role, record: FactRecord) -> bool:
    """False if the role was surely not theirs when the fact was stated."""
    at = record.valid_from
    return role.past or any(
        not (naming.valid_to and naming.valid_to < at)
        and not (naming.rule == Rule.SUPERSEDE and naming.valid_from > at)
        for naming in person.namings
        if roles.go_together(role.term, naming.role or "")
    )


def _was_known(person: Person | None, record: FactRecord) -> bool:
    return person is not None and any(naming.valid_from <= record.valid_from for naming in person.namings)


class _LostRoles:
    """What becomes of someone's facts when the fact that gave them a role is forgotten, or was never true."""

    def __init__(self, filer: Filer, changes: Sequence[Change]) -> None:
        self._filer, self._people = filer, filer.people
        self._replacements = [new for old, new in changes if new and not old and _replaces_someone(new)]
        self._taken_back = [
            old for old, new in changes if old and old.role and (not new or new.state == State.CORRECTED)
        ]
        self._names: dict[str, Name | None] = {}
        # By a wrong holder, the right one, and whether only the name was wrong.
        self._heirs: dict[str, tuple[str, bool]] = {}
        by_id = {record.id: record for pair in changes for record in pair if record}
        for before, after in changes:
            if after and after.state == State.CORRECTED:
                self._pass_on(after, by_id.get(after.superseded_by or ""))
            elif before and after and before.state == State.CORRECTED:  # The correction is undone.
                self._pass_on(by_id.get(before.superseded_by or ""), after)

    def _pass_on(self, wrong: FactRecord | None, right: FactRecord | None) -> None:
        if wrong and right and len(wrong.holders) == len(right.holders) == 1:
            (person,), (heir,) = wrong.holders, right.holders
            self._heirs[person] = heir, _is_misnamed(wrong, right)

    def place_of(self, record: FactRecord) -> Placement | None:
        """None if nothing has become of its person."""
        person = record.person
        if person is None or not (self._taken_back or self._replacements):
            return None
        key = self._filer.parse(record.written_key)
        role = None if key.name else key.role
        if role and person == role.term:
            is_over = any(role.term in roles.with_wider(each.role or "") for each in self._replacements)
            return _nameless(Role(role.term, past=True), key) if is_over else None
        naming = next((each for each in self._taken_back if person in each.holders), None)
        if naming is None:
            return None
        heir_id, is_misnamed = self._heirs.get(person, (None, False))
        own, heir = self._people.holder(person), self._people.holder(heir_id) if heir_id else None
        if heir and ((is_misnamed and not own) or (role and not (own and own.has_had(role.term)))):
            return Placement.about(heir, _attribute_of(record, key))
        if own or not key.is_about_someone:
            return None
        # No more of the name may stay than the keys themselves say.
        if name := key.name or self._name_in_a_key(person):
            return Placement.about(Person(name.slug, name), key.match)
        assert role is not None
        held = {each for r in self._taken_back if r.is_live and r.label == naming.label for each in r.holders}
        if held == {person} and not self._people.holders(role):
            return Placement.unbound(key)
        return _nameless(Role(role.term, past=not naming.is_live), key, f"_{digest(naming.id + person, 4)}")

    def _name_in_a_key(self, person: str) -> Name | None:
        if person not in self._names:
            keys = [record.written_key for record in self._filer.store.find(lookups.about(person))]
            self._names[person] = next(filter(None, (self._filer.parse(key).name for key in keys)), None)
        return self._names[person]


def _is_misnamed(wrong: FactRecord, right: FactRecord) -> bool:
    """Nor for Noor is a slip, and so is any wrong name for one's wife. Ngaio for Emeka is another boss."""
    is_of_name = any("name" in split(naming.written_key) for naming in (wrong, right))
    if is_of_name and roles.is_family(right.role or ""):
        return True
    return any(old.resembles(new) for old in names_given(wrong) for new in names_given(right))


def _replaces_someone(naming: FactRecord) -> bool:
    return bool(naming.role) and naming.rule == Rule.SUPERSEDE and is_newly_given(naming)


def _nameless(role: Role, key: ParsedKey, suffix: str = "") -> Placement:
    """For a fact that must go to no holder of its role. `suffix` tells several such people apart."""
    wording = role.wording if role.past else f"other {role.wording}"
    return Placement.about(Person(_NAMELESS + role.key + suffix, None, wording), key.match)
