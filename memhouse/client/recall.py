"""`house.recall`."""

from collections.abc import Iterable

from memhouse import reads
from memhouse.client.section import Labels, Section, When, listed
from memhouse.client.threads import AsyncSection, async_call
from memhouse.results import Hit, Kind


class RecallCalls(Section):
    def recall(
        self,
        query: str,
        limit: int = 10,
        kinds: Iterable[Kind | str] | None = None,
        *,
        since: When = None,
        until: When = None,
        source: str | None = None,
        where: Labels = None,
    ) -> list[Hit]:
        """Search live facts, places, contacts and discoveries by words and meaning, best first."""
        return self._connection.read(
            reads.Recall,
            query=query,
            limit=limit,
            kinds=listed(kinds),
            since=since,
            until=until,
            source=source,
            where=where,
        )


class AsyncRecallCalls(AsyncSection):
    recall = async_call(RecallCalls.recall)
