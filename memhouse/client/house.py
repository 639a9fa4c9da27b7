"""One user's way into the house."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Literal

from memhouse.client.access import Tokens, Users
from memhouse.client.concepts import Concepts
from memhouse.client.contacts import Contacts
from memhouse.client.conversations import Conversations
from memhouse.client.discoveries import Discoveries
from memhouse.client.facts import Facts
from memhouse.client.failed import FailedWrites
from memhouse.client.places import Places
from memhouse.client.section import Labels, When, listed
from memhouse.client.system import System
from memhouse.client.tool_schemas import schemas
from memhouse.contract.admin import Check, Health, JobReport, RunDecay
from memhouse.contract.common import Kind, Vertical
from memhouse.contract.conversations import Observe
from memhouse.contract.memories import (
    Erase,
    Forget,
    ForgetAbout,
    GetMemories,
    Pin,
    StoredMemory,
    Touch,
    Unpin,
)
from memhouse.contract.preview import Preview, PreviewWrite
from memhouse.contract.projects import EraseProject, ListProjects, Project
from memhouse.contract.prompt import BuildContext, BuildProfile, ExplainContext, Explanation
from memhouse.contract.recall import Hit, Recall
from memhouse.contract.receipts import GetReceipt
from memhouse.contract.registry import WRITES
from memhouse.contract.requests import AnswerT, Read, Write
from memhouse.contract.tools import CallTool
from memhouse.errors import InvalidInput, Unavailable
from memhouse.local.settings import Settings
from memhouse.transport.connection import Connection
from memhouse.transport.receipt import Receipt


class House:
    """Cheap to make, and safe to share between threads. It connects on first use.

    Writes return once they are queued; with `wait=True`, once they are applied. With `url` or
    `token`, every call goes over HTTP. `agent` and `conversation` mark all that this House writes.
    With `project`, it writes to that project, and reads its memories and the user's general ones.
    """

    def __init__(
        self,
        user: str | None = None,
        *,
        wait: bool = False,
        settings: Settings | None = None,
        url: str | None = None,
        token: str | None = None,
        agent: str | None = None,
        conversation: str | None = None,
        project: str | None = None,
    ) -> None:
        self._open(Connection(user, wait, settings, url, token, agent, conversation, project))

    def _open(self, connection: Connection) -> None:
        self._connection = connection
        self.user, self.project = connection.user, connection.project
        self.facts = Facts(connection)
        self.places = Places(connection)
        self.contacts = Contacts(connection)
        self.system = System(connection)
        self.discoveries = Discoveries(connection)
        self.conversations = Conversations(connection)
        self.concepts = Concepts(connection)
        self.tokens = Tokens(connection)
        self.users = Users(connection)
        self.failed = FailedWrites(connection)

    def observe(
        self,
        messages: str | Mapping[str, Any] | Iterable[object],
        conversation: str | None = None,
        at: When = None,
        *,
        source: str | None = None,
        metadata: Labels = None,
        speaker: str | None = None,
    ) -> Receipt:
        """Store a chat, and learn from the user's side of it. Takes most libraries' messages, or text.

        In a group chat, `speaker` is the name of the one who is the user.
        A transcript may be sent again as it grows. The outcome comes once all is applied, with `learned`.
        """
        return self._connection.write(
            Observe,
            messages=messages,
            conversation=conversation,
            at=at,
            source=source,
            metadata=metadata,
            speaker=speaker,
        )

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
        now: When = None,
    ) -> list[Hit]:
        """Search live facts, places, contacts, discoveries and messages by words and meaning, best first."""
        filters = {"kinds": listed(kinds), "since": since, "until": until, "source": source, "where": where}
        return self._connection.read(Recall, query=query, limit=limit, now=now, **filters)

    def profile(self, max_tokens: int = 500, *, now: When = None, where: Labels = None) -> str:
        """What holds in every conversation with this user, ready for a system prompt."""
        return self._connection.read(BuildProfile, max_tokens=max_tokens, now=now, where=where).text

    def context(
        self,
        message: str,
        max_tokens: int = 500,
        touch: bool = True,
        now: When = None,
        *,
        where: Labels = None,
        without_profile: bool = False,
        profile_tokens: int = 500,
    ) -> str:
        """Pinned facts and the memories that a message needs, ready for a prompt.

        `without_profile` leaves out what `profile(profile_tokens)` gives.
        """
        return self._connection.read(
            BuildContext,
            query=message,
            max_tokens=max_tokens,
            touch=touch,
            now=now,
            where=where,
            without_profile=without_profile,
            profile_tokens=profile_tokens,
        ).text

    def why(
        self,
        message: str,
        max_tokens: int = 500,
        *,
        now: When = None,
        where: Labels = None,
        without_profile: bool = False,
        profile_tokens: int = 500,
    ) -> Explanation:
        """What `context` brings for a message, what it leaves out, and for what reasons."""
        return self._connection.read(
            ExplainContext,
            query=message,
            max_tokens=max_tokens,
            now=now,
            where=where,
            without_profile=without_profile,
            profile_tokens=profile_tokens,
        )

    def forget(self, id: str) -> Receipt:
        """Delete one memory of any kind, and take its value out of the stored messages."""
        return self._connection.write(Forget, id=id)

    def forget_about(self, subject: str, dry_run: bool = False) -> Receipt:
        """Forget all that mentions a subject, in every project. The outcome's `forgotten` lists it."""
        return self._connection.write(ForgetAbout, subject=subject, dry_run=dry_run)

    def preview(self, /, task: str, *, limit: int = 200, **fields: Any) -> Preview:
        """What a write would do, as in `preview("facts.forget", key="city")`. Nothing is changed."""
        if task not in WRITES:
            raise InvalidInput("task: there is no such write")
        write = WRITES[task].parse({"user": self._connection.required_user(), **fields})
        sent = self._connection.scoped(write).model_dump(mode="json", exclude_unset=True)
        return self._connection.read(PreviewWrite, task=task, fields=sent, limit=limit)

    def memories(self, ids: Iterable[str]) -> list[StoredMemory]:
        """The memories with these ids, of any kind and in any state. Those that are gone are left out."""
        return self._connection.read(GetMemories, ids=listed(ids))

    def touch(self, ids: Iterable[str]) -> Receipt:
        """Record that these memories came up, which restarts their fading."""
        return self._connection.write(Touch, ids=listed(ids))

    def pin(self, id: str) -> Receipt:
        """Keep a memory from fading. `context()` always carries pinned facts."""
        return self._connection.write(Pin, id=id)

    def unpin(self, id: str) -> Receipt:
        return self._connection.write(Unpin, id=id)

    def erase(self) -> Receipt:
        """Delete all that the house holds of this user, queued writes included. With a project, only its."""
        if self.project is None:
            return self._connection.write(Erase)
        return self._connection.write(EraseProject, project=self.project)

    def projects(self) -> list[Project]:
        """The user's projects that hold anything, with their counts."""
        return self._connection.read(ListProjects)

    @contextmanager
    def batch(self) -> Iterator["House"]:
        """A House whose writes go on the bulk queue, where they cannot hold up single writes.

        Each is queued as it is made. With `wait=True` the block ends when all are applied.
        """
        receipts: list[Receipt] = []
        bulk = House.__new__(House)
        bulk._open(self._connection.without_waiting(receipts))
        yield bulk
        self._connection.awaited(receipts)

    def submit(self, write: Write) -> Receipt:
        """Queue any request from `memhouse.writes`."""
        return self._connection.submit(write)

    def submit_many(self, requests: Sequence[Write]) -> list[Receipt]:
        """Check all the requests, then put them on the bulk queue in order."""
        return self._connection.submit_many(requests)

    def read(self, request: Read[AnswerT]) -> AnswerT:
        """Answer any request from `memhouse.reads`."""
        return self._connection.ask(request)

    def receipt(self, id: str) -> Receipt:
        """The receipt of one of this user's writes, sent by any process."""
        known = GetReceipt.parse({"user": self._connection.required_user(), "receipt": id})
        return self._connection.receipt(known.receipt)

    def decay(
        self, vertical: Vertical | str | None = None, *, dry_run: bool = False, timeout: float = 600
    ) -> list[JobReport]:
        """Run decay now, for all users. A report is still `running` if `timeout` came first."""
        return self._connection.read(RunDecay, vertical=vertical, dry_run=dry_run, wait=timeout)

    def health(self) -> Health:
        """A check for each part and each decay task. An API that is down is a failed check, not an error."""
        try:
            return self._connection.api.health()
        except Unavailable as error:
            return Health(ok=False, checks=[Check(name="api", ok=False, detail=str(error))])

    @staticmethod
    def tools(
        provider: Literal["openai", "openai-responses", "responses", "anthropic", "gemini"] = "openai",
        *,
        strict: bool | None = None,
    ) -> list[dict[str, Any]]:
        """The assistant's tools, as schemas for that provider's `tools=`.

        `strict` is OpenAI's strict mode. By default it is on for the Responses API only.
        """
        return schemas(provider, strict)

    def call_tool(self, name: str, arguments: Mapping[str, Any] | str | None = None) -> str:
        """Run a model's tool call, given as a dict or as JSON text, and return the text to send back.

        A model's mistake is answered with text that starts with "Error:". An outage raises.
        """
        return self._connection.read(CallTool, **CallTool.fields_for(name, arguments)).text

    def __repr__(self) -> str:
        project = "" if self.project is None else f", project={self.project!r}"
        return f"House(user={self.user!r}{project})"
