"""A user's people as a reader sees them: each with their roles, their facts and their contacts."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Protocol

from concepts.language import roles
from concepts.language.roles import Role
from concepts.matcher import Matcher
from concepts.spelling import split, squash
from memhouse.contract.common import State
from memory.base.conflict import ONCE_TRUE
from memory.base.listing import contains
from memory.core.keys import UserKeys
from memory.core.record import slot
from memory.people import lookups, names
from memory.people.address_book import AddressBook, ContactSummary
from memory.people.fact_keys import parse_key
from memory.people.names import Name
from memory.people.resolver import Fact, People, Person, names_given

_MY = frozenset(["my", "our", "mi", "mis", "mein", "meine", "mon", "ma", "mes", "meu", "minha", "mio", "mia"])


class HasPeople(Protocol):
    """The facts' service, as the contacts' sees it. Verticals do not import each other."""

    def directory(self, keys: UserKeys) -> "Directory": ...


class HasContacts(Protocol):
    def address_book(self, keys: UserKeys) -> AddressBook: ...


@dataclass(frozen=True)
class Listed:
    """The fields of `memhouse.results.Person`."""

    name: str | None
    wording: str
    roles: list[str]
    contacts: list[ContactSummary]
    past_roles: list[str] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    is_pet: bool = False


class Directory:
    def __init__(self, people: People, contacts: AddressBook) -> None:
        self._people = people
        self._facts = people.facts
        self.contacts = contacts

    def everyone(self, wanted: str | None) -> list[Listed]:
        facts = sorted(self._facts.find(lookups.PEOPLE), key=lambda fact: fact.created_at)
        listed = [each for each in self._listed(self._people.of(facts)) if each.facts or each.past_roles]
        listed = [x for x in listed if contains(" ".join([x.wording, *x.roles, *x.past_roles]), wanted or "")]
        return sorted(listed, key=lambda each: (not each.roles, bool(each.past_roles) and not each.roles))

    def about(self, who: str, matcher: Matcher) -> list[Listed]:
        role = self._role_in(who, matcher)
        # Those whose name was forgotten go by words such as "other son".
        own = self._facts.find(lookups.about(role.key)) if role else []
        nameless = self._people.of(
            [*own, *(x for x in self._facts.find(lookups.UNNAMED) if x.person_role == who)]
        )
        if found := [*(self._people.holders(role) if role else ()), *nameless]:
            return self._listed(found)
        if role:
            return [_only_a_contact(each, role) for each in self.contacts.in_role(role.term) if not role.past]
        key = parse_key(f"{who}'s birthday", matcher.resolve, self._people)
        if not (name := key.name or names.parse(who.strip())):
            return []
        return (
            self._listed(self._people.named(name, key.role if key.name else None))
            or [each for contact in self.contacts.named(name.text) for each in self._behind_contact(contact)]
            or self._once_called(name)
        )

    def behind_fact(self, fact: Fact) -> list[Listed]:
        """Whom a fact is about, or gives a role. A wrong name leads to the one that it was corrected to."""
        versions = {each.id: each for each in self._facts.find(slot(fact.label))}
        while fact.state == State.CORRECTED and fact.superseded_by in versions:
            fact = versions.pop(fact.superseded_by)
        return self._listed(self._people.of([fact]))

    def contacts_in_role(self, who: str, matcher: Matcher) -> list[ContactSummary] | None:
        """None if the text names no role, or one that nobody is known to have had."""
        if (role := self._role_in(who, matcher)) is None:
            return None
        found = [each for person in self._people.holders(role) for each in self.contacts_of(person)]
        if found or role.past:
            return found or None
        # A nickname such as "babysitter" stays on a contact when the role has passed on.
        former = self._people.holders(Role(role.term, past=True))
        stale = [each for person in former for each in self.contacts_of(person)]
        found = [each for each in self.contacts.in_role(role.term) if each not in stale]
        return found if found or stale else None

    def contacts_of(self, person: Person) -> list[ContactSummary]:
        """The contacts that someone may be."""
        if (name := person.name) is None:
            return self.contacts.in_role(person.id) if person == Person.unnamed(Role(person.id)) else []
        if any(map(roles.is_pet, person.terms)):
            return []
        found = [each for each in self.contacts.named(name.text) if _may_be_called(each, name)]
        if not found and len(name.words) > 1:
            first = name.words[0]
            found = [
                x for x in self.contacts.named(first) if x.parsed_name and x.parsed_name.words == (first,)
            ]
        found = [each for each in found if not self._is_anothers(each, person.id, name)]
        # Of two namesakes, the one whose contact says so has the role.
        said = (
            [each for term in person.terms for each in self.contacts.in_role(term)] if len(found) > 1 else []
        )
        return [each for each in found if each in said] or found

    def _is_anothers(self, contact: ContactSummary, person: str, name: Name) -> bool:
        """The contact "Sam Okoro" is the manager of that name, and not the brother who is only Sam."""
        own = contact.parsed_name
        others = self._people.named(own) if own and own.words != name.words else []
        return any(other.id != person and other.namings for other in others)

    def _role_in(self, who: str, matcher: Matcher) -> Role | None:
        if role := roles.role_named(who):
            # Someone may be known by such a word, as a grandmother by "Oma".
            return None if (name := names.parse(who)) and self._people.named(name) else role
        # In another language, or by another of the concept's names: "meine Frau", "my GP". Reading that
        # takes the model, which a search for a plain name must not wait for.
        words = split(who)
        if not words or not (words[0] in _MY or squash(words) in matcher.table.spellings):
            return None
        key = parse_key(who, matcher.resolve, self._people)
        is_sure = key.match.how in ("alias", "wording", "translation")
        return Role(key.gives, key.match.past) if key.gives and is_sure else None

    def _once_called(self, name: Name) -> list[Listed]:
        wrong = [
            naming
            for naming in self._facts.find(lookups.name(name.words[0]))
            if naming.state == State.CORRECTED and any(map(name.is_short_for, names_given(naming)))
        ]
        return self.behind_fact(max(wrong, key=lambda naming: naming.created_at)) if wrong else []

    def _behind_contact(self, contact: ContactSummary) -> list[Listed]:
        """Whoever the facts know as this contact, by a shorter name or by a role among its nicknames."""
        name = contact.parsed_name
        found = (
            self._people.named(name) or self._people.named(names.parse(name.text.split()[0]) or name)
            if name
            else []
        )
        nicknamed = filter(None, map(roles.role_named, contact.nicknames))
        found += filter(None, (self._people.get(role.key) for role in nicknamed))
        known = [person for person in found if contact in self.contacts_of(person)]
        return self._listed(known) or [_only_a_contact(contact, None)]

    def _listed(self, people: Iterable[Person]) -> list[Listed]:
        return [self._with_all_known(person) for person in people]

    def _with_all_known(self, person: Person) -> Listed:
        facts = [*person.namings, *self._facts.find(lookups.about(person.id))]
        facts.sort(key=lambda fact: (not fact.role, fact.created_at))
        live = [fact for fact in facts if fact.holds_at(self._facts.now)]
        held = [Role(fact.role).wording for fact in live if fact.role]
        once = [Role(fact.role).wording for fact in facts if fact.role and fact.state in ONCE_TRUE]
        if not person.namings and person.role:
            past = person.role.removeprefix("former ")
            held, once = ([past], []) if past == person.role else ([], [past])
        name = person.name.text if person.name else None
        return Listed(
            name=name,
            wording=" ".join(filter(None, [person.role, name])),
            roles=list(dict.fromkeys(held)),
            contacts=self.contacts_of(person),
            past_roles=[role for role in dict.fromkeys(once) if role not in held],
            facts=live,
            is_pet=any(roles.is_pet(role.replace(" ", "_")) for role in held + once),
        )


def _may_be_called(contact: ContactSummary, name: Name) -> bool:
    known = filter(None, map(names.parse, [contact.name or "", *contact.nicknames]))
    return any(
        name.is_short_for(each) or name.is_surname_of(each) or name.words == each.words for each in known
    )


def _only_a_contact(contact: ContactSummary, role: Role | None) -> Listed:
    given = filter(None, (role, *map(roles.role_named, contact.nicknames)))
    held = [Role(each.term).wording for each in given if not each.past]
    return Listed(contact.name, contact.name or "", held[:1], [contact])
