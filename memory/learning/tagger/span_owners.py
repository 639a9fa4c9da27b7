"""Whose value a span is, from the word that the tagger points at and the names that the message gives."""

from collections.abc import Sequence

from concepts.language.roles import Role, role_around, role_named
from memory.learning.claims import USER, Owner
from memory.learning.kin import are_kin
from memory.learning.known import Known
from memory.learning.tagger.layout import Operation
from memory.learning.tagger.spans import Span
from memory.people.names import TITLES, with_capitals


class SpanOwners:
    """`spans` are the sure ones of the message `text`."""

    def __init__(self, text: str, spans: Sequence[Span], known: Known) -> None:
        self._text, self._spans, self._known = text, spans, known

    def of(self, span: Span) -> Owner | None:
        """None if it is not the user's, and no word says whose it is."""
        if not span.owner:
            return USER if span.owner is None else None
        before, word, after = span.owner
        role = role_around(before.lower().split(), word, after.lower())
        names = [x for x in self._spans if x.operation == Operation.STATES and _is_a_name(x)]
        if role is None and self._is_a_kind_of_pet(word):
            role = Role("pet")
        if role:
            if span.key == "name":
                return Owner(role=Role(role.term, role.past).wording)
            given = [x for x in names if x.owner and x.owner[1].lower() == word.lower() and not role.plural]
            # Of two sons, the one who was named last before these words.
            nearest = min(given, key=lambda x: (x.start > span.end, abs(x.start - span.start)), default=None)
            return Owner(role.wording, with_capitals(self._words(nearest)) if nearest else "")
        own = (self._words(x) for x in names if word.lower() in self._words(x).lower().split())
        if name := next(own, None) or self._known.named(word):
            return None if span.key == "name" else Owner(name=with_capitals(name))
        if titles := [each for each in before.split() if each.lower() in TITLES]:
            return Owner(name=with_capitals(f"{titles[-1]} {word}"))
        is_owned = not {"my", "our", "the"}.isdisjoint(before.lower().split()[-1:])
        return Owner(thing=word.lower()) if is_owned or not word.istitle() else Owner(name=word)

    def _words(self, span: Span) -> str:
        return self._text[span.start : span.end]

    def _is_a_kind_of_pet(self, word: str) -> bool:
        kinds = [self._words(x) for x in self._spans if are_kin(x.key, "pet_type")]
        kinds += [fact.value for fact in self._known.facts if are_kin(fact.attribute, "pet_type")]
        return any(word.lower() in kind.lower().split() for kind in kinds)


def _is_a_name(span: Span) -> bool:
    is_anothers = span.key == "name" and span.owner is not None
    return is_anothers or span.key.endswith("_name") or bool(role_named(span.key))
