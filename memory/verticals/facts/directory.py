"""A user's people as a reader sees them: each with their roles, their facts and their contacts."""

from typing import Any

from concepts.spelling import split, squash
from concepts.table import ConceptTable
from memhouse.results import State
from memory.base.conflict import ONCE_TRUE
from memory.base.listing import contains
from memory.core.keys import UserKeys
from memory.core.record import slot
from memory.people import names, roles
from memory.people.acquaintance import AddressBook, Entry
from memory.people.roles import Role
from memory.verticals.facts import links
from memory.verticals.facts.people import People, Someone, names_given, subject_of, unnamed
from memory.verticals.facts.record import FactRecord

_MY = frozenset(["my", "our", "mi", "mis", "mein", "meine", "mon", "ma", "mes", "meu", "minha", "mio", "mia"])


class Directory:
    def __init__(self, people: People, contacts: AddressBook, keys: UserKeys, table: ConceptTable) -> None:
        self._spellings = table.spellings
        self._people = people
        self._contacts = contacts
        self._keys = keys

    def everyone(self, wanted: str | None) -> list[dict[str, Any]]:
        records = sorted(self._people.shelf.find(links.PEOPLE), key=lambda record: record.created_at)
        ids = dict.fromkeys(person for r in records for person in ([r.person] if r.person else r.holders))
        found = [self._shown(someone) for person in ids if (someone := self._someone(person))]
        listed = [
            person
            for person in found
            if person["facts"] or person["past_roles"]
            if contains(" ".join([person["wording"], *person["roles"], *person["past_roles"]]), wanted or "")
        ]
        return sorted(
            listed,
            key=lambda person: (not person["roles"], bool(person["past_roles"]) and not person["roles"]),
        )

    def about(self, who: str) -> list[dict[str, Any]]:
        # Those whose name was forgotten go by words such as "other son".
        nameless = {
            r.person: subject_of(r) for r in self._people.shelf.find(links.UNNAMED) if r.person_role == who
        }
        role = self._role_in(who)
        if nameless and not role:
            return [self._shown(someone) for someone in nameless.values()]
        if role:
            found = self._people.holders(role, self._people.now)
            found += filter(None, map(self._someone, dict.fromkeys([role.key, *filter(None, nameless)])))
            known = [self._shown(someone) for someone in found]
            cards = [] if known or role.past else self._contacts.in_role(self._keys, role.term)
            return known or [_from_contact(card, role) for card in cards]
        reading = self._people.read(f"{who}'s birthday")
        name = reading.name or names.parse(who.strip())
        if name is None:
            return []
        if found := self._people.named(name, reading.role if reading.name else None):
            return [self._shown(someone) for someone in found]
        cards = self._contacts.named(self._keys, name.text)
        return [person for card in cards for person in self._behind(card)] or self._once_called(name)

    def behind_fact(self, fact: FactRecord) -> list[dict[str, Any]]:
        """Whom a fact is about, or gives a role. A wrong name leads to the one that it was corrected to."""
        versions = {record.id: record for record in self._people.shelf.find(slot(fact.label))}
        while fact.state == State.CORRECTED and fact.superseded_by in versions:
            fact = versions.pop(fact.superseded_by)
        found = map(self._someone, [fact.person] if fact.person else fact.holders)
        return [self._shown(someone) for someone in found if someone]

    def _once_called(self, name: names.Name) -> list[dict[str, Any]]:
        wrong = [
            naming
            for naming in self._people.shelf.find(links.name(name.words[0]))
            if naming.state == State.CORRECTED and any(map(name.is_short_for, names_given(naming)))
        ]
        return self.behind_fact(max(wrong, key=lambda naming: naming.stored_at)) if wrong else []

    def contacts_in_role(self, who: str) -> list[Entry] | None:
        """None if the text names no role, or one that nobody is known to have had."""
        role = self._role_in(who)
        if role is None:
            return None
        holders = self._people.holders(role, self._people.now)
        cards = [card for someone in holders for card in self._cards(someone)]
        if cards:
            return cards
        if role.past:
            return None
        # A nickname such as "babysitter" stays on a card when the role has passed on.
        former = self._people.holders(Role(role.term, past=True), self._people.now)
        stale = {card.id for someone in former for card in self._cards(someone)}
        cards = [card for card in self._contacts.in_role(self._keys, role.term) if card.id not in stale]
        return cards if cards or stale else None

    def _role_in(self, who: str) -> Role | None:
        if role := roles.role_named(who):
            return role
        # In another language, or by another of the concept's names: "meine Frau", "my GP". Reading that
        # takes the model, which a search for a plain name must not wait for.
        words = split(who)
        if not words or not (words[0] in _MY or squash(words) in self._spellings):
            return None
        reading = self._people.read(who)
        is_sure = reading.gives and reading.match.how in ("alias", "wording", "translation")
        return Role(reading.gives or "", reading.match.past) if is_sure else None

    def _someone(self, person: str) -> Someone | None:
        record = self._people.shelf.first(links.about(person))
        return self._people.holder(person) or (subject_of(record) if record else None)

    def _behind(self, card: Entry) -> list[dict[str, Any]]:
        """Whoever the facts know as this contact, by a shorter name or by a role among its nicknames."""
        name = names.parse(card.name or "")
        first = name and names.parse(name.text.split()[0])
        found = self._people.named(name) or self._people.named(first or name) if name else []
        found += filter(
            None, (self._someone(role.key) for role in map(roles.role_named, card.nicknames) if role)
        )
        known = [someone for someone in found if any(each.id == card.id for each in self._cards(someone))]
        return [self._shown(someone) for someone in known] or [_from_contact(card, None)]

    def _cards(self, someone: Someone) -> list[Entry]:
        name = someone.name
        if name is None:
            role = Role(someone.id)
            return list(self._contacts.in_role(self._keys, role.term)) if unnamed(role) == someone else []
        if any(roles.is_pet(naming.role or "") for naming in someone.namings):
            return []
        cards = [card for card in self._contacts.named(self._keys, name.text) if _fits(card, name)]
        if not cards and len(name.words) > 1:
            first = name.words[0]
            cards = [c for c in self._contacts.named(self._keys, first) if _words_of(c) == (first,)]
        cards = [card for card in cards if not self._is_anothers(card, someone)]
        # Of two namesakes, the one whose card says so has the role.
        said = {card.id for r in someone.namings for card in self._contacts.in_role(self._keys, r.role or "")}
        return [card for card in cards if card.id in said] or cards

    def _is_anothers(self, card: Entry, someone: Someone) -> bool:
        """The card "Sam Okoro" is the manager's of that name, and not the brother's who is only Sam."""
        name = names.parse(card.name or "")
        if name is None or someone.name is None or name.words == someone.name.words:
            return False
        return any(other.id != someone.id and other.namings for other in self._people.named(name))

    def _shown(self, someone: Someone) -> dict[str, Any]:
        now = self._people.now
        records = [*someone.namings, *self._people.shelf.find(links.about(someone.id))]
        records.sort(key=lambda record: (not record.role, record.created_at))
        held = [Role(r.role).wording for r in records if r.role and r.holds_at(now)]
        once = [Role(r.role).wording for r in records if r.role and r.state in ONCE_TRUE]
        if not someone.namings and someone.role:
            past = someone.role.removeprefix("former ")
            held, once = ([past], []) if past == someone.role else ([], [past])
        name = someone.name.text if someone.name else None
        return {
            "name": name,
            "wording": " ".join(filter(None, [someone.role, name])),
            "roles": list(dict.fromkeys(held)),
            "past_roles": [role for role in dict.fromkeys(once) if role not in held],
            "is_pet": any(roles.is_pet(role.replace(" ", "_")) for role in held + once),
            "facts": [record for record in records if record.holds_at(now)],
            "contacts": self._cards(someone),
        }


def _words_of(card: Entry) -> tuple[str, ...]:
    name = names.parse(card.name or "")
    return name.words if name else ()


def _fits(card: Entry, name: names.Name) -> bool:
    known = [each for each in map(names.parse, [card.name or "", *card.nicknames]) if each]
    return any(
        name.is_short_for(each) or name.is_surname_of(each) or name.words == each.words for each in known
    )


def _from_contact(card: Entry, role: Role | None) -> dict[str, Any]:
    given = [each for each in (role, *map(roles.role_named, card.nicknames)) if each]
    return {
        "name": card.name,
        "wording": card.name or "",
        "roles": list(dict.fromkeys(Role(each.term).wording for each in given if not each.past))[:1],
        "past_roles": [],
        "is_pet": False,
        "facts": [],
        "contacts": [card],
    }
