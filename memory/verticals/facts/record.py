"""A fact as it is stored."""

import json
from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime
from typing import Annotated, Any, ClassVar, Self

from pydantic import StringConstraints, TypeAdapter, field_validator
from redis_om import Field

from concepts.matcher import Match
from concepts.personal import is_catch_all
from concepts.table import ConceptTable
from concepts.values import Comparison, ValueType, buckets, combine, compare
from memhouse.contract.common import Kind, Rule, State, Vertical
from memhouse.contract.fields import Key, Scalar, Value
from memory.core.keys import UserKeys
from memory.core.record import Record, Timestamp, slot, within
from memory.core.searchable import Searchable
from memory.people.lookups import hashed

UNMATCHED = "unmatched|"
# The field of a user's notes that says under which table and version their facts were filed.
FILED_UNDER = "table"

Link = Annotated[str, StringConstraints(pattern=r"^[a-z]+\|([0-9a-f]{16}\|)?$")]

# Raise it with any change to how people are found in keys and values, or to a fact's links.
_FILING_VERSION = 3
_VALUE: TypeAdapter[Scalar] = TypeAdapter(Value)


class FactRecord(Record, index=True):
    vertical: ClassVar[Vertical] = Vertical.FACTS
    kind: ClassVar[Kind | None] = Kind.FACT

    # What the user wrote. The value is JSON text, because Redis's JSON would round large integers.
    written_key: Key
    value_json: str
    chosen_rule: Rule | None = None

    # What the concept table made of it. `label` is the canonical key; redis-om has taken the name `key`.
    label: str
    rule: Rule
    fades: bool
    matched: bool
    nearest: str | None = None
    nearest_score: float = 0.0

    # Whose fact it is. `person` is the same for all of one person's facts, and None for the user's own.
    person: str | None = None
    person_name: str | None = None
    # The role that they hold, in words. For a person with no name, it is all that is known of them.
    person_role: str | None = None
    # `label` without its person.
    attribute: str | None = None
    # A fact such as `wife: Noor` gives this role to its holders, who are names by `person`.
    role: str | None = None
    holders: dict[str, str] = Field(default_factory=dict)

    # Its further lookups, which `Filer` gives it. None in format 1, until the record is filed anew.
    links: list[Link] | None = None
    # Its key in format 1, if that would no longer lead to it.
    former_key: str | None = None

    # A record stays live in the store while the clock ends or suspends it. `as_at` says how it stands.
    until: Timestamp | None = None
    # It was stated with its `until`, so it lies over the key's lasting value and does not replace it.
    interim: bool = False
    # The last `until` of the values that lie over it.
    suspended_until: Timestamp | None = None
    # Its writer asked to keep several values, so the key is a list for as long as this one is live.
    kept: bool = False
    # It ended with all of its key's values, which takes in those that the house learns of later.
    ended_all: bool = False
    # It was stated as a past value, so its times say when that was said, and not when it was true.
    undated: bool = False
    # False before format 3, when a new dose of a medicine did not end the old one.
    dose_settled: bool = False

    # How sure the learner was. None for what a call or the owner stated.
    confidence: float | None = None
    # It was learned, but today's learner would not draw it from its message.
    doubted: bool = False

    @field_validator("value_json")
    @classmethod
    def _is_a_value(cls, text: str) -> str:
        _VALUE.validate_python(json.loads(text))
        return text

    @property
    def value(self) -> Scalar:
        value: Scalar = json.loads(self.value_json)
        return value

    def holds_at(self, now: datetime) -> bool:
        """Whether it is live at `now`, by the clock as well as in the store."""
        return self.is_live and not self._is_over_at(now) and not self.is_suspended_at(now)

    def is_suspended_at(self, now: datetime) -> bool:
        waits = self.suspended_until is not None and now < self.suspended_until
        return waits and self.is_live and not self._is_over_at(now)

    @property
    def has_expired(self) -> bool:
        """Whether its `until` ended it, and no write."""
        return self.state == State.ENDED and self.until is not None and self.valid_to == self.until

    def as_at(self, moment: datetime) -> Self:
        """Ended if its `until` has come by then, and live if it has not."""
        if self.is_live and self._is_over_at(moment):
            return self.but(state=State.ENDED, valid_to=self.until, suspended_until=None)
        if self.has_expired and not self._is_over_at(moment):
            return self.but(state=State.LIVE, valid_to=None)
        return self

    def _is_over_at(self, moment: datetime) -> bool:
        return self.until is not None and self.until <= moment

    def lookups(self) -> set[str]:
        found = super().lookups() | {within(self.project, prefix) for prefix in self._own_lookups()}
        return found if self.matched or self.state == State.CORRECTED else found | {UNMATCHED}

    def prefixes(self) -> set[str]:
        """Those by which a `FactStore` finds it."""
        return self._own_lookups() | {slot(self.label)}

    def _own_lookups(self) -> set[str]:
        found = {slot(self.label, self.is_live), *(self.links or ())}
        is_turn = self.state == State.ENDED and (self.until or self.ended_all)
        return found | {turns_lookup(self.label)} if is_turn else found

    @property
    def overriding_key(self) -> str | None:
        """The key under which a project's values take the place of the general ones."""
        return None if is_catch_all(self.label) else self.label

    def searchable(self) -> Searchable:
        return replace(super().searchable(), key=self.overriding_key)

    def search_text(self) -> str:
        value = self.value
        text = ("yes" if value else "no") if isinstance(value, bool) else value
        return f"{self.wording}: {text}"

    @property
    def wording(self) -> str:
        if self.role and not self.label.startswith(self.role):
            return f"{self.role.replace('_', ' ')}'s name"
        if not self.attribute:
            return self.label.replace("_", " ")
        owner = " ".join(filter(None, [self.person_role, self.person_name]))
        is_plural = owner.endswith("s") and not (self.person_name or owner.endswith("ss"))
        return owner + ("' " if is_plural else "'s ") + self.attribute.replace("_", " ")

    def refined_by(self, other: Self) -> Self:
        return self.but(value_json=other.value_json)

    def confirmed_by(self, other: Self) -> Self:
        last = other if other.created_at >= self.created_at else self
        return super().confirmed_by(other).but(confidence=last.confidence, doubted=last.doubted)

    def shown(self) -> dict[str, Any]:
        return self.shown_at(datetime.now(UTC))

    def shown_at(self, now: datetime) -> dict[str, Any]:
        fields = {**Record.shown(self.as_at(now)), "key": self.label, "value": self.value}
        fields |= {
            "about": self.person_name or self.person_role,
            "attribute": self.attribute or self.label,
            "wording": self.wording,
        }
        if self.is_suspended_at(now):
            return {**fields, "state": State.SUSPENDED}
        return {**fields, "suspended_until": None}

    def exported(self) -> dict[str, Any]:
        """As it stands by the clock, like any read."""
        now = datetime.now(UTC)
        fields = Record.exported(self.as_at(now))
        return fields | (
            {"state": State.SUSPENDED.value} if self.is_suspended_at(now) else {"suspended_until": None}
        )

    @classmethod
    def from_export(cls, exported: Mapping[str, Any], owner: str, now: datetime) -> Self:
        record = super().from_export(exported, owner, now)
        return record.but(state=State.LIVE) if record.state == State.SUSPENDED else record


def filing_note(keys: UserKeys, table: ConceptTable) -> tuple[str, str, str]:
    """The hash, field and value that mark a user's facts as filed. With another value they are filed anew."""
    return keys.notes(Vertical.FACTS), FILED_UNDER, f"{_FILING_VERSION}:{table.fingerprint}"


def former_lookup(key: str) -> str:
    """The facts that had this key in format 1, and that it would no longer lead to."""
    return hashed("former", key)


def turns_lookup(label: str) -> str:
    """What in a key's history bears on any late statement: spells, and ends of all values."""
    return hashed("turns", label)


def value_lookups(match: Match, value: Scalar) -> list[str]:
    """Between them, these find each of a list's values that may agree with this one."""
    found = buckets(value, match.value_type)
    # Any text has itself as its truth, which adds nothing.
    own = {("truth", each) for each in found if isinstance(each, str)}
    return sorted(hashed("value", match.key, repr(each)) for each in found - own)


class ValuesAs:
    """Compares facts as values of one type."""

    def __init__(self, value_type: ValueType) -> None:
        self._value_type = value_type

    def __call__(self, stored: FactRecord, new: FactRecord) -> Comparison:
        return compare(stored.value, new.value, self._value_type)

    def combined(self, stored: FactRecord, new: FactRecord) -> FactRecord | None:
        """The stored record with the details that only the new one has, if each has some of its own."""
        value = combine(stored.value, new.value, self._value_type)
        return None if value is None else stored.but(value_json=json.dumps(value, ensure_ascii=False))

    def agree(self, stored: Scalar, given: Scalar) -> bool:
        return compare(stored, given, self._value_type) != Comparison.DIFFERENT

    def naming(self, records: list[FactRecord], value: Scalar) -> list[FactRecord]:
        """The records that a caller means by `value`: equal ones, or failing that, compatible ones."""
        same = [r for r in records if compare(r.value, value, self._value_type) == Comparison.SAME]
        return same or [record for record in records if self.agree(record.value, value)]
