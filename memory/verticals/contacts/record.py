"""A contact as it is stored."""

import json
from datetime import datetime
from typing import ClassVar

from redis_om import Field

from memhouse.contract.common import Kind, Vertical
from memhouse.contract.fields import Key, Label
from memhouse.contract.ids import digest, normalise
from memory.core.details import DetailedRecord
from memory.people.address_book import ContactSummary, digits_of

SUMMARY = "card|"
LISTS = ("emails", "phones", "nicknames", "addresses")
SINGLES = ("name", "organisation", "birthday", "notes")
# However a number is written, with or without its country and trunk prefix, these digits are the same.
_SUBSCRIBER_DIGITS = 6


def name_prefix(name: str) -> str:
    return f"name|{digest(normalise(name), 20)}|"


def uid_prefix(uid: str) -> str:
    return f"uid|{digest(uid, 20)}|"


def bucket(field: str, item: str) -> str:
    """Equal for any two items of a list that may be the same, so that only those need comparing."""
    return (digits_of(item)[-_SUBSCRIBER_DIGITS:] if field == "phones" else "") or normalise(item)


def item_name(field: str, item: str) -> str:
    """Names an item among the details. A hash, since the time of its removal outlasts it."""
    return f"{field}:{digest(bucket(field, item), 12)}"


class ContactRecord(DetailedRecord, index=True):
    vertical: ClassVar[Vertical] = Vertical.CONTACTS
    kind: ClassVar[Kind | None] = Kind.CONTACT

    name: Label | None = None
    emails: list[Key] = Field(default_factory=list)
    phones: list[Key] = Field(default_factory=list)
    nicknames: list[Key] = Field(default_factory=list)
    addresses: list[Key] = Field(default_factory=list)
    organisation: Label | None = None
    birthday: Label | None = None
    notes: str | None = None
    # The ids that address books know this person by.
    uids: list[Key] = Field(default_factory=list)

    def held_details(self) -> list[str]:
        items = [item_name(field, item) for field in LISTS for item in getattr(self, field)]
        return [field for field in SINGLES if getattr(self, field)] + items

    def item_times(self, field: str) -> dict[str, datetime]:
        """When each item of a list was last given."""
        times = self.detail_times()
        return {item: times[item_name(field, item)] for item in getattr(self, field)}

    def detail_prefixes(self) -> set[str]:
        """Shared by all contacts that may have an email or phone in common with this one."""
        details = [bucket(field, item) for field in ("emails", "phones") for item in getattr(self, field)]
        return {f"detail|{digest(detail, 20)}|" for detail in details}

    def lookups(self) -> set[str]:
        # The summary is in the lookup itself, so that a fuzzy search reads no records.
        summary = json.dumps(ContactSummary.of(self)[1:], ensure_ascii=False)
        found = super().lookups() | {f"{SUMMARY}{summary}|", *map(uid_prefix, self.uids)}
        found |= {prefix + ("named|" if self.name else "nameless|") for prefix in self.detail_prefixes()}
        return found | {name_prefix(self.name)} if self.name else found

    def search_text(self) -> str:
        name = f"{self.name or ''} ({', '.join(self.nicknames)})".strip() if self.nicknames else self.name
        birthday = self.birthday and f"birthday {self.birthday}"
        details = [self.organisation, *self.emails, *self.phones, *self.addresses, birthday, self.notes]
        return ": ".join(filter(None, [name, ", ".join(filter(None, details))]))
