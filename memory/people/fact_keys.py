"""Whom a fact's key speaks of, by a name or by a role, and what it says of them. Pure functions."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from concepts.english import english
from concepts.key_terms import MOST_WORDS, read
from concepts.language import roles
from concepts.language.roles import Role
from concepts.matcher import Match
from concepts.spelling import POSSESSIVE, plain, split
from concepts.tenses import PREVIOUS
from concepts.values import ValueType
from memhouse.contract.common import Rule
from memory.people import names
from memory.people.names import Name
from memory.people.resolver import People

Resolve = Callable[[str], Match]

# A name is swapped for this role before the key is matched, so names and roles give one attribute.
_STAND_IN = "cousin"
_LEADS = frozenset({"my", "our", "the", "user", "of", "for", "is", "was", "what", "where", "when", "who"})
# What only someone alive has. After these, a bare word that is no ordinary one is a name.
_PERSONAL = frozenset({"birthday", "employer", "occupation", "likes", "dislikes", "breed", "spouse_name"})
_CONTACT_DETAILS = frozenset({"phone", "email", "address", "work_phone", "work_email", "mobile_phone"})
# A doctor's appointment and Mother's Day are the user's own.
_OCCASIONS = frozenset(
    {"appointment", "visit", "checkup", "day", "meeting", "lesson", "session", "bill", "fee"}
)


@dataclass(frozen=True)
class ParsedKey:
    """With a `name` or a `role`, `match.key` is the attribute alone."""

    match: Match
    name: Name | None = None
    role: Role | None = None
    # The role that the key's value is given, as in `wife: Noor`.
    gives: str | None = None
    # Where it is filed if its role has no one holder. Without this, several holders make it ambiguous.
    otherwise: Match | None = None

    @property
    def is_about_someone(self) -> bool:
        return bool(self.name or self.role)


def parse_key(key: str, resolve: Resolve, people: People | None = None) -> ParsedKey:
    """A word that is no sure name counts as one if one of `people` is known by it."""
    words = _words(key)
    if 1 < len(words) <= MOST_WORDS and (named := _NameFinder(key, words, resolve, people).find()):
        return named
    whole = resolve(key)
    if len(words) > MOST_WORDS:
        return ParsedKey(whole)
    return _by_role(whole, words) or _by_owner(whole, key) or ParsedKey(whole)


def unusual_words(key: str) -> list[str]:
    """The words that may turn out to be someone's name."""
    words = _words(key)
    if not 1 < len(words) <= MOST_WORDS:
        return []
    return [plain(w) for w in words if w[0].isalpha() and (not english().knows(w) or names.is_given_name(w))]


def _words(key: str) -> list[str]:
    words = split(key)
    # In "noor_s_birthday" the s has lost its apostrophe. In "size S shirt" it never had one.
    if len(words) > 2 and words[1] == "s" and words[0] not in english().aspects:
        words[1] = POSSESSIVE
    return words[2:] if words[:2] == ["user", POSSESSIVE] and words[2:] else words


def _by_role(whole: Match, words: list[str]) -> ParsedKey | None:
    # The table has one concept for all the children's ages, which takes in "my child's age" too.
    if whole.key == "children_ages" and POSSESSIVE in words and not _is_plural(words, "child"):
        age = replace(whole, key="age", rule=Rule.SUPERSEDE, value_type=ValueType.QUANTITY, matched=False)
        return ParsedKey(replace(age, how="qualified"), role=Role("child"), otherwise=whole)
    parts = whole.key.replace(POSSESSIVE, "").split("_")
    past = parts[0] == PREVIOUS
    end = next((n for n in range(min(len(parts), 4), past, -1) if roles.is_role("_".join(parts[past:n]))), 0)
    term, attribute = "_".join(parts[past:end]), "_".join(parts[end:])
    if not end or (past and not attribute):
        return None
    if attribute in ("", "name") and not past:
        return ParsedKey(
            whole, gives=next((t for t in read(words).terms if term in roles.with_wider(t)), term)
        )
    is_owned = POSSESSIVE in words
    role = Role(term, past, _is_plural(words, term))
    match = replace(whole, key=attribute, matched=False, owner=None)
    if whole.matched:
        is_breed = roles.is_pet(term) and attribute == "breed"
        return ParsedKey(match, role=role, otherwise=whole) if is_breed else None
    if parts[-1] in _OCCASIONS and (not roles.is_family(term) or attribute == "day"):
        return None
    is_theirs = attribute in _PERSONAL | _CONTACT_DETAILS or (
        roles.is_family(term) and whole.how == "qualified"
    )
    if is_owned or is_theirs:
        return ParsedKey(match, role=role)
    is_generic = term in roles.listed("generic") | roles.listed("loose")
    return ParsedKey(match, role=role, otherwise=whole) if roles.is_family(term) and not is_generic else None


def _by_owner(whole: Match, key: str) -> ParsedKey | None:
    """A name that the matcher is sure of, though nobody is known by it."""
    if not whole.owner or whole.owner in english().owners or roles.role_in(whole.owner.split("_")):
        return None
    words = whole.owner.split("_")
    name = names.name_of(words, _as_written(key, words))
    return ParsedKey(replace(whole, key=whole.attribute, owner=None), name) if name else None


def _is_plural(words: list[str], term: str) -> bool:
    """Whether all of the role's holders are meant. "Dads birthday" has only lost its apostrophe."""
    for word, following in zip(words, [*words[1:], ""], strict=True):
        role = roles.role_in([word])
        if role and role.term == term:
            return role.plural and (following == POSSESSIVE or not word.endswith("s"))
    return False


class _NameFinder:
    """Looks for a name in one key."""

    def __init__(self, key: str, words: list[str], resolve: Resolve, people: People | None) -> None:
        self._key = key
        self._words = words
        self._resolve = resolve
        self._people = people

    def find(self) -> ParsedKey | None:
        if POSSESSIVE in self._words:
            return self._with_possessive(self._words.index(POSSESSIVE))
        return next(filter(None, map(self._bare, range(len(self._words)))), None)

    def _with_possessive(self, end: int) -> ParsedKey | None:
        words = self._words
        start = max((at + 1 for at in range(end - 1) if words[at] in _LEADS), default=0)
        # "Kitty" is a cat, unless someone has that name.
        whole_role = roles.role_in(words[start:end])
        # And "Oma Hilde" is all name, if she is known by it.
        is_whole = whole_role or self._is_known(self._name(start, end))
        first, role = (start, None) if is_whole else next(self._roles_before(start, end), (start, None))
        name = self._name(first, end)
        if name is None or (whole_role and not (end - start == 1 and self._is_known(name))):
            return None
        lexicon, word = english(), name.words[0]
        if self._is_known(name) or name.title:
            return self._read(start, end + 1, name, role)
        if any(lexicon.knows(w) and not (names.is_given_name(w) or self._is_capital(w)) for w in name.words):
            return None
        if names.is_only_a_name(word):
            # A mistyped role is no name.
            is_plain = not (role or names.is_given_name(word) or self._is_capital(word))
            is_typo = is_plain and _by_role(self._resolve(self._key), words)
            return None if is_typo else self._read(start, end + 1, name, role)
        if lexicon.knows(word) or not self._is_capital(word):
            return None
        parsed = self._read(start, end + 1, name, role)
        # The first word of a key may have its capital for that reason alone: "Kiln's temperature".
        return (
            parsed if parsed and (first or len(name.words) > 1 or parsed.match.how == "qualified") else None
        )

    def _roles_before(self, start: int, end: int) -> Iterator[tuple[int, Role]]:
        """Each way to read the words as a role and then a name, as in "son Theo"."""
        for first in range(end - 1, start, -1):
            role = roles.role_in(self._words[start:first])
            if role and self._words[first - 1] not in names.TITLES:
                yield first, role

    def _bare(self, first: int) -> ParsedKey | None:
        words, lexicon = self._words, english()
        word = words[first]
        has_title = word in names.TITLES and first + 2 < len(words)
        if not (has_title or (word[0].isalpha() and (not lexicon.knows(word) or names.is_given_name(word)))):
            return None
        end = first + 1 + has_title
        while end < len(words) - 1 and self._is_capital(words[end]) and not lexicon.knows(words[end]):
            end += 1
        role = roles.role_in(words[:first])
        start = 0 if role else first
        longest = min(len(words) - (start == 0), first + names.MOST_WORDS)
        for stop in range(longest, end - 1, -1):
            if (name := self._known(first, stop)) and (parsed := self._read(start, stop, name, role)):
                return parsed if self._may_be_meant(name, parsed.match) else None
        name = self._name(first, end)
        is_led = not start or words[start - 1] in _LEADS
        if name is None or not is_led or not names.is_only_a_name(name.words[0]):
            return None
        parsed = self._read(start, end, name, role)
        if parsed is None or not _is_personal(name, parsed.match.key):
            return None
        # In "Frau Geburtstag", the matcher has a better reading of the word.
        whole = self._resolve(self._key)
        return parsed if name.words[0] in whole.key and not whole.matched else None

    def _known(self, first: int, end: int) -> Name | None:
        name = self._name(first, end)
        if name is None or self._is_known(name):
            return name
        # "Noors birthday"
        shorter = names.parse(name.text[:-1]) if name.words[-1].endswith("s") else None
        return shorter if not names.is_given_name(name.words[-1]) and self._is_known(shorter) else None

    def _is_known(self, name: Name | None) -> bool:
        return bool(name and self._people and self._people.named(name))

    def _may_be_meant(self, name: Name, attribute: Match) -> bool:
        """With a dog called Max, "max weight" is still a limit."""
        word = name.words[0]
        if len(name.words) > 1 or name.title or attribute.key in _PERSONAL:
            return True
        if english().knows(word):
            return False
        return names.is_only_a_name(word) or self._is_capital(word) or attribute.how == "qualified"

    def _read(self, start: int, end: int, name: Name, role: Role | None) -> ParsedKey | None:
        before, after = self._words[:start], self._words[end:]
        owner = f"{_STAND_IN}'s" if self._words[end - 1] == POSSESSIVE else _STAND_IN
        if before and before[-1] not in ("my", "our", "the"):
            owner = f"my {owner}"
        match = self._resolve(" ".join([*before, owner, *after]).replace(f" {POSSESSIVE}", POSSESSIVE))
        stand_in, _, attribute = match.key.partition("_")
        if stand_in != _STAND_IN or not attribute or not (before or after):
            return None
        if match.matched:  # The stand-in's own concept.
            if after != ["name"]:
                return None
            match = replace(match, rule=Rule.SUPERSEDE, how="qualified", nearest=None)
        rule = Rule.COEXIST if attribute == "breed" else match.rule
        return ParsedKey(replace(match, key=attribute, rule=rule, matched=False, owner=None), name, role)

    def _name(self, first: int, end: int) -> Name | None:
        words = self._words[first:end]
        if not words or not all(word[0].isalpha() for word in words):
            return None
        return names.name_of(words, _as_written(self._key, words))

    def _is_capital(self, word: str) -> bool:
        return _as_written(self._key, [word]).istitle()


def _as_written(key: str, words: Sequence[str]) -> str:
    found = re.search(r"(?<![^\W_])" + r"[\W_]*".join(map(re.escape, words)), key, re.IGNORECASE)
    return found[0].replace("_", " ") if found else " ".join(words)


def _is_personal(name: Name, attribute: str) -> bool:
    return attribute in _PERSONAL or (attribute == "age" and not english().knows(name.words[0]))
