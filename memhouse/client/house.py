"""One user's way into the house."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Literal

from memhouse import limits, reads, writes
from memhouse.client.link import Link
from memhouse.client.operations import Concepts, FailedWrites
from memhouse.client.verticals import Contacts, Discoveries, Facts, Places, System, When
from memhouse.errors import Unavailable
from memhouse.receipt import Receipt
from memhouse.results import Check, Health, Hit, JobReport, Kind, Vertical
from memhouse.settings import Settings


class House:
    """Cheap to make, and safe to share between threads. It connects on first use.

    Writes return once they are queued; with `wait=True`, once they are applied.
    """

    def __init__(
        self, user: str | None = None, *, wait: bool = False, settings: Settings | None = None
    ) -> None:
        if user is not None:
            writes.Write.parse({"user": user})
        self.user = user
        self._link = link = Link(user, wait, settings)
        self.facts = Facts(link)
        self.places = Places(link)
        self.contacts = Contacts(link)
        self.system = System(link)
        self.discoveries = Discoveries(link)
        self.concepts = Concepts(link)
        self.failed = FailedWrites(link)

    def recall(
        self,
        query: str,
        limit: int = 10,
        kinds: Iterable[Kind | str] | None = None,
        *,
        since: When = None,
        until: When = None,
        source: str | None = None,
    ) -> list[Hit]:
        """Search live facts, places, contacts and discoveries by words and meaning, best first."""
        return self._link.read(
            reads.Recall,
            query=query,
            limit=limit,
            kinds=_listed(kinds),
            since=since,
            until=until,
            source=source,
        )

    def context(self, query: str, max_tokens: int = 500, *, touch: bool = True) -> str:
        """Pinned facts and the memories that bear on `query`, ready for a prompt."""
        context = self._link.read(reads.BuildContext, query=query, max_tokens=max_tokens)
        if touch and context.ids:
            # Not awaited even with wait=True: a read never waits on the queue.
            touched = context.ids[: limits.LIST_ITEMS]
            self._link.inbox.enqueue(writes.Touch(user=self._link.required_user(), ids=touched))
        return context.text

    def forget(self, id: str) -> Receipt:
        """Delete one memory of any kind, with its history."""
        return self._link.write(writes.Forget, id=id)

    def touch(self, ids: Iterable[str]) -> Receipt:
        """Record that these memories came up, which restarts their fading."""
        return self._link.write(writes.Touch, ids=_listed(ids))

    def pin(self, id: str) -> Receipt:
        """Keep a memory from fading. `context()` always carries pinned facts."""
        return self._link.write(writes.Pin, id=id)

    def unpin(self, id: str) -> Receipt:
        return self._link.write(writes.Unpin, id=id)

    def erase(self) -> Receipt:
        """Delete all that the house holds of this user, queued writes included."""
        return self._link.write(writes.Erase)

    @contextmanager
    def batch(self) -> Iterator["House"]:
        """A House whose writes go on the bulk queue, where they cannot hold up single writes.

        Each is queued as it is made. With `wait=True` the block ends when all are applied.
        """
        bulk = House(self.user, settings=self._link.settings)
        bulk._link.bulk_receipts = receipts = list[Receipt]()
        yield bulk
        self._link.awaited(receipts)

    def submit(self, write: writes.Write) -> Receipt:
        """Queue any request from `memhouse.writes`."""
        return self._link.submit(write)

    def submit_many(self, requests: Sequence[writes.Write]) -> list[Receipt]:
        """Check all the requests, then put them on the bulk queue in order."""
        return self._link.submit_many(requests)

    def read(self, request: reads.Read[reads.AnswerT]) -> reads.AnswerT:
        """Answer any request from `memhouse.reads`."""
        return self._link.api.read(request)

    def receipt(self, id: str) -> Receipt:
        """The receipt of one of this user's writes, sent by any process."""
        known = reads.GetReceipt.parse({"user": self._link.required_user(), "receipt": id})
        return Receipt(self._link.inbox, known.user, known.receipt)

    def decay(
        self, vertical: Vertical | str | None = None, *, dry_run: bool = False, timeout: float = 600
    ) -> list[JobReport]:
        """Run decay now, for all users. A report is still `running` if `timeout` came first."""
        return self._link.read(reads.RunDecay, vertical=vertical, dry_run=dry_run, wait=timeout)

    def health(self) -> Health:
        """A check for each part and each decay task. An API that is down is a failed check, not an error."""
        try:
            return self._link.api.health()
        except Unavailable as error:
            return Health(ok=False, checks=[Check(name="api", ok=False, detail=str(error))])

    @staticmethod
    def tools(provider: Literal["openai", "anthropic"] = "openai") -> list[dict[str, Any]]:
        """The assistant's tools, as schemas for that provider's `tools=`."""
        # Imported on first use, to keep `import memhouse` light.
        from memhouse.tools import toolbox

        return toolbox.schemas(provider)

    def call_tool(self, name: str, arguments: Mapping[str, Any] | str | None = None) -> str:
        """Run a model's tool call, given as a dict or as JSON text, and return the text to send back.

        A model's mistake is answered with text that starts with "Error:". An outage raises.
        """
        from memhouse.tools import toolbox

        # Tools do their own, brief waiting, whatever this House does.
        house = House(self._link.required_user(), settings=self._link.settings)
        return toolbox.call(house, name, arguments).text

    def __repr__(self) -> str:
        return f"House(user={self.user!r})"


def _listed(items: Iterable[str] | None) -> object:
    """One name stands for a list of one, rather than for its letters."""
    if isinstance(items, str):
        return [items]
    return list(items) if isinstance(items, Iterable) else items
