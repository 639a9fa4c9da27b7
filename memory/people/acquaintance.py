"""What facts and contacts ask of each other, so that one person is found in both."""

from collections.abc import Sequence
from typing import Protocol

from memory.core.keys import UserKeys


class Entry(Protocol):
    """A contact."""

    name: str | None
    nicknames: list[str]

    @property
    def id(self) -> str: ...


class AddressBook(Protocol):
    def named(self, keys: UserKeys, name: str) -> Sequence[Entry]:
        """The contacts with that whole name, or else with that part. No look-alikes."""

    def in_role(self, keys: UserKeys, term: str) -> Sequence[Entry]:
        """The contacts whose name or nickname is a role, as "Dad" is."""


class Roles(Protocol):
    def contacts_in_role(self, keys: UserKeys, who: str) -> Sequence[Entry] | None:
        """The contacts of those who hold a role. None if the text names no role that anyone has had."""
