"""Facts follow their person: they move when a role is given, passes on or is taken back."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from concepts.matcher import Match
from concepts.spelling import split
from memhouse.contract.ids import digest
from memhouse.results import Rule, State
from memory.core.record import slot
from memory.people import roles
from memory.people.names import Name
from memory.people.roles import Role
from memory.verticals.facts import links, timeline
from memory.verticals.facts.people import (
    People,
    Place,
    Someone,
    is_newly_given,
    name_links,
    names_given,
    place_with,
    subject_of,
)
from memory.verticals.facts.record import FactRecord
from memory.verticals.facts.storing import restack, store
from memory.verticals.facts.wording import Reading

# Begins the id of someone whose name was forgotten, and whose role has other holders.
_NAMELESS = "unnamed"

Change = tuple[FactRecord | None, FactRecord | None]


def follow(people: People, changes: Iterable[Change]) -> None:
    """Move the facts that these changes bear on, and bring up to date what they say of their person."""
    changes = [(before, after) for before, after in changes if _bearing(before) != _bearing(after)]
    prefixes: dict[str, None] = {}
    for before, after in changes:
        for record in filter(None, (before, after)):
            prefixes |= dict.fromkeys(_reach(people, record, is_new=before is None))
    fates = _Fates(people, changes)
    arrivals = Arrivals(people)
    reached = [record for record in people.shelf.find_all(prefixes) if not record.role]
    places = [fates.place_of(record) or place_of(people, record) for record in reached]
    for record, place in zip(reached, places, strict=True):
        arrivals.move(record, place)
    arrivals.settle()


def _bearing(record: FactRecord | None) -> object:
    if record is None or not (record.role or record.person_name):
        return None
    return (record.holders, record.state, record.valid_to, record.until) if record.role else record.person


def _reach(people: People, record: FactRecord, is_new: bool) -> list[str]:
    """The lookups of the facts that a change to this one can move."""
    if not record.role:
        name = subject_of(record).name
        return [links.word(name.words[0])] if is_new and name else []
    given = names_given(record)
    known = [link for name in given for link in name_links(name)]
    words = [links.word(word) for name in given for word in (name.words[0], *name.also[:1])]
    # Late news of a holder bears on the facts that went to the next one.
    is_late = is_new and not record.is_live and record.rule == Rule.SUPERSEDE
    namings = people.shelf.find(links.role(record.role)) if is_late else [record]
    return [links.UNNAMED, *(links.about(person) for r in namings for person in r.holders), *known, *words]


def place_of(people: People, record: FactRecord, *, stays: bool = False) -> Place:
    """Where a stored fact belongs. It leaves its person only for a reason, and with `stays` for none."""
    reading = people.read(record.written_key)
    if record.person is None and not reading.is_about_someone:
        return Place(reading.match, gives=reading.gives)
    if record.person is None and stays and reading.otherwise:
        return people.unbound(reading)
    if record.person:
        own = people.holder(record.person)
        staying = place_with(own or subject_of(record), _attribute_of(record, reading))
        if stays or not reading.is_about_someone or record.person.startswith(f"{_NAMELESS}_"):
            return staying
        if own and (reading.name or not reading.role or _may_have_held(own, reading.role, record)):
            return staying
    places = people.places_of(reading, record.valid_from)
    if len(places) > 1 and reading.name:
        places = [place for place in places if _was_known(place.someone, record)] or places
    someone = places[0].someone if len(places) == 1 else None
    if record.person_name and not (someone and someone.namings):
        return staying
    return places[0] if len(places) == 1 else people.unbound(reading)


def _attribute_of(record: FactRecord, reading: Reading) -> Match:
    if reading.is_about_someone:
        return reading.match
    # Its key calls its person by a name that is no longer known, such as a nickname.
    return replace(reading.match, key=record.attribute or record.label, matched=False)


def _may_have_held(someone: Someone, role: Role, record: FactRecord) -> bool:
    """False if the role was surely not theirs when the fact was stated."""
    at = record.valid_from
    return role.past or any(
        not (naming.valid_to and naming.valid_to < at)
        and not (naming.rule == Rule.SUPERSEDE and naming.valid_from > at)
        for naming in someone.namings
        if roles.go_together(role.term, naming.role or "")
    )


def _was_known(someone: Someone | None, record: FactRecord) -> bool:
    return someone is not None and any(naming.valid_from <= record.valid_from for naming in someone.namings)


class _Fates:
    """What becomes of someone's facts when the fact that gave them a role is forgotten, or was never true."""

    def __init__(self, people: People, changes: Sequence[Change]) -> None:
        self._people = people
        self._replacements = [new for old, new in changes if new and not old and _replaces_someone(new)]
        self._taken_back = [
            before
            for before, after in changes
            if before and before.role and (after is None or after.state == State.CORRECTED)
        ]
        self._names: dict[str, Name | None] = {}
        self._heirs: dict[str, str] = {}
        # Those who are their own heirs: only the name was wrong, and not who holds the role.
        self._misnamed: set[str] = set()
        by_id = {record.id: record for pair in changes for record in pair if record}
        for before, after in changes:
            if after and after.state == State.CORRECTED:
                self._pass_on(after, by_id.get(after.superseded_by or ""))
            elif before and after and before.state == State.CORRECTED:  # The correction is undone.
                self._pass_on(by_id.get(before.superseded_by or ""), after)

    def _pass_on(self, wrong: FactRecord | None, right: FactRecord | None) -> None:
        if wrong and right and len(wrong.holders) == len(right.holders) == 1:
            (person,), (heir,) = wrong.holders, right.holders
            self._heirs[person] = heir
            if _is_misnamed(wrong, right):
                self._misnamed.add(person)

    def place_of(self, record: FactRecord) -> Place | None:
        """None if nothing has become of its person."""
        people, person = self._people, record.person
        if person is None or not (self._taken_back or self._replacements):
            return None
        reading = people.read(record.written_key)
        role = None if reading.name else reading.role
        if role and person == role.term:
            is_over = any(role.term in roles.with_wider(each.role or "") for each in self._replacements)
            return _nameless(Role(role.term, past=True), record.id, reading, False) if is_over else None
        naming = next((each for each in self._taken_back if person in each.holders), None)
        if naming is None:
            return None
        own = people.holder(person)
        if person in self._misnamed and not own and (heir := self._heir_of(person)):
            return place_with(heir, _attribute_of(record, reading))
        if not reading.is_about_someone:
            return None
        if role and not (own and own.has_had(role.term)) and (heir := self._heir_of(person)):
            return place_with(heir, reading.match)
        if own:
            return None
        # No more of the name may stay than the keys themselves say.
        if name := reading.name or self._name_in_a_key(person):
            return place_with(Someone(name.slug, name, None), reading.match)
        assert role is not None
        held = {each for r in self._taken_back if r.is_live and r.label == naming.label for each in r.holders}
        if held == {person} and not people.holders(role, people.now):
            return people.unbound(reading)
        return _nameless(Role(role.term, past=not naming.is_live), naming.id + person, reading, True)

    def _heir_of(self, person: str) -> Someone | None:
        return self._people.holder(self._heirs[person]) if person in self._heirs else None

    def _name_in_a_key(self, person: str) -> Name | None:
        if person not in self._names:
            keys = [record.written_key for record in self._people.shelf.find(links.about(person))]
            self._names[person] = next(filter(None, (self._people.read(key).name for key in keys)), None)
        return self._names[person]


def _is_misnamed(wrong: FactRecord, right: FactRecord) -> bool:
    """Nor for Noor is a slip, and so is any wrong name for one's wife. Ngaio for Emeka is another boss."""
    is_of_name = any("name" in split(naming.written_key) for naming in (wrong, right))
    if is_of_name and roles.is_family(right.role or ""):
        return True
    return any(old.resembles(new) for old in names_given(wrong) for new in names_given(right))


def _replaces_someone(naming: FactRecord) -> bool:
    return bool(naming.role) and naming.rule == Rule.SUPERSEDE and is_newly_given(naming)


def _nameless(role: Role, identity: str, reading: Reading, has_fellows: bool) -> Place:
    """The place of a fact that must go to no holder of its role."""
    person = f"{_NAMELESS}_{role.key}" + (f"_{digest(identity, 4)}" if has_fellows else "")
    wording = role.wording if role.past else f"other {role.wording}"
    return place_with(Someone(person, None, wording), reading.match)


def refiled_at(people: People, record: FactRecord, place: Place) -> FactRecord:
    label = place.match.key
    host = None if place.match.matched else people.shelf.first(slot(label, live=True))
    moved = people.filed(record, place, (host or record).chosen_rule)
    # Format 1 kept "old address" as a key of its own, whose dates say only when it was mentioned.
    is_undated = record.links is None or (record.is_live and not record.until)
    return (
        timeline.undated(moved, people.now)
        if place.match.past and label != record.label and is_undated
        else moved
    )


class Arrivals:
    """Moves records, and then lets each meet the rule of the key that it has come to."""

    def __init__(self, people: People) -> None:
        self._people = people
        self._arrived: dict[str, tuple[FactRecord, Match]] = {}
        self._left: dict[str, None] = {}

    def move(self, record: FactRecord, place: Place, *, is_unsettled: bool = False) -> FactRecord:
        people = self._people
        moved = refiled_at(people, record, place)
        if is_unsettled or moved.label != record.label or moved.rule != record.rule:
            self._arrived[moved.id] = moved, place.match
            self._left[record.label] = None
        if moved != record:
            people.shelf.put(moved)
        return moved

    def settle(self) -> None:
        shelf, now = self._people.shelf, self._people.now
        waiting = [(record, match) for record, match in self._arrived.values() if record.is_live]
        waiting.sort(key=lambda pair: (pair[0].confirmed_at, pair[0].created_at))
        shelf.delete(*(record for record, _ in waiting))
        for record, match in waiting:
            # Stored anew, so that a value that this move closes gets its full time in history.
            store(shelf, record.but(stored_at=now), match, now)
        for label in self._left:
            restack(shelf, label, now)
        self._arrived.clear()
        self._left.clear()
