"""`house.discoveries`."""

from collections.abc import Iterator
from datetime import date

from memhouse.client.section import Labels, Section, When
from memhouse.client.threads import AsyncSection, async_items, async_write
from memhouse.contract.discoveries import (
    Discovery,
    DiscoveryHistory,
    EndDiscovery,
    ForgetDiscovery,
    ListDiscoveries,
    NoteDiscovery,
    RetractDiscovery,
)
from memhouse.transport.receipt import Receipt


class Discoveries(Section):
    def note(
        self,
        text: str,
        thread: str | None = None,
        at: When = None,
        source: str | None = None,
        *,
        metadata: Labels = None,
        until: date | str | None = None,
        replaces: str | None = None,
    ) -> Receipt:
        """Note free text. Notes that share a `thread` help each other's recall.

        With `until` it is deleted after that time. `replaces` is the id of a note, which goes to history.
        """
        return self._connection.write(
            NoteDiscovery,
            text=text,
            thread=thread,
            at=at,
            source=source,
            metadata=metadata,
            until=until,
            replaces=replaces,
        )

    def end(self, id: str) -> Receipt:
        """Record that a note no longer holds. It goes to history."""
        return self._connection.write(EndDiscovery, id=id)

    def retract(self, id: str) -> Receipt:
        """Record that a note was never true. A note that it replaced is live again."""
        return self._connection.write(RetractDiscovery, id=id)

    def forget(self, id: str) -> Receipt:
        return self._connection.write(ForgetDiscovery, id=id)

    def history(self, *, contains: str | None = None, order: str = "oldest") -> Iterator[Discovery]:
        """The notes that were replaced, ended or retracted."""
        return self._connection.every(DiscoveryHistory, contains=contains, order=order)

    def list(
        self, *, where: Labels = None, contains: str | None = None, order: str = "oldest"
    ) -> Iterator[Discovery]:
        return self._connection.every(ListDiscoveries, where=where, contains=contains, order=order)


class AsyncDiscoveries(AsyncSection):
    note = async_write(Discoveries.note)
    end = async_write(Discoveries.end)
    retract = async_write(Discoveries.retract)
    forget = async_write(Discoveries.forget)
    history = async_items(Discoveries.history)
    list = async_items(Discoveries.list)
