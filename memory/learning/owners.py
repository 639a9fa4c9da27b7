"""Who is meant by the word that the tagger points at: a role, a name, or a thing."""

from collections.abc import Sequence

from memory.learning.claims import USER, Owner
from memory.learning.kin import are_kin
from memory.learning.known import Known
from memory.learning.tagger.layout import Operation
from memory.learning.tagger.spans import Span
from memory.people.roles import Role, is_pet, role_named

_TITLES = ("dr", "mr", "mrs", "ms", "miss", "prof")


def with_capitals(name: str) -> str:
    return " ".join(word[:1].upper() + word[1:] for word in name.split(" ")) if name.islower() else name


class Owners:
    """`spans` are the sure ones of the message `text`."""

    def __init__(self, text: str, spans: Sequence[Span], known: Known) -> None:
        self._text, self._spans, self._known = text, spans, known

    def of(self, span: Span) -> Owner | None:
        """None if it is not the user's, and no word says whose it is."""
        if not span.owner:
            return USER if span.owner is None else None
        before, word, after = span.owner
        role = _role(before.lower().split(), word, after.lower())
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
        if titles := [each for each in before.split() if each.lower() in _TITLES]:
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
    return (
        span.key.endswith("_name")
        or (span.key == "name" and span.owner is not None)
        or bool(role_named(span.key))
    )


def _role(before: list[str], word: str, after: str) -> Role | None:
    """The longest role that the word is part of: "my business partner", "father-in-law", "ex-wife"."""
    wordings = [word]
    if after.replace("- ", "").startswith("in law"):
        wordings.insert(0, f"{word} in law")
    elif before[-1:] == ["-"] or before[:1] in (["my"], ["our"]) or before[-1:] in (["best"], ["ex"]):
        wordings.insert(0, f"{before[0] if before[-1] == '-' else before[-1]} {word}")
    roles = filter(None, map(role_named, wordings))
    # "My old dog" is still with us.
    return next((role for role in roles if not (role.past and is_pet(role.term))), None)
