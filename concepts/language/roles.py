"""The words by which a message names someone without a name."""

from collections.abc import Iterable, Sequence
from functools import cache

from concepts.language.words import Phrases, word_set
from concepts.shipped import DATA, load


class Roles:
    def __init__(self) -> None:
        data = load(DATA / "roles.yaml")
        self.household = word_set(data["household"])
        self.relatives = word_set(data["relatives"])
        self._wider = {role: word_set(others) for role, others in data["wider"].items()}
        self._words: Phrases[str] = Phrases()
        for role, others in data["roles"].items():
            self._words.add(f"{role} {others}", role)

    def find(self, words: Sequence[str]) -> list[tuple[int, int, str]]:
        """Each role with its start and end. "Mother in law" names no mother."""
        found: list[tuple[int, int, str]] = []
        for start, end, (role, *_) in self._words.find(words):
            if not found or start >= found[-1][1]:
                found.append((start, end, role))
        return found

    def particular(self, words: Sequence[str]) -> list[tuple[int, int, str]]:
        """The same, without roles that are nobody's yet: "a dentist"."""
        return [each for each in self.find(words) if words[each[0] - 1 : each[0]] not in (["a"], ["an"])]

    def widened(self, roles: Iterable[str]) -> set[str]:
        return {each for role in roles for each in (role, *self._wider.get(role, ()))}


@cache
def roles() -> Roles:
    return Roles()
