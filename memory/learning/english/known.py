"""What the house already holds on the user, read only when a message needs it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from anyascii import anyascii

from concepts.filing import file_key
from concepts.table import shipped_table
from memory.learning.english.lexicon import table, words_of
from memory.learning.proposals import KnownFacts

_OWNED = re.compile(r"(.+?)(?:['’]s|(?<=s)['’]) (.+)")
_NAME = re.compile(r"[^\W\d]+\.?(?:[ '’-][^\W\d]+){0,3}(?=$|,| \()")


@dataclass(frozen=True)
class Person:
    """Someone of the user's, by role, name or both. With neither, the user."""

    role: str = ""
    name: str = ""

    def key(self, attribute: str) -> str:
        owner = self.name or self.role
        return f"{owner}'s {attribute}" if owner else attribute

    def is_one_of_many(self) -> bool:
        """ "My friend" is a different person from one message to the next."""
        return not self.name and self.role in words_of("one_of_many")


USER = Person()


@dataclass(frozen=True)
class Held:
    """A live fact. `owner` is a role or a name in lower case, and `concept` is the rest of the key, filed."""

    key: str
    value: str
    owner: str
    concept: str


@lru_cache(maxsize=4096)
def concept_of(attribute: str) -> str:
    return file_key(shipped_table(), attribute).key


def folded(text: str) -> str:
    return anyascii(text).lower().replace("-", " ")


def role_of(words: str) -> str:
    """The standard word for a role: "mother" for "Mum", "dog" for "beagle". Empty if it is none."""
    return table("roles").get(folded(words), "")


class Known:
    def __init__(self, read: KnownFacts) -> None:
        self._read = read

    @cached_property
    def _facts(self) -> list[Held]:
        return [_held(key, str(value)) for key, value in self._read()]

    @cached_property
    def people(self) -> list[Person]:
        return [
            Person(table("roles")[fact.owner], name[0])
            for fact in self._facts
            if fact.owner in table("roles") and fact.concept == "name" and (name := _NAME.match(fact.value))
            if folded(name[0]) not in table("roles")
        ]

    def named(self, word: str) -> Person | None:
        """The one person whose first name or nickname this is."""
        names = {word} | {f.owner for f in self._facts if f.concept == "nickname" and folded(f.value) == word}
        found = {
            person.name: person
            for person in self.people
            if names & {folded(person.name), folded(person.name).split()[0]}
        }
        return next(iter(found.values())) if len(found) == 1 else None

    def holder(self, role: str) -> Person:
        holders = [person for person in self.people if person.role == role]
        return holders[0] if len(holders) == 1 else Person(role)

    def about(self, person: Person) -> Iterator[Held]:
        if person != USER and not person.name:
            person = self.holder(person.role)
        names = {folded(person.name), *folded(person.name).split()[:1]} - {""}
        holds_role = self.holder(person.role).name in ("", person.name)
        for fact in self._facts:
            if fact.owner in names or (
                holds_role and table("roles").get(fact.owner, fact.owner) == person.role
            ):
                yield fact

    def naming(self, person: Person) -> Iterator[Held]:
        """The facts that give the person their role."""
        for fact in self._facts:
            if fact.concept == "name" and table("roles").get(fact.owner) == person.role:
                if folded(person.name) in folded(fact.value):
                    yield fact
            elif fact.owner == "pet" and table("roles").get(folded(fact.value)) == person.role:
                yield fact


def _held(key: str, value: str) -> Held:
    words = folded(key).replace("_", " ")
    if (role := words.removesuffix(" name")) in table("roles"):
        return Held(key, value, role, "name")
    if owned := _OWNED.fullmatch(words):
        return Held(key, value, owned[1], "name" if owned[2] == "name" else concept_of(owned[2]))
    return Held(key, value, "", concept_of(key))
