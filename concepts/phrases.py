"""Putting an English noun phrase into one standard order: owner, adjectives, modifiers, head."""

from collections.abc import Sequence

from concepts.english import english

PREPOSITIONS = frozenset({"of", "for", "at", "in", "on"})
PERIODS = frozenset({"daily", "weekly", "monthly", "annual", "hourly"})
_TRAILING_ADJECTIVES = {
    "favorite",
    "least_favorite",
    "liked",
    "disliked",
    "previous",
    "next",
    "primary",
    *PERIODS,
}
_ATTITUDE_NOUNS = {"like": "liked", "dislike": "disliked"}
_COUNT_WORDS = frozenset({"number", "num", "no", "nr", "n", "nb", "count", "total"})


def mark_count(words: list[str]) -> list[str]:
    """Tell `number of cars` from `car number` while the plural still shows."""
    lexicon = english()
    for at, word in enumerate(words[:-1]):
        counts = words[at + 1] == "of" or (at == 0 and word != "no") or words[:at] == ["user"]
        if word in _COUNT_WORDS and counts and (word != "total" or words[at + 1] == "of"):
            counted = words[at + 2 :] if words[at + 1] == "of" else words[at + 1 :]
            if "my" not in counted[:1] and any(lexicon.singular(w, any_word=True) != w for w in counted):
                return [*words[:at], "count", "of", *counted]
    return words


def standard_order(terms: Sequence[str]) -> list[str]:
    lexicon = english()
    terms = lexicon.rewrite(_turn_round(_without_fillers(terms)))
    if len(terms) < 2:
        return terms
    *body, last = terms
    if body[0] in _ATTITUDE_NOUNS and terms[1] != "to":  # "dislikes_food"
        terms = [_ATTITUDE_NOUNS[body[0]], *terms[1:]]
    elif (
        last in _ATTITUDE_NOUNS
        and "i" not in body
        and body[-1] not in (*lexicon.owners, "and", "not", "look")
        # An unfamiliar word is more likely the one who likes than the kind of thing that is liked.
        and lexicon.knows(body[-1])
    ):
        terms = attach([_ATTITUDE_NOUNS[last]], body, adjectives_only=True)
    elif body[0] == "goal" and last in lexicon.aspects and last not in ("date", "list", "type", "status"):
        terms = [*terms[1:], "goal"]  # "target weight"
    elif last == "no":
        terms = lexicon.rewrite([*body, "number"])
    elif last in _TRAILING_ADJECTIVES:
        terms = lexicon.rewrite(attach([last], body, adjectives_only=True))
    elif (last in lexicon.family or last in lexicon.contexts) and lexicon.aspects.issuperset(body):
        terms = lexicon.rewrite([last, *body])
    if len(terms) > 1 and terms[-1] == "name" and terms[-2] in lexicon.named:
        return terms[:-1]
    return terms


def attach(head: Sequence[str], dependent: Sequence[str], *, adjectives_only: bool = False) -> list[str]:
    """Join `head of dependent`: (previous, number) of (wife, car) is wife previous car number.

    An adjective never crosses an owner, since a wife's previous address is not a previous wife's address.
    """
    lexicon = english()
    adjectives = 0
    while adjectives < len(head) - (not adjectives_only) and head[adjectives] in lexicon.adjectives:
        adjectives += 1
    possible_owners = dependent[:-1] if adjectives_only else dependent
    owned = max((at + 1 for at, term in enumerate(possible_owners) if term in lexicon.owners), default=0)
    return [*dependent[:owned], *head[:adjectives], *dependent[owned:], *head[adjectives:]]


def _without_fillers(terms: Sequence[str]) -> list[str]:
    fillers = english().fillers
    kept = [term for term in terms if term not in fillers]
    if kept[:1] == ["user"]:
        kept = kept[2:] if kept[1:2] == ["profile"] and len(kept) > 2 else kept[1:]
    elif kept[-2:] == ["of", "user"]:
        kept = kept[:-2]
    if kept[:1] == ["go_to"]:
        kept[0] = "favorite"
    # Only here is "a" surely an article, and not as in "vitamin A dose".
    kept = [
        term
        for at, term in enumerate(kept)
        if not (term in ("a", "an") and 0 < at < len(kept) - 1 and kept[at - 1] in PREPOSITIONS)
    ]
    return kept or list(terms)


def _turn_round(terms: list[str]) -> list[str]:
    """`size of my ring` becomes `ring size`, while `peace of mind` stays as it is."""
    lexicon = english()
    for at in range(1, len(terms) - 1):
        if terms[at] in PREPOSITIONS and terms[at - 1] not in lexicon.phrasal_verbs:
            head, dependent = terms[:at], _turn_round(terms[at + 1 :])
            if _can_turn(head, terms[at], dependent):
                owned = max((i + 1 for i, term in enumerate(head[:-1]) if term in lexicon.owners), default=0)
                return [*head[:owned], *attach(head[owned:], dependent)]
            return [*terms[: at + 1], *dependent]
    return terms


def _can_turn(head: list[str], preposition: str, dependent: list[str]) -> bool:
    """Titles and idioms would become unreadable, so an unfamiliar head stays in front of its `of`."""
    lexicon = english()
    if dependent[-1] in lexicon.contexts or (preposition == "of" and dependent[-1] in lexicon.owners):
        return True
    if PREPOSITIONS.intersection(dependent) or (head[-1].endswith("ed") and head[-1] not in lexicon.aspects):
        return False
    if head[-1] in lexicon.aspects:
        return True
    return len(dependent) <= 2 and preposition != "on" and (preposition != "of" or lexicon.knows(head[-1]))
