"""Memories that are live in the store, but that time or a later memory has overtaken."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime, tzinfo
from typing import Protocol, cast

from concepts.language.doses import DOSED_KEYS, amount_in, dose_in
from concepts.language.sentences import without_remark
from concepts.language.words import singulars, word_set
from memhouse.contract.common import Kind
from memory.prompt.candidate import SAME_OCCASION, Candidate, gist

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
    def __init__(
        self, live: Sequence[Candidate], past: Sequence[Candidate], zone: tzinfo, today: date
    ) -> None:
        self._zone, self._today = zone, today
        self._contacts = [each for each in live if each.kind == Kind.CONTACT]
        dosed = (each for each in live if each.attribute in DOSED_KEYS and not each.title_gist.roles)
        self._doses = [(each, dose) for each in dosed if (dose := dose_in(each.value))]
        by_title: dict[str, list[Candidate]] = defaultdict(list)
        for each in live:
            by_title[each.title].append(each)
        # Each past value that no live one repeats, under one of its terms.
        self._ended: dict[str, list[tuple[Candidate, frozenset[str]]]] = defaultdict(list)
        for each in past:
            if (terms := _telling(each)) and not any(terms <= other.terms for other in by_title[each.title]):
                self._ended[max(terms)].append((each, terms))

    def over_since(self, memory: Candidate) -> date | None:
        """The last day of a plan or a spell that the memory's own words have put in the past."""
        if memory.is_yearly or not (memory.fact or memory.is_note) or not (days := memory.days(self._zone)):
            return None
        last = max(each.last for each in days)
        if last >= self._today or memory.weekdays:
            return None
        if memory.is_note:
            return last if last > memory.written_on(self._zone) else None
        is_plan = any(_PLANS.intersection([word, *singulars(word)]) for word in memory.title_gist.words)
        return last if is_plan or any(each.is_end for each in days) else None

    def has_earlier_dose(self, note: Candidate) -> bool:
        """Whether a short note gives an amount of a medicine that a later fact gives another of."""
        if not (self._doses and note.is_note and (amount := amount_in(note.text))):
            return False
        # The medicine's name may be in a clause of the message that is no longer searched.
        words = {*gist(note.message.text[:1000] if note.message else note.gist.text).words}
        named = [(fact, dose) for fact, dose in self._doses if dose.medicine <= words]
        return bool(named) and all(
            amount != dose.amount and fact.indexed.last_at - note.indexed.last_at > SAME_OCCASION
            for fact, dose in named
        )

    def older_details(self, contact: Candidate) -> dict[str, list[str]]:
        """By list. A contact keeps every number that it is given, though a later one is usually new."""
        fields, restated = vars(contact.record), self._restated(contact)
        if _ANOTHER.search(fields["notes"] or "") and not restated:
            return {}
        older = {}
        for name in ("phones", "emails", "addresses"):
            times = cast(_Contact, contact.record).item_times(name)
            since = max(times.values(), default=contact.indexed.last_at)
            older[name] = [
                item for item, at in times.items() if name in restated or since - at > SAME_OCCASION
            ]
        return {name: items for name, items in older.items() if items}

    def without_older_details(self, note: str) -> str:
        """A note may hold a contact's earlier number beside things that are still true."""
        for memory in self._contacts if _DETAIL.search(note) else ():
            fields = vars(memory.record)
            if any(item in note for item in fields["phones"] + fields["emails"]):
                older = self.older_details(memory)
                for item in (*older.get("phones", ()), *older.get("emails", ())):
                    note = note.replace(item, _OLDER)
        return note

    def _restated(self, contact: Candidate) -> set[str]:
        """The lists that a later contact of the same name gives anew, if nothing tells the two apart."""
        fields = vars(contact.record)
        later = [
            vars(other.record)
            for other in self._contacts
            if other.record.valid_from - contact.indexed.last_at > SAME_OCCASION
            if fields["name"] and vars(other.record)["name"] == fields["name"]
        ]
        return {
            name
            for other in later
            if not any(fields[each] and other[each] and fields[each] != other[each] for each in _TELL_APART)
            for name in ("phones", "emails")
            if other[name]
        }

    def outdated_terms(self, note: Candidate) -> frozenset[str]:
        """The words of a value that has ended or been replaced since this note spoke of it."""
        for memory, terms in (each for term in self._ended.keys() & note.terms for each in self._ended[term]):
            ended = memory.record.valid_to or memory.until
            if not (ended and terms <= note.terms and note.indexed.last_at < ended):
                continue
            # Someone who has left a role is still there, and so is what was said of them otherwise.
            if not (memory.fact and memory.fact.role and memory.title_gist.roles.isdisjoint(note.gist.roles)):
                return terms
        return frozenset()


def _telling(memory: Candidate) -> frozenset[str]:
    terms = gist(without_remark(memory.value[:200])).terms
    return terms if len(terms) <= _MOST_TELLING_TERMS and not all(map(str.isdigit, terms)) else frozenset()
