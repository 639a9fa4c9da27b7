"""Phone numbers, email addresses and street addresses, and whose they are."""

from collections.abc import Iterator
from typing import Any

from memory.learning.english import names
from memory.learning.english.known import Known, Person
from memory.learning.english.people import Mention, as_name
from memory.learning.english.phrases import READERS
from memory.learning.english.rules import part
from memory.learning.english.sentence import Sentence
from memory.learning.proposals import Proposal

_FIELDS = {"phone": "phones", "email": "emails"}
_REACH = 12


class Details:
    """Reads a message's sentences in order: a number often follows its owner in a sentence of its own."""

    def __init__(self, known: Known) -> None:
        self._known = known
        self._last: Person | None = None

    def contacts(self, sentence: Sentence, mentions: list[Mention]) -> Iterator[Proposal]:
        owner: tuple[Person, int] | None = None
        resume = 0
        for at, word in enumerate(sentence.words):
            if not sentence.asserted[at] or not ("@" in word or sum(map(str.isdigit, word)) >= 7):
                continue
            kind = next((kind for kind in _FIELDS if at + 1 in READERS[kind](sentence, at)), None)
            if kind is None or sentence.has("other_number", at - 5, at):
                continue
            follows_on = owner is not None and _links(sentence, resume, at)
            owner = owner if follows_on else self._owner(sentence, mentions, at)
            resume = at + 1
            if owner and (fields := self._named(owner[0])):
                fields[_FIELDS[kind]] = [sentence.text(at, at + 1)]
                yield Proposal("contacts.save", fields, sentence.text(owner[1], at + 1))
        self._last = mentions[-1].person if mentions else self._last

    def _owner(self, sentence: Sentence, mentions: list[Mention], at: int) -> tuple[Person, int] | None:
        before = [mention for mention in mentions if mention.end <= at]
        for mention in reversed(before):
            if _links(sentence, mention.end, at):
                return mention.person, mention.start
        for start in range(max(0, at - _REACH), at):
            if any(m.start <= start < m.end for m in before) or sentence.phrase_end("place", start):
                continue
            # "Ana does our AC" and "she is in Whitby" name nobody to ring.
            if sentence.word(start - 1) in ("my", "our", "in"):
                continue
            ends = [*names.person_name(sentence, start), *names.organisation(sentence, start)]
            if ends and _links(sentence, max(ends), at) and not sentence.follows("self_naming", start):
                return Person(name=as_name(sentence.text(start, max(ends)))), start
        # A number that stands by itself is that of the one person who was just named.
        people = {mention.person for mention in before} or set(filter(None, [self._last]))
        if sentence.is_mark(at - 1) and len(people) == 1 and not sentence.has("own_detail", at - 4, at + 4):
            person = people.pop()
            if person.name and person.role and (before or at == 0):
                return person, before[0].start if before else 0
        return None

    def _named(self, person: Person) -> dict[str, Any] | None:
        name = person.name or self._known.holder(person.role).name
        if name:
            return {"name": name}
        # "My dentist" with no name is still somebody to ring. "A friend" is nobody in particular.
        return {"name": person.role.capitalize()} if person.is_placed() else None


def _links(sentence: Sentence, start: int, detail: int) -> bool:
    return any(end == detail for end, _ in part("to_detail")(sentence, start))


def places(sentence: Sentence) -> Iterator[Proposal]:
    if not any(word[0].isdigit() for word in sentence.words) and not sentence.has("place_cue"):
        return
    resume = 0
    for at in range(len(sentence)):
        match = next(part("place")(sentence, at), None) if at >= resume and sentence.asserted[at] else None
        if match and not sentence.follows("inverter", at):
            resume = match[0]
            fields = {capture.key: sentence.text(capture.start, capture.end) for capture in match[1]}
            if fields:
                yield Proposal("places.save", fields, sentence.text(at, resume))
