"""Who a message speaks of: "my sister Ana", a name that the house knows, "she"."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from memory.learning.english import names
from memory.learning.english.known import Known, Person, folded
from memory.learning.english.lexicon import table, words_of
from memory.learning.english.rules import part
from memory.learning.english.sentence import Sentence

_REACH = 12
_PRONOUNS = {"he": "female", "him": "female", "his": "female", "she": "male", "her": "male"}


@dataclass(frozen=True)
class Mention:
    person: Person
    start: int
    end: int
    # The role as typed, with its breed or kind: "golden retriever". Empty for a name or a pronoun.
    described: str = ""
    # Whether these words say who has the role.
    introduces: bool = False


class People:
    """Reads a message's sentences in order, and remembers who was spoken of last."""

    def __init__(self, known: Known) -> None:
        self._known = known
        self._recent: list[Person] = []
        self._introduced: dict[str, Person] = {}

    def mentions(self, sentence: Sentence) -> list[Mention]:
        found = []
        at = 0
        while at < len(sentence):
            mention = (
                self._by_pronoun(sentence, at) or self._by_role(sentence, at) or self._by_name(sentence, at)
            )
            if mention is None:
                at += 1
                continue
            at = mention.end
            self._recent = [mention.person, *(p for p in self._recent[:3] if p != mention.person)]
            if sentence.asserted[mention.start]:
                found.append(mention)
                if mention.introduces:
                    self._introduced[folded(mention.person.name).split()[0]] = mention.person
        return found

    def _by_pronoun(self, sentence: Sentence, at: int) -> Mention | None:
        other_sex = _PRONOUNS.get(sentence.word(at))
        person = next((p for p in self._recent if other_sex and p.role not in words_of(other_sex)), None)
        if person is None:
            return None
        if not person.name and (name := _name_after(sentence, at + 1, "pronoun_naming")):
            return Mention(replace(person, name=as_name(sentence.text(*name))), at, name[1], introduces=True)
        return Mention(person, at, at + 1)

    def _by_role(self, sentence: Sentence, start: int) -> Mention | None:
        owned = any(part("owning")(sentence, start))
        acquired = sentence.word(start) in ("a", "an", "one") and _was_acquired(sentence, start)
        if not (
            owned or acquired or sentence.opens_clause(start) or sentence.phrase_end("called_by_role", start)
        ):
            return None
        role = _role_at(sentence, start + (owned or acquired))
        if role is None:
            return None
        first, end = role
        said = " ".join(sentence.words[first:end])
        person, described = Person(_standard_role(said)), sentence.text(first, end)
        naming = "pet_naming" if person.role in words_of("animal") else "naming"
        naming = "provider_naming" if person.role in words_of("provider") else naming
        if name := _name_after(sentence, end, naming if owned or acquired else "bare_naming"):
            named = replace(person, name=as_name(sentence.text(*name)))
            if owned or acquired or said not in words_of("also_a_title"):
                return Mention(named, start, name[1] + (sentence.word(name[1]) == ")"), described, True)
        bare = said in words_of("called_by_role") and sentence.tag(start - 1) not in (
            "DT",
            "PRP$",
            "POS",
            "WP$",
            "JJ",
        )
        bare = bare or (start == 0 and said in words_of("closer_than_anyone") and sentence.tag(end) == "VBZ")
        if not (owned or acquired or bare) or _is_modifier(sentence, end):
            return None
        return Mention(person, start, end, described)

    def _by_name(self, sentence: Sentence, start: int) -> Mention | None:
        word = sentence.word(start)
        end = next(names.person_name(sentence, start), 0)
        if not end and (not sentence.is_capitalised(start) or word in words_of("never_a_name")):
            return None
        if introduction := _named_then_placed(sentence, start, end):
            return introduction
        typed = folded(sentence.text(start, end))
        person = self._introduced.get(word) or self._known.named(typed) or self._known.named(word)
        # Another surname makes another person.
        if person and typed in (folded(person.name), word, ""):
            return Mention(person, start, end or start + 1)
        if end and (names.is_first_name(word) or person) and not sentence.phrase_end("place", start):
            return Mention(Person(name=as_name(sentence.text(start, end))), start, end)
        return None


def _named_then_placed(sentence: Sentence, start: int, name_end: int) -> Mention | None:
    """ "Ana is my sister". An ordinary word is taken for a name only between commas: "Biscuit, my cat, …"."""
    end = name_end or start + 1
    for link, _ in part("is_my")(sentence, end):
        role = _role_at(sentence, link)
        if not role or _is_modifier(sentence, role[1]) or sentence.word(role[1]) == "'s":
            continue
        enclosed = sentence.word(end) + sentence.word(role[1]) in (",,", "()")
        if (name_end or enclosed) and not sentence.follows("inverter", start):
            described = sentence.text(*role)
            said = " ".join(sentence.words[slice(*role)])
            person = Person(_standard_role(said), as_name(sentence.text(start, end)))
            return Mention(person, start, role[1] + (sentence.word(role[1]) == ")"), described, True)
    return None


def as_name(text: str) -> str:
    """A name that was typed all in one case gets its capitals."""
    return " ".join(word.capitalize() for word in text.split()) if text.islower() else text


def _standard_role(said: str) -> str:
    """A job that is not listed as a role stands for itself."""
    return table("roles").get(said, said)


def _role_at(sentence: Sentence, at: int) -> tuple[int, int] | None:
    """Where the role stands, past words such as "little" and "6 year old"."""
    for start, _ in part("role_modifiers")(sentence, at):
        for end in range(start + 3, start, -1):
            if end <= len(sentence) and " ".join(sentence.words[start:end]) in table("roles"):
                return start, end
        # Any job is a role to the one who says "my dispatcher is Carl".
        is_given = sentence.word(start - 1) in ("my", "our", "new")
        is_given = is_given and not sentence.phrase_end("also_a_tool", start)
        if is_given and (job := sentence.phrase_end("job", start)) and any(part("is_named")(sentence, job)):
            return start, job
    return None


def _was_acquired(sentence: Sentence, at: int) -> bool:
    """Whether "a dog" is the user's, as in "we adopted a dog" and "I have two cats and a dog"."""
    listed = sentence.word(at - 1) in ("and", ",")
    return any(
        end == at or (listed and end < at)
        for start in range(max(0, at - _REACH), at)
        if not sentence.follows("inverter", start)
        for end, _ in part("acquired")(sentence, start)
    )


def _is_modifier(sentence: Sentence, end: int) -> bool:
    """ "My dog food" and "my client list" speak of nobody."""
    if sentence.closes_clause(end) or sentence.phrase_end("function_word", end):
        return False
    noun = sentence.tag(end) == "NN" and not sentence.phrase_end("time_phrase", end)
    return (
        noun and sentence.word(end) not in table("irregular_verbs") and not sentence.word(end).endswith("s")
    )


def _name_after(sentence: Sentence, at: int, naming: str) -> tuple[int, int] | None:
    found: Iterator[tuple[int, int]] = (
        (captures[0].start, captures[0].end) for _, captures in part(naming)(sentence, at)
    )
    return next(found, None)
