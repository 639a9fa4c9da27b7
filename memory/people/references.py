"""Whom a text or a memory speaks of, among the people that a user's facts and contacts know.

A handle stands for one way of meaning someone: a role, such as `role:son`, or one person.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import Any, Protocol

from concepts.dictionary import is_word
from concepts.english import english
from concepts.language import roles
from concepts.language.roles import role_of_label
from concepts.language.sentences import phrases
from concepts.language.stems import content_words
from concepts.language.words import bare, word_set, words_of, written_words
from memhouse.contract.common import Kind
from memory.people import names
from memory.people.address_book import AddressBook, ContactSummary
from memory.people.directory import Directory
from memory.people.resolver import People, Person

Handles = frozenset[str]
ROLE = "role:"
# Begins the handle of someone who is known by no fact or contact.
STRANGER = "stranger:"

# These stand before a name, and tell nobody apart.
_TITLES = names.TITLES | word_set("doctor professor the my our aunt auntie uncle st coach nurse")
_ALSO_WORDS = word_set(
    "will may june april august mark bill pat sue rob hope art drew don dawn chase chip ray me"
)
_OWN_NAMES = word_set("name preferred_name first_name nickname")
_GUESTS = word_set("guest houseguest staying visiting visitor household living")
# Holders who were named this close together hold a role side by side.
_SAME_OCCASION = timedelta(days=1)


class Text(Protocol):
    @property
    def words(self) -> tuple[str, ...]: ...
    @property
    def roles(self) -> frozenset[str]: ...


class Memory(Protocol):
    """A memory with its text read. `title` is a fact's key in words, and `fact` its record."""

    id: str
    kind: Kind
    record: Any
    fact: Any
    title: str
    value: str

    @property
    def gist(self) -> Text: ...
    @property
    def title_gist(self) -> Text: ...


class References:
    """`live` and `past` are the memories that `people` knows them from, with the user's contacts."""

    def __init__(self, people: People, live: Sequence[Memory], past: Sequence[Memory]) -> None:
        self._people = people
        self._by_name: dict[str, list[str]] = defaultdict(list)
        self._names: dict[str, set[str]] = defaultdict(set)
        self._roles: dict[str, set[str]] = defaultdict(set)
        self._introduced: dict[str, set[str]] = defaultdict(set)
        self._owners: dict[str, Handles] = {}
        self._mentions: dict[str, Handles] = {}
        facts = [each for each in live if each.fact]
        self._own_names = {w for x in facts if x.fact.label in _OWN_NAMES for w in words_of(x.value)[:1]}
        # A key may keep several holders of a role that usually has one. The latest is the one to reach.
        self._latest = {_role_given(x): x for x in sorted(facts, key=lambda each: each.fact.confirmed_at)}
        self._unknown_roles = roles.listed("if_known").difference(self._latest)
        passed_on = [each for each in facts if self.has_passed_on(each)]
        known = [person for each in facts if not self.has_passed_on(each) for person in self._add_fact(each)]
        former = [(person, _role_given(x)) for x in (*past, *passed_on) for person in self._holders_in(x)]
        replaced = self._add_contacts([each for each in live if each.kind == Kind.CONTACT], known, former)
        replaced |= {_handle(person) for person, _ in former} | self._former_values(facts, past)
        # Those who held a role, and hold none now.
        self.former = frozenset(each for each in replaced if not self._roles[each])
        guests = (self.mentioned(each) for each in facts if not _GUESTS.isdisjoint(each.title_gist.words))
        self.at_home = self.meant(roles.listed("household")).union(*map(self._widened, guests))

    # Taking people in.

    def _add_fact(self, memory: Memory) -> list[Person]:
        role, found = _role_given(memory), self._holders_in(memory)
        if role:
            self._introduced[memory.id] = {ROLE + role, *map(_handle, found)}
        elif memory.fact.person_name:
            found = [self._people.subject(memory.fact)]
        for person in found:
            self._call(_handle(person), _name_words(person))
            self._roles[_handle(person)].update(filter(None, [role]))
        return found

    def _holders_in(self, memory: Memory) -> list[Person]:
        if not _role_given(memory):
            return []
        if memory.fact.holders:
            return self._people.of([memory.fact])
        # The facts make no person of a pharmacy, though a message may call it by its name.
        given = names.names_in(memory.value, several=True, surely=True)
        return [next(iter(self._people.named(name)), Person(name.slug, name)) for name in given]

    def _add_contacts(
        self, contacts: Sequence[Memory], known: Iterable[Person], former: Sequence[tuple[Person, str | None]]
    ) -> set[str]:
        """Gives those who claim a role that has passed to another."""
        directory = Directory(self._people, AddressBook(ContactSummary.of(each.record) for each in contacts))
        # By a contact's name, since someone who has changed their number may be stored twice.
        sure: dict[str, list[Person]] = defaultdict(list)
        perhaps: dict[str, list[Person]] = defaultdict(list)
        for person in {each.id: each for each in (*known, *(person for person, _ in former))}.values():
            found = directory.contacts_of(person)
            for each in found:
                (sure if len({x.name for x in found}) == 1 else perhaps)[each.name or ""].append(person)
        lost, replaced = {(_handle(person), role) for person, role in former}, set()
        for memory in sorted(contacts, key=lambda each: each.record.valid_from, reverse=True):
            contact = memory.record
            remarks = [contact.name or "", *contact.nicknames, *phrases(contact.notes or "")[:2]]
            claimed = set(filter(None, map(role_of_label, remarks)))
            words = _without_titles(contact.name or "")
            if not words or (len(words) == 1 and role_of_label(words[0])):
                self._introduced[memory.id] = {ROLE + role for role in claimed}
                continue
            handles = [_handle(each) for each in sure[contact.name]] or [f"contact:{' '.join(sorted(words))}"]
            self._introduced[memory.id] = {*handles, *map(_handle, perhaps[contact.name])}
            words += [bare(each) for each in contact.nicknames if each.isalpha() and not role_of_label(each)]
            for handle in handles:
                self._call(handle, words)
                for role in claimed - self._roles[handle]:
                    if (handle, role) in lost or (self._holders([role]) and not roles.is_shared(role)):
                        replaced.add(handle)
                    else:
                        self._roles[handle].add(role)
        return replaced

    def _call(self, handle: str, words: Iterable[str]) -> None:
        for word in words:
            if word not in self._names[handle] and word not in self._own_names:
                self._names[handle].add(word)
                self._by_name[word].append(handle)

    def _former_values(self, live: Sequence[Memory], past: Sequence[Memory]) -> set[str]:
        """For a role that is not listed: whoever was a key's whole value, and is none now."""
        values = {each.value.lower() for each in live}
        gone = (words_of(each.value[:80]) for each in past if each.fact and each.value.lower() not in values)
        return {
            x for name in gone if name for x in self._by_name.get(name[0], ()) if {*name} <= self._names[x]
        }

    # Whom a text speaks of.

    def named(self, text: str) -> Handles:
        """All whom it can mean by a role or a name. A stranger must own something: "Greta's birthday"."""
        written = written_words(text)
        words, found = [bare(word) for word in written], dict[int, Iterable[str]]()
        for start, end, role in roles.roles_in_prose(words):
            # "A dentist" is nobody's yet.
            if role not in self._unknown_roles and words[start - 1 : start] not in (["a"], ["an"]):
                found |= dict.fromkeys(range(start, end), self.meant([role]))
        for at, word in enumerate(words):
            if at in found:
                continue
            name = word if word in self._by_name else word.removesuffix("s")
            if name in self._by_name and self._is_name(name, written[at], at):
                # "Ari Lund" is not every Lund.
                shared = {each: len(self._names[each].intersection(words)) for each in self._by_name[name]}
                found[at] = self._with_roles(x for x in shared if shared[x] == max(shared.values()))
            elif written[at].endswith("'s") and word not in self._own_names and not _is_common(word):
                is_name = (at and written[at][0].isupper()) or not is_word(word, "en")
                found[at] = [STRANGER + word] if is_name else []
        return frozenset().union(*found.values())

    def _is_name(self, name: str, written: str, at: int) -> bool:
        """A name that is also a word needs its capital, unless it is that of someone close."""
        if written.removesuffix("'s").istitle() and (at or written.endswith("'s")):
            return True
        has_role = any(self._roles[each] for each in self._by_name[name])
        return not _is_common(name) and (has_role or not is_word(name, "en") or written.istitle())

    def meant(self, named_roles: Iterable[str]) -> Handles:
        """The roles, those that they take in, and their holders."""
        handles: set[str] = set()
        for role in named_roles:
            # With a son known, "my son" is no longer every child.
            own = self._holders([role]) if role in ("son", "daughter") or roles.is_pet(role) else []
            holders = own if own and role != "pet" else self._holders(roles.meant_by(role))
            handles |= {*holders, *(ROLE + each for each in roles.meant_by(role))}
        return frozenset(handles)

    def names(self, handles: Handles) -> list[str]:
        """The names of those who are meant."""
        return [name for name, persons in self._by_name.items() if not handles.isdisjoint(persons)]

    def _holders(self, terms: Iterable[str]) -> list[str]:
        wanted = set(terms)
        return [handle for handle, held in self._roles.items() if held & wanted]

    def _with_roles(self, handles: Iterable[str]) -> Handles:
        return frozenset(
            x for each in handles for x in (each, *(ROLE + r for r in self._roles.get(each, ())))
        )

    def _widened(self, handles: Handles) -> Handles:
        return self._with_roles(handles) | self.meant(
            x.removeprefix(ROLE) for x in handles if x.startswith(ROLE)
        )

    # Whom a memory speaks of.

    def introduced_by(self, memory: Memory) -> Handles:
        """Whose contact it is, or whom it gives a role."""
        return frozenset(self._introduced.get(memory.id, ()))

    def owner(self, memory: Memory) -> Handles:
        """Whom a fact or a contact is about. Empty for the user's own, and for other kinds."""
        if memory.id not in self._owners:
            self._owners[memory.id] = self.introduced_by(memory) or self._owner(memory)
        return self._owners[memory.id]

    def _owner(self, memory: Memory) -> Handles:
        if not memory.fact:
            return frozenset([f"contact:{memory.id}"] if memory.kind == Kind.CONTACT else ())
        if memory.fact.person_name:
            return frozenset([f"person:{memory.fact.person}"])
        if role := _role_given(memory):
            return frozenset([ROLE + role])
        return self._spoken_of(memory.title_gist.words, memory.title_gist.roles - {"family"})

    def mentioned(self, memory: Memory) -> Handles:
        """Its owner, and all whom its text names. A contact's remarks give nobody a role."""
        if memory.id not in self._mentions:
            spoken_roles = frozenset() if memory.kind == Kind.CONTACT else memory.gist.roles
            if memory.fact and memory.fact.person_name:  # "Son Ari's age" is not about every son.
                spoken_roles -= memory.title_gist.roles
            self._mentions[memory.id] = self.owner(memory) | self._spoken_of(memory.gist.words, spoken_roles)
        return self._mentions[memory.id]

    def _spoken_of(self, words: Sequence[str], spoken_roles: frozenset[str]) -> Handles:
        known = (word for word in self._by_name.keys() & words if not _is_common(word))
        return frozenset(ROLE + role for role in spoken_roles - self._unknown_roles).union(
            *(self._by_name[word] for word in known)
        )

    def has_passed_on(self, memory: Memory) -> bool:
        role = _role_given(memory)
        if role is None or role not in self._latest or not roles.can_pass_on(role):
            return False
        return bool(self._latest[role].fact.confirmed_at - memory.fact.confirmed_at > _SAME_OCCASION)

    def is_replaced(self, memory: Memory, named: Handles) -> bool:
        """Whether it is about a former holder of a role, who is not asked for by name."""
        owner = self.owner(memory)
        return bool(owner) and owner <= self.former and not owner & named


def _role_given(memory: Memory) -> str | None:
    if not memory.fact or memory.fact.person:
        return None
    return role_of_label(memory.fact.role or memory.title)


def _handle(person: Person) -> str:
    return f"person:{person.id}"


def _name_words(person: Person) -> list[str]:
    return [*_without_titles(person.name.text), *person.name.also] if person.name else []


def _without_titles(name: str) -> list[str]:
    return [word for word in words_of(name) if word not in _TITLES and len(word) > 1]


def _is_common(word: str) -> bool:
    return word in _ALSO_WORDS or english().knows(word) or not content_words(word)
