"""Contacts: people and how to reach them."""

from typing import Self

from pydantic import Field, model_validator

from memhouse import limits
from memhouse.contract.common import Memory, Page, Result, Vertical
from memhouse.contract.fields import Key, Keys, Label, Remark
from memhouse.contract.requests import Paged, Restore, Statement, UserRead, VerticalSpec, Write


class Contact(Memory):
    name: str | None
    emails: list[str]
    phones: list[str]
    nicknames: list[str]
    addresses: list[str]
    organisation: str | None
    birthday: str | None
    notes: str | None


class ContactMatch(Result):
    """`score` runs from 0 to 1, higher is better. `ambiguous` marks candidates too close to call."""

    contact: Contact
    score: float
    ambiguous: bool


class SaveContact(Statement):
    """Create or merge a contact, or edit the one with `id`. Empty text clears a detail."""

    task = "contacts.save"
    id: Key | None = None
    uid: Key | None = Field(
        default=None, description="An address book's own id for this person. The same one updates them."
    )
    name: Label | None = None
    emails: Keys = Field(default_factory=list)
    phones: Keys = Field(default_factory=list)
    nicknames: Keys = Field(default_factory=list)
    addresses: Keys = Field(default_factory=list)
    organisation: Label | None = None
    birthday: Label | None = None
    notes: Remark | None = None
    remove_emails: Keys = Field(default_factory=list)
    remove_phones: Keys = Field(default_factory=list)
    remove_nicknames: Keys = Field(default_factory=list)
    remove_addresses: Keys = Field(default_factory=list)

    @model_validator(mode="after")
    def _names_someone(self) -> Self:
        if self.id is not None:
            return self
        if self.remove_emails or self.remove_phones or self.remove_nicknames or self.remove_addresses:
            raise ValueError("removing a detail needs the contact's id")
        if not ((self.name or "").strip() or self.emails or self.phones):
            raise ValueError("a contact needs a name, an email or a phone")
        return self


class ForgetContact(Write):
    """Delete a contact."""

    task = "contacts.forget"
    forgets = True
    id: Key


class RestoreContact(Restore):
    task = "contacts.restore"

    def restated(self) -> Write:
        return SaveContact(user=self.user, id=self.record["id"])


class GetContact(UserRead[Contact | None]):
    route = "contacts/get"
    id: Key


class FindContacts(UserRead[list[ContactMatch]]):
    """Contacts by name, nickname, email or phone, best first."""

    route = "contacts/find"
    query: Label
    limit: int = Field(default=10, ge=1, le=limits.RECALL_HITS)


class ListContacts(Paged[Page[Contact]]):
    route = "contacts/list"


SPEC = VerticalSpec(Vertical.CONTACTS, "contact", RestoreContact)
