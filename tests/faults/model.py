"""A plain model of what a sequence of writes must leave behind. It shares no code with the house.

A subject is one contended thing, such as a user's city. Its state is a hashable value.
"""

from dataclasses import dataclass

FORGET = "(forget)"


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


class Place(Superseding):
    def send(self, house, value):
        return house.places.save(self.key, address=value)

    def stored(self, house):
        places = [*house.places.history(self.key), house.places.get(self.key)]
        return _confirmations(filter(None, places), "address")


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
    Coexisting("hobby", ("chess", "pottery", "rowing", "birding", "baking")),
    Immutable("birthday", ("1990-05-03", "1985-11-20", "1979-02-14")),
    Place("studio", ("4 Quay Street", "17 Mill Lane", "9 Orchard Row")),
    Contact("Maren Voss", tuple(f"+3247000{number:04}" for number in range(12))),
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
    return None if stored in possible else f"it holds {stored}, and should hold one of {possible}"
