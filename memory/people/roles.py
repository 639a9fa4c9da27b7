"""The roles that people and pets have in a user's life, and which of them take in others. Pure functions."""

from collections.abc import Sequence
from dataclasses import dataclass

from concepts.english import english
from concepts.spelling import POSSESSIVE, split
from concepts.tenses import PREVIOUS

_KINDS = {
    "partner": "spouse girlfriend boyfriend fiance fiancee",
    "spouse": "wife husband",
    "parent": "mother father",
    "child": "son daughter baby toddler",
    "sibling": "sister brother twin",
    "grandparent": "grandmother grandfather",
    "grandchild": "grandson granddaughter",
    "stepchild": "stepson stepdaughter",
    "godchild": "godson goddaughter",
    "in_law": "mother_in_law father_in_law sister_in_law brother_in_law son_in_law daughter_in_law",
    "friend": "best_friend",
    "pet": "dog cat hamster rabbit parrot bird horse turtle tortoise goldfish guinea_pig ferret snake lizard",
    "dog": "puppy",
    "cat": "kitten",
}
_WIDER = {role: wider for wider, roles in _KINDS.items() for role in roles.split()}
# Nobody has two of these under one first name without being one person.
_ALIKE = {"girlfriend": "partner", "boyfriend": "partner", "fiance": "partner", "fiancee": "partner"}
_ALIKE |= {"wife": "partner", "husband": "partner", "spouse": "partner"}
_ALIKE |= {"son": "child", "daughter": "child", "baby": "child", "toddler": "child"}
# These are given to someone who is already known in another role.
_SECOND_ROLES = frozenset({"emergency_contact", "caregiver"})
# In a key, these more often name a program or a machine.
_NOT_ROLES = frozenset({"assistant", "host", "customer", "employee"})
_AFTER_A_MODIFIER = frozenset({"lead", "leader", "director", "agent", "partner", "buddy", "nurse"})
_BY_AGE = frozenset({"older", "elder", "younger", "oldest", "eldest", "youngest", "big", "little", "middle"})
_FILLERS = frozenset({"my", "our", "the", "user", "current", "new", POSSESSIVE})
_MOST_WORDS = 6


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
        words = self.term.replace("_", " ")
        if self.plural:
            words = words.replace("child", "children") if words.endswith("child") else f"{words}s"
        return f"former {words}" if self.past else words


def is_role(term: str) -> bool:
    """One of the matcher's owners, or a narrower one such as `piano_teacher` or `older_sister`."""
    lexicon = english()
    if term in lexicon.owners:
        return term not in _NOT_ROLES
    first, _, head = term.partition("_")
    if head in lexicon.family - _AFTER_A_MODIFIER:
        return first in _BY_AGE
    is_modifier = is_pet(first) or (first.isalpha() and first not in lexicon.qualifiers and first != "count")
    return is_modifier and (head in _AFTER_A_MODIFIER or (head in lexicon.owners and head not in _NOT_ROLES))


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


def with_wider(term: str) -> list[str]:
    """The role, then each that takes it in: wife, spouse, partner."""
    first, _, head = term.partition("_")
    wider = head if first in _BY_AGE and head else _WIDER.get(term)
    return [term, *with_wider(wider)] if wider else [term]


def is_pet(term: str) -> bool:
    return "pet" in with_wider(term)


def is_family(term: str) -> bool:
    """A relative, a friend or a pet, as against someone known by their work."""
    return not english().family.isdisjoint(with_wider(term))


def go_together(a: str, b: str) -> bool:
    """Whether one name in both roles is surely one person. A brother Sam need not be the dentist Sam."""
    if a in with_wider(b) or b in with_wider(a):
        return True
    if is_pet(a) or is_pet(b):
        return False
    is_alike = _ALIKE.get(a, a) == _ALIKE.get(b, b) and {a, b} != {"son", "daughter"}
    return is_alike or not _SECOND_ROLES.isdisjoint((a, b))
