"""Memories that are live in the store, but that time or a later memory has overtaken."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime, tzinfo
from typing import Protocol, cast

from concepts.prose.words import word_set
from memhouse.results import Kind
from memory.prompt.cards import SAME_OCCASION, Card, day_in, gist
from memory.prompt.shelves import Standing

_DOSED = word_set("medication medication_dosage supplement")
_DOSE = re.compile(r"(\d+(?:[.,]\d+)?) ?(?:mg|mcg|µg|g|ml|iu|units?)\b", re.IGNORECASE)
_TIMES_OF_DAY = word_set("morning evening night bedtime noon am pm breakfast lunch dinner weekdays weekends")
_PLANS = word_set(
    "appointment meeting deadline event trip visit reservation booking reminder plan interview flight exam"
)
# A value that is longer than this says too much to be known again by its words.
_MOST_TELLING_TERMS = 3
_TELL_APART = ("nicknames", "organisation", "birthday")
_ANOTHER = re.compile(r"\b(?:also|second|another|other|work|office|home|both|too)\b", re.IGNORECASE)
_DETAIL = re.compile(r"\d{3}|@")
_OLDER = "[since changed]"


class _Contact(Protocol):
    def item_times(self, field: str) -> dict[str, datetime]: ...


class Ageing:
    def __init__(self, standing: Standing) -> None:
        self._standing = standing
        self._zone: tzinfo = standing.zone
        self._today = day_in(standing.now, standing.zone)
        self._redosed = _redosed(standing.live)

    def over_since(self, card: Card) -> date | None:
        """The last day of a plan or a spell that the memory's own words have put in the past."""
        if card.is_yearly or not (card.fact or card.is_note) or not (days := card.days(self._zone)):
            return None
        last = max(each.last for each in days)
        if last >= self._today or card.weekdays:
            return None
        if card.is_note:
            return last if last > card.written_on(self._zone) else None
        is_plan = not _PLANS.isdisjoint(word.removesuffix("s") for word in card.title_gist.words)
        return last if is_plan or any(each.is_end for each in days) else None

    def is_overtaken(self, card: Card) -> bool:
        return card.id in self._redosed

    def older_details(self, contact: Card) -> dict[str, list[str]]:
        """By list. A contact keeps every number that it is given, though a later one is usually new."""
        fields, restated = vars(contact.record), self._restated(contact)
        if _ANOTHER.search(fields["notes"] or "") and not restated:
            return {}
        older = {}
        for name in ("phones", "emails", "addresses"):
            times = cast(_Contact, contact.record).item_times(name)
            since = max(times.values(), default=contact.memory.last_at)
            older[name] = [
                item for item, at in times.items() if name in restated or since - at > SAME_OCCASION
            ]
        return {name: items for name, items in older.items() if items}

    def without_older_details(self, note: str) -> str:
        """A note may hold a contact's earlier number beside things that are still true."""
        for card in self._standing.live if _DETAIL.search(note) else ():
            fields = vars(card.record)
            if card.kind == Kind.CONTACT and any(
                item in note for item in fields["phones"] + fields["emails"]
            ):
                older = self.older_details(card)
                for item in (*older.get("phones", ()), *older.get("emails", ())):
                    note = note.replace(item, _OLDER)
        return note

    def _restated(self, contact: Card) -> set[str]:
        """The lists that a later contact of the same name gives anew, if nothing tells the two apart."""
        fields = vars(contact.record)
        later = [
            vars(other.record)
            for other in self._standing.live
            if other.kind == contact.kind and other.record.valid_from - contact.memory.last_at > SAME_OCCASION
            if fields["name"] and vars(other.record)["name"] == fields["name"]
        ]
        return {
            name
            for other in later
            if not any(fields[each] and other[each] and fields[each] != other[each] for each in _TELL_APART)
            for name in ("phones", "emails")
            if other[name]
        }

    def outdated_terms(self, note: Card) -> frozenset[str]:
        """The words of a value that has ended or been replaced since this note spoke of it."""
        for card in self._standing.past:
            ended = card.record.valid_to or (card.fact and card.fact.until)
            terms = _telling(card)
            if not (ended and terms and terms <= note.terms and note.memory.last_at < ended):
                continue
            # Someone who has left a role is still there, and so is what was said of them otherwise.
            if card.fact and card.fact.role and card.title_gist.roles.isdisjoint(note.gist.roles):
                continue
            if not any(terms <= live.terms for live in self._standing.live if live.title == card.title):
                return terms
        return self._outdated_dose(note)

    def _outdated_dose(self, note: Card) -> frozenset[str]:
        if not (dose := _DOSE.search(note.text)):
            return frozenset()
        # The medicine's name may be in a clause of the message that is no longer searched.
        words = gist(vars(note.record).get("text", "")[:1000]).words
        later = [
            card
            for card in self._standing.live
            if card.attribute in _DOSED and _medicine(card) in words and _DOSE.search(card.value)
            if card.memory.last_at - note.memory.last_at > SAME_OCCASION
        ]
        is_changed = later and not any(dose[1] in _DOSE.findall(card.value) for card in later)
        return frozenset([dose[1]] if is_changed else ())


def _telling(card: Card) -> frozenset[str]:
    terms = gist(re.split(r"[,;(]", card.value[:200])[0]).terms
    return terms if len(terms) <= _MOST_TELLING_TERMS and not all(map(str.isdigit, terms)) else frozenset()


def _redosed(live: Sequence[Card]) -> set[str]:
    """Medicines coexist, but a later dose of one replaces the earlier, unless it is for other hours."""
    doses: dict[tuple[str, str], list[Card]] = defaultdict(list)
    for card in live:
        if card.attribute in _DOSED and _DOSE.search(card.value):
            doses[card.title, _medicine(card)].append(card)
    return {
        earlier.id
        for cards in doses.values()
        for earlier in cards
        if (later := max(cards, key=lambda card: card.memory.last_at)).memory.last_at - earlier.memory.last_at
        > SAME_OCCASION
        and not (_hours(earlier) and _hours(later) and _hours(earlier) != _hours(later))
    }


def _medicine(card: Card) -> str:
    words = gist(_DOSE.sub("", card.value[:200])).words
    return next((word for word in words if word.isalpha() and len(word) > 3), "")


def _hours(card: Card) -> frozenset[str]:
    return _TIMES_OF_DAY.intersection(card.gist.words)
