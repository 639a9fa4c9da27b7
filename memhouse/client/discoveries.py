"""`house.discoveries`."""

from collections.abc import Iterator

from memhouse import reads, writes
from memhouse.client.section import Labels, Section, When
from memhouse.client.threads import AsyncSection, async_items, async_write
from memhouse.results import Discovery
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
    ) -> Receipt:
        """Note free text. Notes that share a `thread` help each other's recall."""
        return self._connection.write(
            writes.NoteDiscovery, text=text, thread=thread, at=at, source=source, metadata=metadata
        )

    def forget(self, id: str) -> Receipt:
        return self._connection.write(writes.ForgetDiscovery, id=id)

    def list(
        self, *, where: Labels = None, contains: str | None = None, order: str = "oldest"
    ) -> Iterator[Discovery]:
        return self._connection.every(reads.ListDiscoveries, where=where, contains=contains, order=order)


class AsyncDiscoveries(AsyncSection):
    note = async_write(Discoveries.note)
    forget = async_write(Discoveries.forget)
    list = async_items(Discoveries.list)
