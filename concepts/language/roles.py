"""The roles that people and pets have in a user's life, as keys and as running text name them.

`data/roles.yaml` lists them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from concepts.english import english
from concepts.language.words import Phrases, plural, word_set, words_of
from concepts.shipped import role_file
from concepts.spelling import POSSESSIVE, split
from concepts.tenses import PREVIOUS

_FILLERS = word_set(f"my our the user current new {POSSESSIVE}")
_MOST_WORDS = 6
# These may follow the role that a label gives: "dentist name", "boss at Oakline".
_AFTER_A_ROLE = word_set("name names at from in since for")


@dataclass(frozen=True)
class Role:
    """`term` is in the matcher's spelling, such as `best_friend`. With `past`, it means earlier holders."""

    term: str
    past: bool = False
    plural: bool = False

    @property
    def key(self) -> str:
        return f"{PREVIOUS}_{self.term}" if self.past else self.term

    @property
    def wording(self) -> str:
        words = (plural(self.term) if self.plural else self.term).replace("_", " ")
        return f"former {words}" if self.past else words


@cache
def listed(name: str) -> frozenset[str]:
    """One of the file's lists of words."""
    return word_set(role_file().get(name) or role_file()["prose"][name])


# What a role is, and how two stand to each other.


def is_role(term: str) -> bool:
    """A listed role, or a narrower one such as `piano_teacher` or `older_sister`."""
    lexicon = english()
    if term in lexicon.owners:
        return term not in listed("impersonal")
    first, _, head = term.partition("_")
    if head in lexicon.family and head not in listed("heads"):
        return first in listed("by_age")
    is_modifier = is_pet(first) or (first.isalpha() and first not in lexicon.qualifiers and first != "count")
    return is_modifier and (head in listed("heads") or (head in lexicon.owners and is_role(head)))


@cache
def _wider() -> dict[str, str]:
    return {role: wider for wider, roles in role_file()["kinds"].items() for role in roles.split()}


def with_wider(term: str) -> list[str]:
    """The role, then each that takes it in: wife, spouse, partner."""
    first, _, head = term.partition("_")
    wider = head if first in listed("by_age") and head else _wider().get(term)
    return [term, *with_wider(wider)] if wider else [term]


def is_pet(term: str) -> bool:
    return "pet" in with_wider(term)


def is_family(term: str) -> bool:
    """A relative, a friend or a pet, as against someone known by their work."""
    return not english().family.isdisjoint(with_wider(term))


def is_kin(term: str) -> bool:
    """A relative or a pet."""
    return is_family(term) and with_wider(term)[-1] not in listed("acquaintances")


def is_shared(term: str) -> bool:
    """Whether several may hold it at once."""
    return term in listed("shared") or is_pet(term)


def can_pass_on(term: str) -> bool:
    """Whether a new holder replaces the earlier one. Among relatives, only a partner is replaced."""
    return not is_shared(term) and (not is_kin(term) or "partner" in with_wider(term))


def go_together(a: str, b: str) -> bool:
    """Whether one name in both roles is surely one person. A brother Sam need not be the dentist Sam."""
    if a in with_wider(b) or b in with_wider(a):
        return True
    if is_pet(a) or is_pet(b):
        return False
    # A girlfriend becomes a wife, and a baby a son.
    kinds = {with_wider(term)[-1] if term in _wider() else term for term in (a, b)}
    is_alike = kinds in ({"partner"}, {"child"}) and {a, b} != {"son", "daughter"}
    return is_alike or not listed("second_roles").isdisjoint((a, b))


# Words that are a role and nothing else, as in a key.


def role_in(words: Sequence[str]) -> Role | None:
    """The role that these English words name, with nothing left over: `my wife`, `old boss`, `the kids`."""
    lexicon = english()
    content = [word for word in words if word not in _FILLERS]
    if not 0 < len(content) <= _MOST_WORDS:
        return None
    singular = [lexicon.singular(word) for word in content]
    terms = lexicon.rewrite(singular)
    past = terms[0] == PREVIOUS
    term = "_".join(terms[past:])
    return Role(term, past, plural=singular != content) if is_role(term) else None


def role_named(text: str) -> Role | None:
    return role_in(split(text))


# Running text.


@cache
def _phrases() -> Phrases[str]:
    """Each phrase with its roles, of which the first counts."""
    data = role_file()
    phrases: Phrases[str] = Phrases()
    for role, others in data["prose"]["words"].items():
        phrases.add(f"{role} {others}", role)
    for role in sorted(english().owners - listed("impersonal")):
        synonyms = data["synonyms"].get(role, "").replace(" ", "_").split(",_")
        phrases.add(" ".join({role, *synonyms} - listed("unread")), role)
    return phrases


def roles_in_prose(words: Sequence[str]) -> list[tuple[int, int, str]]:
    """Each role with its start and end. "Mother in law" names no mother."""
    found: list[tuple[int, int, str]] = []
    for start, end, (role, *_) in _phrases().find(words):
        if not found or start >= found[-1][1]:
            found.append((start, end, role))
    return found


@lru_cache(4096)
def role_of_label(text: str) -> str | None:
    """The role that a title or a remark begins with, unless it goes on to name something of theirs."""
    words = [word for word in words_of(text[:80]) if word not in ("my", "our", "the", "new", "her", "his")]
    for start, end, role in roles_in_prose(words)[:1]:
        # A "piano teacher" is a teacher, but "Jo's teacher" is not the user's, and a "favorite bird" no pet.
        is_narrowed = start == 1 and "'" not in text.partition(" ")[0] and role not in listed("if_known")
        if (start == 0 or is_narrowed) and (end == len(words) or words[end] in _AFTER_A_ROLE):
            return role
    return None


def role_around(before: list[str], word: str, after: str) -> Role | None:
    """The longest role that the word is part of: "my business partner", "father-in-law", "ex-wife"."""
    wordings = [word]
    if after.replace("- ", "").startswith("in law"):
        wordings.insert(0, f"{word} in law")
    elif before[-1:] == ["-"] or before[:1] in (["my"], ["our"]) or before[-1:] in (["best"], ["ex"]):
        wordings.insert(0, f"{before[0] if before[-1] == '-' else before[-1]} {word}")
    roles = filter(None, map(role_named, wordings))
    # "My old dog" is still with us.
    return next((role for role in roles if not (role.past and is_pet(role.term))), None)


@cache
def meant_by(role: str) -> frozenset[str]:
    """The roles under which someone may be stored whom running text calls by this one."""
    narrower = listed("family") if role == "family" else (r for r in _wider() if role in with_wider(r))
    return frozenset([role, *narrower]) | listed("stand_ins").intersection(with_wider(role))
