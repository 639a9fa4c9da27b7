"""`house.contacts`."""

import builtins
from collections.abc import Iterator, Sequence
from datetime import date

from memhouse.client.section import Labels, Section, When
from memhouse.client.threads import AsyncSection, async_call, async_items, async_write
from memhouse.contract.contacts import (
    Contact,
    ContactMatch,
    FindContacts,
    ForgetContact,
    GetContact,
    ListContacts,
    SaveContact,
)
from memhouse.transport.receipt import Receipt


class Contacts(Section):
    def save(
        self,
        name: str | None = None,
        emails: Sequence[str] = (),
        phones: Sequence[str] = (),
        *,
        id: str | None = None,
        uid: str | None = None,
        nicknames: Sequence[str] = (),
        addresses: Sequence[str] = (),
        organisation: str | None = None,
        birthday: str | date | None = None,
        notes: str | None = None,
        remove_emails: Sequence[str] = (),
        remove_phones: Sequence[str] = (),
        remove_nicknames: Sequence[str] = (),
        remove_addresses: Sequence[str] = (),
        at: When = None,
        source: str | None = None,
        metadata: Labels = None,
    ) -> Receipt:
        """Create or merge a contact, or edit the one with `id`. Empty text clears a detail."""
        return self._connection.write(
            SaveContact,
            id=id,
            uid=uid,
            name=name,
            emails=emails,
            phones=phones,
            nicknames=nicknames,
            addresses=addresses,
            organisation=organisation,
            birthday=birthday.isoformat() if isinstance(birthday, date) else birthday,
            notes=notes,
            remove_emails=remove_emails,
            remove_phones=remove_phones,
            remove_nicknames=remove_nicknames,
            remove_addresses=remove_addresses,
            at=at,
            source=source,
            metadata=metadata,
        )

    def forget(self, id: str) -> Receipt:
        return self._connection.write(ForgetContact, id=id)

    def get(self, id: str) -> Contact | None:
        return self._connection.read(GetContact, id=id)

    def find(self, query: str, limit: int = 10) -> builtins.list[ContactMatch]:
        """Contacts by name, nickname, email or phone, best first."""
        return self._connection.read(FindContacts, query=query, limit=limit)

    def list(
        self, *, where: Labels = None, contains: str | None = None, order: str = "oldest"
    ) -> Iterator[Contact]:
        return self._connection.every(ListContacts, where=where, contains=contains, order=order)


class AsyncContacts(AsyncSection):
    save = async_write(Contacts.save)
    forget = async_write(Contacts.forget)
    get = async_call(Contacts.get)
    find = async_call(Contacts.find)
    list = async_items(Contacts.list)
