"""Who a text speaks of, among the people that a user's facts and contacts know.

A handle stands for one way of meaning someone: a role, such as `role:son`, or one person.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache

from concepts.dictionary import is_word
from concepts.english import english
from concepts.language.roles import roles
from concepts.language.words import bare, word_set, words_of, written_words
from memhouse.results import Kind
from memory.prompt.candidate import SAME_OCCASION, Candidate, gist

Handles = frozenset[str]
# Begins the handle of someone who is known by no fact or contact.
STRANGER = "stranger:"

_TITLES = word_set(
    "mr mrs ms miss mx dr doctor prof professor sir the my our aunt auntie uncle st coach nurse"
)
_ALSO_WORDS = word_set(
    "will may june april august mark bill pat sue rob hope art drew don dawn chase chip ray me"
)
_OWN_NAMES = word_set("name preferred_name first_name nickname")
# Several may hold one of these, so a new holder replaces nobody.
_SHARED_ROLES = word_set("""
    son daughter child sister brother sibling parent grandmother grandfather grandparent grandson
    granddaughter grandchild aunt uncle cousin niece nephew sister_in_law brother_in_law family friend
    best_friend roommate neighbor colleague client teacher dog cat pet emergency_contact
""")
_ASIDE = re.compile(r"\(([^)]*)\)")
_CLAUSE_END = re.compile(r"[,;(:–—]| - ")
_GUESTS = word_set("guest houseguest staying visiting visitor household living")


@dataclass(eq=False)
class _Person:
    # In lower case. The first is the one that they are shown by.
    names: list[str]
    full_name: frozenset[str]
    roles: set[str] = field(default_factory=set)
    memories: list[Candidate] = field(default_factory=list)


@lru_cache(4096)
def _only_role(text: str) -> str | None:
    """The role that a key or a remark begins with, unless it goes on to name something of theirs."""
    words = [word for word in words_of(text[:80]) if word not in ("my", "our", "the", "new", "her", "his")]
    found = roles().find(words)
    if not found or found[0][0] > 1 or (found[0][0] == 1 and "'" in text.partition(" ")[0]):
        return None
    _, end, role = found[0]
    return (
        role
        if end == len(words) or words[end] in ("name", "names", "at", "from", "in", "since", "for")
        else None
    )


def _names_in(value: str) -> list[list[str]]:
    """The names that a role's value begins with: "Ari Lund, 7" has one, "Ari and Bo" two."""
    names = []
    for part in re.split(r" and | & ", _CLAUSE_END.split(value[:120])[0]):
        words = [word for word in written_words(part) if word.isalpha() or "'" in word]
        capitals = [word for word in words if not word.islower()]
        if name := [bare(word) for word in (capitals or (words if len(words) <= 2 else []))]:
            names.append(name)
    return names


class People:
    def __init__(self, live: Sequence[Candidate], past: Sequence[Candidate]) -> None:
        self._by_name: dict[str, list[_Person]] = defaultdict(list)
        self._holders: dict[str, list[_Person]] = defaultdict(list)
        self._identities: dict[str, set[str]] = defaultdict(set)
        self._mentions: dict[str, Handles] = {}
        self._owners: dict[str, Handles] = {}
        self._former: list[_Person] = []
        self.own_names = {
            word
            for memory in live
            if memory.fact and memory.fact.label in _OWN_NAMES
            for word in words_of(memory.value)[:1]
        }
        # A key may keep several holders of a role that usually has one. The latest is the one to reach.
        self._latest = {self._role_given(memory): memory for memory in sorted(live, key=_stated_at)}
        passed_on = dict.fromkeys(memory for memory in live if self.has_passed_on(memory))
        for memory in live:
            if memory not in passed_on:
                self._learn_fact(memory)
        former = {
            (role, word)
            for memory in (*past, *passed_on)
            if (role := self._role_given(memory))
            for name in _names_in(memory.value)
            for word in name
        }
        contacts = [memory for memory in live if memory.kind == Kind.CONTACT]
        for memory in sorted(contacts, key=lambda memory: memory.record.valid_from, reverse=True):
            self._learn_contact(memory, former)
        self.at_home = self.meant(roles().household) | {
            handle
            for memory in live
            if memory.fact and not _GUESTS.isdisjoint(memory.title_gist.words)
            for handle in self.widened(self.mentioned(memory))
        }
        self._former += [person for _, word in former for person in self._by_name.get(word, ())]
        self._former += self._replaced(live, past)
        # Those who held a role, and hold none now.
        self.former = frozenset(_handle(person) for person in self._former if not person.roles)

    def _replaced(self, live: Sequence[Candidate], past: Sequence[Candidate]) -> Iterator[_Person]:
        """For a role that is not listed: whoever was a key's whole value, and is none now."""
        values = {memory.value.lower() for memory in live if memory.fact}
        for memory in past:
            if memory.fact and memory.value.lower() not in values and (name := words_of(memory.value[:80])):
                yield from (each for each in self._by_name.get(name[0], ()) if {*name} <= each.full_name)

    def _role_given(self, memory: Candidate) -> str | None:
        if not memory.fact or memory.fact.person_name or memory.fact.person_role:
            return None
        return _only_role(memory.fact.role or memory.title)

    def has_passed_on(self, memory: Candidate) -> bool:
        role = self._role_given(memory)
        if role is None or role in _SHARED_ROLES or role in roles().relatives or role not in self._latest:
            return False
        return _stated_at(self._latest[role]) - _stated_at(memory) > SAME_OCCASION

    def is_replaced(self, memory: Candidate, named: Handles) -> bool:
        """Whether it is about a former holder of a role, who is not asked for by name."""
        owner = self.owner(memory)
        return bool(owner) and owner <= self.former and not owner & named

    def _learn_fact(self, memory: Candidate) -> None:
        if memory.fact and memory.fact.person_name:
            self._person(words_of(memory.fact.person_name))
        if not memory.fact or not (role := self._role_given(memory)):
            return
        self._identities[memory.id].add(f"role:{role}")
        names = [words_of(name) for name in memory.fact.holders.values()] or _names_in(memory.value)
        for name in names:
            if person := self._person(name):
                self._give(person, role, memory)
                asides = [
                    aside for aside in _ASIDE.findall(memory.value) if aside.istitle() and aside.isalpha()
                ]
                self._call(person, map(bare, asides if len(names) == 1 else ()))

    def _learn_contact(self, memory: Candidate, former: set[tuple[str, str]]) -> None:
        fields = vars(memory.record)
        name = words_of(fields["name"] or "")
        remarks = [fields["name"] or "", *fields["nicknames"], *_CLAUSE_END.split(fields["notes"] or "")[:2]]
        claimed = {role for remark in remarks if (role := _only_role(remark))}
        person = self._person(name, is_contact=True)
        if person is None:
            self._identities[memory.id] |= {f"role:{role}" for role in claimed}
            return
        self._give(person, None, memory)
        self._call(
            person, [bare(each) for each in fields["nicknames"] if each.isalpha() and not _only_role(each)]
        )
        for role in claimed:
            has_passed_on = role not in _SHARED_ROLES and self._holders.get(role)
            if not has_passed_on and not any((role, word) in former for word in person.names):
                self._give(person, role, memory)
            elif role not in person.roles:
                self._former.append(person)

    def _person(self, name: list[str], *, is_contact: bool = False) -> _Person | None:
        """The one who has this name or a part of it, or else a new person."""
        name = [word for word in name if word not in _TITLES and len(word) > 1]
        if not name or (len(name) == 1 and _only_role(name[0])):
            return None
        whole = frozenset(name)
        alike = {
            person
            for word in name
            for person in self._by_name.get(word, ())
            if (person.full_name <= whole or whole <= person.full_name or name == [word])
            and not (is_contact and any(_is_another_contact(memory, whole) for memory in person.memories))
        }
        person = alike.pop() if len(alike) == 1 else _Person([], whole)
        self._call(person, name)
        return person

    def _call(self, person: _Person, names: Iterable[str]) -> None:
        for name in names:
            if name not in person.names and name not in self.own_names:
                person.names.append(name)
                self._by_name[name].append(person)

    def _give(self, person: _Person, role: str | None, memory: Candidate) -> None:
        if memory not in person.memories:
            person.memories.append(memory)
        if role and role not in person.roles:
            person.roles.add(role)
            self._holders[role].append(person)
        self._identities[memory.id].add(_handle(person))

    def named(self, text: str) -> list[tuple[int, Handles]]:
        """Each word that names someone, by its place, with all the handles that it can mean."""
        written = written_words(text)
        words = [bare(word) for word in written]
        found = [
            (at, self.meant([role]))
            for start, end, role in roles().particular(words)
            for at in range(start, end)
        ]
        taken = {at for at, _ in found}
        for at, word in enumerate(words):
            name = word if word in self._by_name else word.removesuffix("s")
            if (
                at not in taken
                and name in self._by_name
                and _is_name(name, written[at], at, self._by_name[name])
            ):
                persons = self._by_name[name]
                # "Ari Lund" is not every Lund.
                most = max(len(set(person.names) & set(words)) for person in persons)
                best = [person for person in persons if len(set(person.names) & set(words)) == most]
                found.append((at, self._handles(best)))
        return sorted(found, key=lambda each: each[0])

    def strangers(self, text: str) -> list[str]:
        """The unknown names that own something in the text, as in "Greta's birthday"."""
        known = {at for at, _ in self.named(text)}
        owners = ((at, word) for at, word in enumerate(written_words(text)) if word.endswith("'s"))
        return [
            name
            for at, word in owners
            if at not in known and (name := bare(word)) not in self.own_names and not _is_common(name)
            if (at and word[0].isupper()) or not is_word(name, "en")
        ]

    def meant(self, named_roles: Iterable[str]) -> Handles:
        """The roles, those that they take in, and their holders."""
        handles: set[str] = set()
        for role in named_roles:
            wider = roles().widened([role])
            holders = self._holders.get(role) if role in ("son", "daughter", "dog", "cat") else None
            holders = holders or [person for each in wider for person in self._holders.get(each, ())]
            handles |= {f"role:{each}" for each in wider} | set(map(_handle, holders))
        return frozenset(handles)

    def widened(self, handles: Handles) -> Handles:
        persons = {
            person for people in self._holders.values() for person in people if _handle(person) in handles
        }
        return handles | self._handles(persons) | self.meant(h[5:] for h in handles if h.startswith("role:"))

    def _handles(self, persons: Iterable[_Person]) -> Handles:
        return frozenset(
            handle
            for person in persons
            for handle in (_handle(person), *(f"role:{role}" for role in person.roles))
        )

    def names(self, handles: Handles) -> list[str]:
        """The names of those who are meant."""
        return [
            name
            for name, persons in self._by_name.items()
            if any(_handle(each) in handles for each in persons)
        ]

    def introduced_by(self, memory: Candidate) -> Handles:
        """Whose contact it is, or whom it gives a role."""
        return frozenset(self._identities.get(memory.id, ()))

    def owner(self, memory: Candidate) -> Handles:
        """Whom a fact or a contact is about. Empty for the user's own, and for other kinds."""
        if memory.id not in self._owners:
            self._owners[memory.id] = self.introduced_by(memory) or self._owner(memory)
        return self._owners[memory.id]

    def _owner(self, memory: Candidate) -> Handles:
        if not memory.fact:
            return frozenset([f"contact:{memory.id}"] if memory.kind == Kind.CONTACT else ())
        if memory.fact.person_name:
            person = self._by_name.get(next(iter(words_of(memory.fact.person_name)), ""), [])
            return frozenset(map(_handle, person)) or frozenset([f"name:{memory.fact.person_name}"])
        if role := self._role_given(memory):
            return frozenset([f"role:{role}"])
        return self._spoken_of(memory.title_gist.words, memory.title_gist.roles - {"family"})

    def mentioned(self, memory: Candidate) -> Handles:
        """Its owner, and all whom its text names. A contact's remarks give nobody a role."""
        if memory.id not in self._mentions:
            spoken = self._spoken_of(
                memory.gist.words, memory.gist.roles if memory.kind != Kind.CONTACT else ()
            )
            # "Son Ari's age" is not about every son.
            titled = {
                f"role:{role}" for role in memory.title_gist.roles if memory.fact and memory.fact.person_name
            }
            self._mentions[memory.id] = self.owner(memory) | (spoken - titled)
        return self._mentions[memory.id]

    def _spoken_of(self, words: Sequence[str], spoken_roles: Iterable[str]) -> Handles:
        names = self._by_name.keys() & set(words)
        return frozenset(
            [f"role:{role}" for role in spoken_roles]
            + [_handle(person) for name in names if not _is_common(name) for person in self._by_name[name]]
        )


def _stated_at(memory: Candidate) -> datetime:
    return memory.indexed.last_at


def _handle(person: _Person) -> str:
    return f"person:{id(person)}"


def _is_another_contact(memory: Candidate, name: frozenset[str]) -> bool:
    return memory.kind == Kind.CONTACT and {*words_of(vars(memory.record)["name"])} - _TITLES != name


def _is_common(word: str) -> bool:
    return word in _ALSO_WORDS or english().knows(word) or not gist(word).terms


def _is_name(name: str, written: str, at: int, persons: Sequence[_Person]) -> bool:
    """A name that is also a word needs its capital, unless it is that of someone close."""
    if written.removesuffix("'s").istitle() and (at or written.endswith("'s")):
        return True
    return not _is_common(name) and (
        any(person.roles for person in persons) or not is_word(name, "en") or written.istitle()
    )
