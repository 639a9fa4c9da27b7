"""The calls of each vertical: `house.facts`, `house.places` and so on."""

import builtins
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from typing import Any

from memhouse import reads, writes
from memhouse.client.link import Section
from memhouse.receipt import Receipt
from memhouse.results import Contact, ContactMatch, Discovery, Fact, Place, Rule, Scalar, SystemEntry

FactValue = Scalar | date
When = datetime | str | None


class Facts(Section):
    def remember(
        self,
        key: str,
        value: FactValue | Sequence[FactValue],
        at: When = None,
        source: str | None = None,
        *,
        rule: Rule | str | None = None,
    ) -> Receipt:
        """Store a fact under its concept's rule. `rule` is for a new key that matches no concept."""
        return self._link.write(writes.RememberFact, key=key, value=value, at=at, source=source, rule=rule)

    def correct(
        self,
        key: str,
        value: FactValue,
        old: FactValue | None = None,
        *,
        at: When = None,
        source: str | None = None,
    ) -> Receipt:
        """Replace a value that was never true. Where a key holds several values, `old` says which."""
        return self._link.write(writes.CorrectFact, key=key, value=value, old=old, at=at, source=source)

    def forget(self, key: str, value: FactValue | None = None) -> Receipt:
        """Delete a key, or one of its values, with its history."""
        return self._link.write(writes.ForgetFact, key=key, value=value)

    def get(self, key: str, as_of: When = None) -> builtins.list[Fact]:
        """The key's live values, or those that it had at `as_of`."""
        return self._link.read(reads.GetFact, key=key, as_of=as_of)

    def history(self, key: str) -> builtins.list[Fact]:
        """The values that the key no longer has, oldest first."""
        return self._link.read(reads.FactHistory, key=key)

    def rejected(self) -> Iterator[Fact]:
        """Values that contradicted an immutable fact. `correct` resolves them."""
        return self._link.every(reads.RejectedFacts)

    def list(self) -> Iterator[Fact]:
        return self._link.every(reads.ListFacts)


class Places(Section):
    def save(
        self,
        name: str,
        lat: float | None = None,
        lon: float | None = None,
        address: str | None = None,
        *,
        notes: str | None = None,
        at: When = None,
        source: str | None = None,
    ) -> Receipt:
        """Save a place. A different position or address under the same name supersedes the old one."""
        return self._link.write(
            writes.SavePlace, name=name, lat=lat, lon=lon, address=address, notes=notes, at=at, source=source
        )

    def forget(self, name: str) -> Receipt:
        return self._link.write(writes.ForgetPlace, name=name)

    def get(self, name: str) -> Place | None:
        return self._link.read(reads.GetPlace, name=name)

    def history(self, name: str) -> builtins.list[Place]:
        return self._link.read(reads.PlaceHistory, name=name)

    def near(self, lat: float, lon: float, km: float = 5) -> builtins.list[Place]:
        """Places within `km`, nearest first."""
        return self._link.read(reads.PlacesNear, lat=lat, lon=lon, km=km)

    def list(self) -> Iterator[Place]:
        return self._link.every(reads.ListPlaces)


class Contacts(Section):
    def save(
        self,
        name: str | None = None,
        emails: Sequence[str] = (),
        phones: Sequence[str] = (),
        *,
        id: str | None = None,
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
    ) -> Receipt:
        """Create or merge a contact, or edit the one with `id`. Empty text clears a detail."""
        return self._link.write(
            writes.SaveContact,
            id=id,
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
        )

    def forget(self, id: str) -> Receipt:
        return self._link.write(writes.ForgetContact, id=id)

    def get(self, id: str) -> Contact | None:
        return self._link.read(reads.GetContact, id=id)

    def find(self, query: str, limit: int = 10) -> builtins.list[ContactMatch]:
        """Contacts by name, nickname, email or phone, best first."""
        return self._link.read(reads.FindContacts, query=query, limit=limit)

    def list(self) -> Iterator[Contact]:
        return self._link.every(reads.ListContacts)


class System(Section):
    def set(self, key: str, value: Any, ttl: float | timedelta | None = None) -> Receipt:
        """Keep any JSON value, for `ttl` seconds if given. It is never recalled."""
        seconds = ttl.total_seconds() if isinstance(ttl, timedelta) else ttl
        return self._link.write(writes.SetSystem, key=key, value=value, ttl=seconds)

    def delete(self, key: str) -> Receipt:
        return self._link.write(writes.DeleteSystem, key=key)

    def get(self, key: str, default: Any = None) -> Any:
        entry = self._link.read(reads.GetSystem, key=key)
        return default if entry is None else entry.value

    def list(self) -> Iterator[SystemEntry]:
        return self._link.every(reads.ListSystem)


class Discoveries(Section):
    def note(
        self, text: str, thread: str | None = None, at: When = None, source: str | None = None
    ) -> Receipt:
        """Note free text. Notes that share a `thread` help each other's recall."""
        return self._link.write(writes.NoteDiscovery, text=text, thread=thread, at=at, source=source)

    def forget(self, id: str) -> Receipt:
        return self._link.write(writes.ForgetDiscovery, id=id)

    def list(self) -> Iterator[Discovery]:
        return self._link.every(reads.ListDiscoveries)
