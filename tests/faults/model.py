"""A plain model of what a sequence of writes must leave behind. It shares no rule with the house.

A subject is one contended thing, such as a user's city. Its state is a hashable value.
"""

import random
import uuid
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime

from memhouse import Unavailable
from tests.support import eventually

FORGET = "(forget)"
END = "(end)"
RETRACT = "(retract)"
FOR_A_WHILE = "(for a while)"
NAMED = "(named)"
# No run lasts until then, so a temporary value ends only when a write ends it.
_UNTIL = datetime(2200, 1, 1, tzinfo=UTC)
_SECRET = "quix"
_PATIENCE = 180


def _counted(pairs, value):
    counts = dict(pairs)
    counts[value] = counts.get(value, 0) + 1
    return tuple(counts.items())


def _confirmations(records, field="value"):
    return tuple((getattr(record, field), record.times_confirmed) for record in records)


@dataclass(frozen=True)
class Fact:
    key: str
    values: tuple

    def send(self, house, value):
        return house.facts.forget(self.key) if value == FORGET else house.facts.remember(self.key, value)

    def holds(self, state, stored):
        return state == stored


class Superseding(Fact):
    """The state is each value that it has had, oldest first, with the times that it was confirmed."""

    def apply(self, state, value):
        if value == FORGET:
            return (), "deleted" if state else "not_found"
        if state and state[-1][0] == value:
            return (*state[:-1], (value, state[-1][1] + 1)), "reinforced"
        return (*state, (value, 1)), "superseded" if state else "created"

    def stored(self, house):
        return _confirmations([*house.facts.history(self.key), *house.facts.get(self.key)])


class Retracting(Superseding):
    """A write is a value, or (RETRACT, value), which takes its latest spell out of the past."""

    def send(self, house, write):
        if isinstance(write, tuple):
            return house.facts.retract(self.key, write[1])
        return super().send(house, write)

    def apply(self, state, write):
        if not isinstance(write, tuple):
            return super().apply(state, write)
        spells = [at for at, (value, _) in enumerate(state) if value == write[1]]
        return (
            ((*state[: spells[-1]], *state[spells[-1] + 1 :]), "updated") if spells else (state, "not_found")
        )

    def stored(self, house):
        past = [fact for fact in house.facts.history(self.key) if fact.state != "corrected"]
        return _confirmations([*past, *house.facts.get(self.key)])


class Coexisting(Fact):
    def apply(self, state, value):
        status = "reinforced" if value in dict(state) else "added" if state else "created"
        return _counted(state, value), status

    def stored(self, house):
        return _confirmations(house.facts.get(self.key))


class Immutable(Fact):
    """The first value is the live one, and the others are the rejected ones."""

    def apply(self, state, value):
        status = "created" if not state else "reinforced" if value == state[0][0] else "rejected"
        return _counted(state, value), status

    def stored(self, house):
        return _confirmations([*house.facts.get(self.key), *house.facts.rejected()])


class Timed(Fact):
    """A write is a value, (FOR_A_WHILE, value), (END, value) or (END, None).

    The state is the values that stand, lowest first, and those that are over, each with its confirmations.
    """

    def send(self, house, write):
        if not isinstance(write, tuple):
            return house.facts.remember(self.key, write)
        if write[0] == END:
            return house.facts.end(self.key, write[1])
        return house.facts.remember(self.key, write[1], until=_UNTIL)

    def apply(self, state, write):
        standing, over = state or ((), ())
        how, value = write if isinstance(write, tuple) else (None, write)
        if how == END:
            gone = tuple(each for each in standing if value in (None, each[0]))
            left = tuple(each for each in standing if each not in gone)
            status, fate = "ended" if gone else "not_found", "ended"
        else:
            left, gone, status = self.state(standing, value, how == FOR_A_WHILE)
            fate = "superseded"
        over = tuple(sorted((*over, *((*each, fate) for each in gone))))
        return (left, over) if left or over else (), status

    def stored(self, house):
        facts = [fact for fact in house.facts.timeline() if fact.key == self.key]
        facts.sort(key=lambda fact: (fact.state == "live", fact.valid_from))
        standing = _confirmations(fact for fact in facts if fact.state in ("live", "suspended"))
        over = tuple(sorted((f.value, f.times_confirmed, f.state.value) for f in facts if f.valid_to))
        assert _confirmations(house.facts.get(self.key)) == self.live(standing)
        return (standing, over) if facts else ()


class Suspending(Timed):
    """Its lasting and its temporary values are different ones."""

    def state(self, standing, value, is_temporary):
        if is_temporary and standing and standing[-1][0] == value:
            return (*standing[:-1], (value, standing[-1][1] + 1)), (), "reinforced"
        if is_temporary:
            return (*standing, (value, 1)), (), "superseded" if standing else "created"
        gone = tuple(each for each in standing if each[0] != value)
        status = "superseded" if gone else "reinforced" if standing else "created"
        return ((value, dict(standing).get(value, 0) + 1),), gone, status

    def live(self, standing):
        return standing[-1:]


class EndingList(Timed):
    def state(self, standing, value, is_temporary):
        status = "reinforced" if value in dict(standing) else "added" if standing else "created"
        return _counted(standing, value), (), status

    def live(self, standing):
        return standing


class Role(Fact):
    """A write is (NAMED, name), (END, None), a city of the role's holder, or (name, city).

    The state is the holder, and each person's city with the number of times that any was stated for them.
    None stands for a holder who is not named yet.
    """

    def send(self, house, write):
        who, value = write if isinstance(write, tuple) else (self.key, write)
        if who == END:
            return house.facts.end(self.key)
        return house.facts.remember(self.key if who == NAMED else f"{who}'s city", value)

    def apply(self, state, write):
        holder, people = state or (None, ())
        # The order of `people` is that of their last statements.
        people = dict(people)
        who, value = write if isinstance(write, tuple) else (holder, write)
        if who == END:
            holder, status = None, "ended" if holder else "not_found"
        elif who == NAMED:
            holder, status = value, self._status(holder, value)
            if None in people:
                merged = [people[each] for each in people if each in (None, holder)]
                people = {each: known for each, known in people.items() if each not in (None, holder)}
                people[holder] = merged[-1][0], sum(times for _, times in merged)
        else:
            city, times = people.pop(who, (None, 0))
            people[who], status = (value, times + 1), self._status(city, value)
        return (holder, tuple(people.items())) if holder or people else (), status

    def _status(self, old, new):
        return "created" if old is None else "reinforced" if old == new else "superseded"

    def stored(self, house):
        facts = [fact for fact in house.facts.timeline() if fact.about and fact.attribute == "city"]
        times = Counter()
        for fact in facts:
            times[fact.about] += fact.times_confirmed
        people = {
            None if fact.about == self.key else fact.about: (fact.value, times[fact.about])
            for fact in facts
            if fact.state == "live"
        }
        holder = next((fact.value for fact in house.facts.get(self.key)), None)
        return (holder, people) if holder or people else ()

    def holds(self, state, stored):
        return stored == (state and (state[0], dict(state[1])))


class Place(Superseding):
    def send(self, house, value):
        return house.places.save(self.key, address=value)

    def stored(self, house):
        places = [*house.places.history(self.key), house.places.get(self.key)]
        return _confirmations(filter(None, places), "address")


class Observed(Superseding):
    """Learned from messages, each in a conversation of its own so that none is a repeat."""

    def send(self, house, value):
        return house.observe(f"My {self.key} is {value}.", conversation=uuid.uuid4().hex)

    def apply(self, state, value):
        return super().apply(state, value)[0], "created"


class Resent(Fact):
    """Each write tells a new word, forgets it, and sends its transcript again. No such word may be left.

    A value says what is forgotten, and whether the transcript comes again under its own id or another.
    """

    def send(self, house, value):
        word, conversation = _SECRET + "".join(random.choices("bdfgklmnprst", k=9)), uuid.uuid4().hex
        transcript = [
            {"role": "user", "content": f"Would {word} be a word in any language?"},
            {"role": "assistant", "content": f"I know of no language that has {word}."},
        ]
        _await(lambda: house.observe(transcript, conversation=conversation))
        if value[0] == "fact":
            _await(lambda: house.facts.remember(self.key, word))
            _await(lambda: house.facts.forget(self.key, word))
        else:
            _await(lambda: house.conversations.forget(conversation))
        return house.observe(transcript, conversation=conversation + value[1])

    def apply(self, state, value):
        return (), "unchanged"

    def stored(self, house):
        texts = [message.text for message in house.conversations.messages()]
        texts += [str(fact.value) for fact in house.facts.timeline()]
        return tuple(text for text in texts if _SECRET in text)


def _await(send):
    """A step that may be sent twice, and must be over before the next."""
    eventually(send, _PATIENCE, ignoring=Unavailable).wait(_PATIENCE)


class Contact(Fact):
    """One person with one email, who gains phones. The state is (phones, times confirmed)."""

    def send(self, house, value):
        return house.contacts.save(self.key, emails=["maren@example.org"], phones=[value])

    def apply(self, state, value):
        phones, times = state or (frozenset(), 0)
        status = "reinforced" if value in phones else "updated" if state else "created"
        return (phones | {value}, times + 1), status

    def stored(self, house):
        found = [(frozenset(each.phones), each.times_confirmed) for each in house.contacts.list()]
        return found[0] if len(found) == 1 else tuple(found)


class SystemKey(Fact):
    def send(self, house, value):
        return house.system.set(self.key, value)

    def apply(self, state, value):
        return (value,), "unchanged" if state == (value,) else "updated" if state else "created"

    def stored(self, house):
        return tuple(entry.value for entry in house.system.list())


class Discoveries(Fact):
    def send(self, house, value):
        return house.discoveries.note(value)

    def apply(self, state, value):
        return _counted(state, value), "reinforced" if value in dict(state) else "created"

    def stored(self, house):
        return _confirmations(house.discoveries.list(), "text")


SUBJECTS = (
    Superseding("city", ("Ghent", "Tartu", "Porto", "Lyon")),
    Superseding("employer", ("Larkspur", "Tidewell", "Ostrava Glass", FORGET)),
    Retracting("gym", ("Ironworks", "Tidepool", "Summit", (RETRACT, "Ironworks"), (RETRACT, "Tidepool"))),
    Coexisting("hobby", ("chess", "pottery", "rowing", "birding", "baking")),
    Immutable("birthday", ("1990-05-03", "1985-11-20", "1979-02-14")),
    Suspending(
        "occupation",
        ("baker", "welder", (FOR_A_WHILE, "juror"), (FOR_A_WHILE, "intern"), (END, "juror"), (END, None)),
    ),
    EndingList(
        "medication",
        (
            "insulin",
            "naproxen",
            (FOR_A_WHILE, "penicillin"),
            (END, "insulin"),
            (END, "penicillin"),
            (END, None),
        ),
    ),
    Role("manager", ((NAMED, "Ngaio"), (NAMED, "Emeka"), (END, None), "Nelson", "Enugu", ("Ngaio", "Otaki"))),
    Place("studio", ("4 Quay Street", "17 Mill Lane", "9 Orchard Row")),
    Contact("Maren Voss", tuple(f"+3247000{number:04}" for number in range(12))),
    Observed("favourite colour", ("green", "blue", "red")),
    Resent("safe word", (("fact", ""), ("fact", "-again"), ("conversation", ""))),
    SystemKey("cursor", (1, 2, 3)),
    Discoveries("notes", tuple(f"The ferry leaves at {hour:02}:10" for hour in range(6, 18))),
)


def disagreement(subject, writes, stored):
    """Why no run of the model explains what the house did, or None.

    `writes` are (value, status) in the order sent. A status of None means that the send raised, and then
    the write may or may not have landed, so the model follows both.
    """
    possible = {()}
    for number, (value, status) in enumerate(writes, 1):
        results = [subject.apply(state, value) for state in possible]
        if status is None:
            possible |= {state for state, _ in results}
        elif not (possible := {state for state, expected in results if expected == status}):
            return f"write {number} ({value}) was {status}, not {sorted({each for _, each in results})}"
    if any(subject.holds(state, stored) for state in possible):
        return None
    return f"it holds {stored}, and should hold one of {possible}"
