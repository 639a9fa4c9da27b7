"""Tools for discoveries, and those that span every kind of memory."""

from contextlib import suppress
from typing import Annotated, Literal

from pydantic import Field

from memhouse import reads, writes
from memhouse.contract.fields import Key, Text
from memhouse.contract.registry import VERTICALS, vertical_of
from memhouse.errors import Forbidden
from memhouse.results import Hit, Outcome, Status, Vertical
from memhouse.tools.outcomes import reply_to
from memhouse.tools.times import End, Start, end_of, last_moment, said_at, start_of
from memhouse.tools.tool import SOURCE, BlankIsNone, Joined, OptionalKey, Real, Tool, ToolError
from memhouse.tools.wording import day, listing, quote
from memhouse.transport.connection import Connection

# Of a longer hit, a model is shown its opening and the piece that matched.
_LONGEST_WHOLE, _OPENING = 2000, 100
_NO_SUCH_ID = "Nothing was forgotten: no memory has this id. Get ids from recall, get_fact or find_contact."


class NoteDiscovery(Tool):
    """Note something worth knowing later that is not a fact about the user, a place or a contact: an event,
    a plan, a decision, something learned. Notes are kept, and rank lower with time."""

    tool_name = "note_discovery"
    text: Annotated[Text, Real, Joined] = Field(
        description="A sentence or two that make sense alone, with names and full dates."
    )
    at: Start = Field(default=None, description="Only if the user said this earlier: when. Omit it for now.")
    until: End = Field(
        default=None, description="Only if it holds for a while: its last day. It is then deleted."
    )
    replaces: OptionalKey = Field(
        default=None, description="The id of an earlier note that this one replaces."
    )

    def run(self, house: Connection) -> str:
        at, until = said_at(house, self.at), end_of(house, self.until)
        replaces = self.replaces and self.replaces.strip().strip("[]")
        receipt = house.write(
            writes.NoteDiscovery, text=self.text, at=at, until=until, replaces=replaces, source=SOURCE
        )
        return reply_to(receipt, _noted)


def _noted(outcome: Outcome) -> str:
    said = {
        Status.REINFORCED: "Already noted, and now confirmed again",
        Status.SUPERSEDED: "Noted in place of the earlier note,",
        Status.OUTDATED: "Kept only as history,",
    }.get(outcome.status, "Noted")
    return " ".join(filter(None, [f"{said} as [{outcome.id}].", outcome.reason]))


class Recall(Tool):
    """Search the user's facts, places, contacts, discoveries and past chats by words and meaning. Use it
    before answering anything that may depend on what the user has said before."""

    tool_name = "recall"
    # A touch changes how fast a memory fades, never what it says.
    read_only = True
    query: Text = Field(description='A question or a few words: "where do I live", "dentist".')
    kind: Annotated[Literal["fact", "place", "contact", "discovery", "message"] | None, BlankIsNone] = Field(
        default=None, description="Search only this kind. Omit it to search all."
    )
    limit: int = Field(default=8, ge=1, le=50, description="The most memories to return.")
    touch: bool = Field(default=True, description="False only looks, and lets what is found go on fading.")
    since: Start = Field(default=None, description="Only what was said on or after this day: 2024-03-02.")
    until: End = Field(default=None, description="Only what was said on or before this day.")

    def run(self, house: Connection) -> str:
        since, until = start_of(house, self.since), last_moment(house, self.until)
        if since and until and since > until:
            raise ToolError("Nothing was searched: `since` is later than `until`.")
        kinds = self.kind and [self.kind]
        hits = house.read(
            reads.Recall, query=self.query, limit=self.limit, kinds=kinds, since=since, until=until
        )
        if not hits:
            return "The search worked and found no memories. If it matters, ask the user."
        if self.touch:
            # A read-only token may recall, though it cannot slow the fading of what it finds.
            with suppress(Forbidden):
                house.write(writes.Touch, ids=[hit.id for hit in hits])
        return listing("Closest memories first; some may be unrelated", map(self._line, hits))

    def _shown(self, hit: Hit) -> str:
        if hit.excerpt and len(hit.text) > _LONGEST_WHOLE:
            opening, piece = quote(hit.text[:_OPENING]), quote(hit.excerpt)
            return f"{opening} ... {piece} (excerpts of {len(hit.text)} characters)"
        return quote(hit.text, around=self.query)

    def _line(self, hit: Hit) -> str:
        who = {"assistant": "you said ", "other": f"{quote(hit.speaker or 'someone else')} said "}
        return f"[{hit.id}] {who.get(hit.role or '', '')}{self._shown(hit)} ({day(hit.at)})"


class Forget(Tool):
    """Delete one fact, place, contact, discovery or message for good. A key's other values stay. Use it only
    when the user asks. For a fact that has changed or ended, use remember_fact or end_fact, and for one that
    was never true, retract_fact."""

    tool_name = "forget"
    destructive = True
    id: Key = Field(description="The id that another tool showed in square brackets.")

    def run(self, house: Connection) -> str:
        id = self.id.strip().strip("[]")
        # System state belongs to the host, so to a model its ids do not exist.
        spec = vertical_of(id)
        if spec is None or spec.name == Vertical.SYSTEM:
            raise ToolError(_NO_SUCH_ID)
        return reply_to(house.write(writes.Forget, id=id), _forgotten)


def _forgotten(outcome: Outcome) -> str:
    if outcome.status == Status.NOT_FOUND:
        raise ToolError(_NO_SUCH_ID)
    return "Forgotten."


class ForgetAbout(Tool):
    """Delete all that mentions a subject or a person, for good: facts, places, contacts, notes, and those
    parts of past chats. Use it only when the user asks. For a broad subject, do a dry run and ask first."""

    tool_name = "forget_about"
    destructive = True
    subject: Annotated[Key, Real] = Field(description='A word or two, or a name: "bipolar", "Callum".')
    dry_run: bool = Field(default=False, description="True only lists what would go.")

    def run(self, house: Connection) -> str:
        # System state belongs to the host.
        verticals = [name for name in VERTICALS if name != Vertical.SYSTEM]
        receipt = house.write(
            writes.ForgetAbout, subject=self.subject, dry_run=self.dry_run, verticals=verticals
        )
        return reply_to(receipt, lambda outcome: self._explain(outcome, house.project))

    def _explain(self, outcome: Outcome, project: str | None) -> str:
        if outcome.status == Status.NOT_FOUND:
            return outcome.reason or "Nothing was forgotten: no memory mentions this. Try recall."
        if not self.dry_run:
            return f"Forgotten, in {outcome.count} memories and messages. Do not repeat it in your reply."
        lines = (
            f"[{each.id}] would be {each.action}: {quote(each.text or '')}"
            if each.project in (None, project)
            else f"A memory of another project would be {each.action}."
            for each in outcome.forgotten
        )
        return listing(f"Nothing was forgotten yet. It is in {outcome.count} memories and messages", lines)
