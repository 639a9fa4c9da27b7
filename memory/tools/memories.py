"""Tools for discoveries, and those that span every kind of memory."""

from functools import partial

from memhouse.contract import tools
from memhouse.contract.common import Outcome, Status, Vertical
from memhouse.contract.discoveries import NoteDiscovery
from memhouse.contract.memories import Forget, ForgetAbout
from memhouse.contract.prompt import BuildProfile
from memhouse.contract.recall import Recall
from memhouse.contract.requests import VERTICALS, vertical_of
from memory.tools.replies import hit_line, listing, quote
from memory.tools.session import Session, ToolError
from memory.tools.times import end_of, last_moment, said_at, start_of

_NO_SUCH_ID = "Nothing was forgotten: no memory has this id. Get ids from recall, get_fact or find_contact."
_NOTED = {
    Status.REINFORCED: "Already noted, and now confirmed again",
    Status.SUPERSEDED: "Noted in place of the earlier note,",
    Status.OUTDATED: "Kept only as history,",
}


def note(house: Session, call: tools.NoteDiscovery) -> str:
    at, until = said_at(house, call.at), end_of(house, call.until)
    return house.write(NoteDiscovery, _noted, text=call.text, at=at, until=until, replaces=call.replaces)


def _noted(outcome: Outcome) -> str:
    return f"{_NOTED.get(outcome.status, 'Noted')} as [{outcome.id}]. {outcome.reason or ''}".strip()


def profile(house: Session, call: tools.GetProfile) -> str:
    return house.read(BuildProfile).text or "Nothing is known about this user yet."


def recall(house: Session, call: tools.Recall) -> str:
    since, until = start_of(house, call.since), last_moment(house, call.until)
    if since and until and since > until:
        raise ToolError("Nothing was searched: `since` is later than `until`.")
    kinds = call.kind and [call.kind]
    hits = house.read(Recall, query=call.query, limit=call.limit, kinds=kinds, since=since, until=until)
    if not hits:
        return "The search worked and found no memories. If it matters, ask the user."
    if call.touch:
        house.touch([hit.id for hit in hits])
    lines = (hit_line(hit, call.query) for hit in house.local(hits))
    return listing("Closest memories first; some may be unrelated", lines)


def forget(house: Session, call: tools.Forget) -> str:
    # System state belongs to the host, so to a model its ids do not exist.
    spec = vertical_of(call.id)
    if spec is None or spec.name == Vertical.SYSTEM:
        raise ToolError(_NO_SUCH_ID)
    return house.write(Forget, _forgotten, id=call.id)


def _forgotten(outcome: Outcome) -> str:
    if outcome.status == Status.NOT_FOUND:
        raise ToolError(_NO_SUCH_ID)
    return "Forgotten."


def forget_about(house: Session, call: tools.ForgetAbout) -> str:
    verticals = [name for name in VERTICALS if name != Vertical.SYSTEM]
    explain = partial(_forgotten_about, call.dry_run, house.project)
    return house.write(ForgetAbout, explain, **call.model_dump(), verticals=verticals)


def _forgotten_about(dry_run: bool, project: str | None, outcome: Outcome) -> str:
    if outcome.status == Status.NOT_FOUND:
        return outcome.reason or "Nothing was forgotten: no memory mentions this. Try recall."
    if not dry_run:
        return f"Forgotten, in {outcome.count} memories and messages. Do not repeat it in your reply."
    lines = (
        f"[{each.id}] would be {each.action}: {quote(each.text or '')}"
        if each.project in (None, project)
        else f"A memory of another project would be {each.action}."
        for each in outcome.forgotten
    )
    return listing(f"Nothing was forgotten yet. It is in {outcome.count} memories and messages", lines)
