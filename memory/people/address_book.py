"""Fuzzy search over one user's contacts. It finds people; it never merges them."""

import bisect
import functools
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from anyascii import anyascii
from rapidfuzz import process
from rapidfuzz.distance import OSA

from concepts.language.roles import role_named, with_wider
from memhouse.contract.ids import normalise
from memory.people.names import TITLES, Name, nicknamer, parse

# Candidates this close to the best are too close to call.
AMBIGUITY_MARGIN = 0.06

_LEAST_SCORE = 0.5
_NICKNAME = 0.95
_INSIDE_WORD = 0.6
# A word from an email address or an employer's name says less than one from the person's name.
_INDIRECT = 0.75
_MOST_QUERY_WORDS = 12
_LAST_LATIN = "\u024f"
_SEPARATORS = re.compile(r"[\s,.;:()\[\]<>\"/_+@\-\u2010-\u2015]+")
_PHONE = re.compile(r"[\d\s().+/-]+")


class ContactSummary(NamedTuple):
    """All that a search needs of a contact."""

    id: str
    name: str | None
    nicknames: list[str]
    emails: list[str]
    phones: list[str]
    organisation: str | None

    @classmethod
    def of(cls, record: Any) -> "ContactSummary":
        return cls(*(getattr(record, name) for name in cls._fields))

    @property
    def parsed_name(self) -> Name | None:
        return parse(self.name or "")


def digits_of(phone: str) -> str:
    return "".join(str(unicodedata.decimal(character)) for character in phone if character.isdecimal())


def _words(text: str) -> list[str]:
    text = text.casefold()
    if not text.isascii():
        bare = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
        text = "".join(anyascii(c) if c <= _LAST_LATIN else c for c in bare).replace("’", "")
    return [word for word in _SEPARATORS.split(text.replace("'", "")) if word]


class AddressBook:
    def __init__(self, contacts: Iterable[ContactSummary]) -> None:
        self._contacts = {contact.id: contact for contact in contacts}
        self._holders: dict[str, dict[str, float]] = defaultdict(dict)
        self._name_lengths: dict[str, int] = {}
        self._emails: dict[str, list[str]] = defaultdict(list)
        self._phones: list[tuple[str, str]] = []
        for contact in self._contacts.values():
            name = _words(contact.name or "")
            self._name_lengths[contact.id] = len(name)
            mailboxes = [email.partition("@")[0] for email in contact.emails]
            for word in _words(" ".join([contact.organisation or "", *mailboxes])):
                self._holders[word][contact.id] = _INDIRECT
            for word in name + _words(" ".join(contact.nicknames)):
                self._holders[word][contact.id] = 1.0
            for email in contact.emails:
                self._emails[normalise(email)].append(contact.id)
            self._phones += [(digits_of(phone).lstrip("0"), contact.id) for phone in contact.phones]
        self._words = sorted(self._holders)

    def search(self, query: str) -> dict[str, float]:
        """Scores from 0 to 1 by contact id."""
        query = query.strip()
        if "@" in query:
            return self._by_email(normalise(query))
        by_phone = self._by_phone(digits_of(query).lstrip("0")) if _PHONE.fullmatch(query) else {}
        return by_phone or self._by_words(_words(query)[:_MOST_QUERY_WORDS])

    def named(self, name: str) -> list[ContactSummary]:
        """The contacts with that whole name, or else with its words in a name or nickname. No look-alikes."""
        holders = [
            {contact for contact, trust in self._holders.get(word, {}).items() if trust == 1}
            for word in _words(name)
            if word not in TITLES
        ]
        found = [self._contacts[id] for id in sorted(set.intersection(*holders))] if holders else []
        return [contact for contact in found if normalise(contact.name or "") == normalise(name)] or found

    def in_role(self, term: str) -> list[ContactSummary]:
        """The contacts whose name or nickname is this role or a narrower one, as "Dad" is a parent."""
        return [self._contacts[id] for id in sorted(self._by_role.get(term, ()))]

    @functools.cached_property
    def _by_role(self) -> dict[str, set[str]]:
        found = defaultdict(set)
        for contact in self._contacts.values():
            for role in map(role_named, [contact.name or "", *contact.nicknames]):
                for term in with_wider(role.term) if role and not role.past else ():
                    found[term].add(contact.id)
        return dict(found)

    def _by_email(self, query: str) -> dict[str, float]:
        if query in self._emails:
            return dict.fromkeys(self._emails[query], 1.0)
        close = [email for email in self._emails if len(query) > 1 and query in email]
        close += [
            email
            for email, *_ in process.extract(query, list(self._emails), scorer=OSA.distance, score_cutoff=1)
        ]
        return {contact: 0.7 for email in close for contact in self._emails[email]}

    def _by_phone(self, query: str) -> dict[str, float]:
        """Numbers are compared from the end, where no country or trunk prefix is in the way."""
        scores: dict[str, float] = {}
        for digits, contact in self._phones if len(query) >= 3 else ():
            if digits.endswith(query) or (len(digits) >= 7 and query.endswith(digits)):
                score = 1.0 if digits == query else 0.97 if min(len(digits), len(query)) >= 7 else 0.7
                scores[contact] = max(score, scores.get(contact, 0))
        return scores

    def _by_words(self, query: Sequence[str]) -> dict[str, float]:
        query = [word for word in query if word not in TITLES] or query
        totals: dict[str, float] = defaultdict(float)
        for word in query:
            best: dict[str, float] = {}
            for similar, similarity in self._similar(word).items():
                for contact, trust in self._holders[similar].items():
                    best[contact] = max(best.get(contact, 0), similarity * trust)
            for contact, score in best.items():
                totals[contact] += score / len(query)
        # Of two people who match equally, the one with less of their name left over comes first.
        return {
            contact: total * (0.9 + 0.1 * min(1, len(query) / (self._name_lengths[contact] or 1)))
            for contact, total in totals.items()
            if total > _LEAST_SCORE
        }

    def _similar(self, word: str) -> dict[str, float]:
        """Weakest evidence first, so that stronger overwrites it."""
        found: dict[str, float] = {}
        if len(word) >= 4 or not word.isascii():
            found |= {other: _INSIDE_WORD for other in self._words if word in other}
        typos = 0 if len(word) < 3 or word.isdecimal() else 1 if len(word) < 6 else 2
        for other, edits, _ in process.extract(
            word, self._words, scorer=OSA.distance, score_cutoff=typos, limit=None
        ):
            found[other] = 0.95 * (1 - edits / (max(len(word), len(other)) + 2))
        start, end = (bisect.bisect_left(self._words, bound) for bound in (word, word + "\U0010ffff"))
        for other in self._words[start:end]:
            found[other] = max(found.get(other, 0), 0.75 + 0.15 * len(word) / len(other))
        relatives = nicknamer().nicknames_of(word) | nicknamer().canonicals_of(word)
        found |= {other: _NICKNAME for other in relatives if other in self._holders}
        if word in self._holders:
            found[word] = 1.0
        return found
