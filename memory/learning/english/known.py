"""What the house already holds on the user, read only when a message needs it."""

import re
from collections import defaultdict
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

    def is_placed(self) -> bool:
        """ "My friend" differs from one message to the next, and a name with no role may be anybody's."""
        return bool(self.role) if self.name else self.role not in words_of("one_of_many")


USER = Person()


@dataclass(frozen=True)
class Held:
    """A live fact. `owner` is a role or a name in lower case, and `attribute` is the rest of the key."""

    key: str
    value: str
    owner: str
    attribute: str

    @property
    def concept(self) -> str:
        return concept_of(self.attribute)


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
    def _by_owner(self) -> dict[str, list[Held]]:
        facts = defaultdict(list)
        for key, value in self._read():
            fact = _held(key, value)
            facts[fact.owner].append(fact)
        return dict(facts)

    @cached_property
    def _people(self) -> dict[Held, Person]:
        """Everyone with a role and a name, by the fact that joins the two."""
        namings = (f for owner, facts in self._by_owner.items() if role_of(owner) for f in facts)
        names = {fact: _NAME.match(fact.value) for fact in namings if fact.attribute == "name"}
        return {
            fact: Person(fact.owner, name[0])
            for fact, name in names.items()
            if name and not words_of("animal").closes(folded(name[0]).split())
        }

    @cached_property
    def _by_name(self) -> dict[str, dict[str, Person]]:
        """By first name, whole name and nickname."""
        people: dict[str, dict[str, Person]] = defaultdict(dict)
        for person in self._people.values():
            nicknames = [folded(f.value) for f in self._named(person) if f.attribute == "nickname"]
            for name in (*_spellings(person), *nicknames):
                people[name][person.name] = person
        return dict(people)

    def named(self, name: str) -> Person | None:
        found = list(self._by_name.get(name, {}).values())
        return found[0] if len(found) == 1 else None

    def holder(self, role: str) -> Person:
        holders = {person for person in self._people.values() if person.role == role}
        return holders.pop() if len(holders) == 1 else Person(role)

    def about(self, person: Person) -> list[Held]:
        if person == USER:
            return self._by_owner.get("", [])
        holder = self.holder(person.role)
        by_role = self._by_owner.get(person.role, []) if person.name in ("", holder.name) else []
        return [*self._named(person if person.name else holder), *by_role]

    def naming(self, person: Person) -> list[Held]:
        """The facts that give the person their role."""
        holders = {fact: each for fact, each in self._people.items() if each.role == person.role}
        if len(holders) > 1 or person.name:
            return [fact for fact, each in holders.items() if _spellings(each) & _spellings(person)]
        return [*holders, *(f for f in self._by_owner.get("pet", []) if role_of(f.value) == person.role)]

    def _named(self, person: Person) -> list[Held]:
        return [fact for name in _spellings(person) for fact in self._by_owner.get(name, [])]


def _spellings(person: Person) -> set[str]:
    name = folded(person.name)
    return {name, *(word for word in name.split()[:1] if word not in words_of("title"))} - {""}


def _held(key: str, value: str) -> Held:
    words = folded(key).replace("_", " ")
    if role := role_of(words.removesuffix(" name")):
        return Held(key, value, role, "name")
    if not (owned := _OWNED.fullmatch(words)):
        return Held(key, value, "", words)
    owner = owned[1].split()
    # "Best friend Ana's birthday" is Ana's.
    cut = next((cut for cut in range(len(owner), 0, -1) if role_of(" ".join(owner[:cut]))), 0)
    return Held(key, value, " ".join(owner[cut:]) or role_of(owned[1]), owned[2])
