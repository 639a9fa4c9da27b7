"""Discoveries coexist, a repeat reinforces, and one may replace another. Pure functions."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from memhouse.contract.common import State, Status
from memory.base.conflict import CONFIRMED_LATER, Verdict, is_old_news
from memory.core.provenance.marks import LIVE_AGAIN
from memory.verticals.discoveries.record import DiscoveryRecord

_REPLACED_SINCE = "This note was replaced or ended later, so it stays in history."
_KEEPS_ITS_END = "It still ends at the time given before."
_NOTHING_TO_REPLACE = "The note to replace is not live, or is in another project, so this one replaced none."


def settle(new: DiscoveryRecord, known: DiscoveryRecord | None) -> Verdict[DiscoveryRecord]:
    if known is None:
        return Verdict(Status.CREATED, new)
    at, repeated = new.confirmed_at, known.confirmed_by(new)
    if known.valid_to and is_old_news(at, known.valid_to):
        return Verdict(Status.OUTDATED, known, reason=_REPLACED_SINCE)
    if not known.holds_at(at):
        live = repeated.but(**LIVE_AGAIN, until=new.until)
        return Verdict(Status.CREATED, live)
    if new.until == known.until or is_old_news(at, known.confirmed_at):
        return Verdict(Status.REINFORCED, repeated)
    if new.until is None:
        return Verdict(Status.REINFORCED, repeated, reason=_KEEPS_ITS_END)
    return Verdict(Status.UPDATED, repeated.but(until=new.until))


def replacing(verdict: Verdict[DiscoveryRecord], old: DiscoveryRecord | None) -> Verdict[DiscoveryRecord]:
    """The verdict on a note that is to take the place of `old`."""
    new = verdict.record
    if not new.is_live or (old and (old.id == new.id or old.superseded_by == new.id)):
        return verdict
    if old is None or not old.is_live:
        return replace(verdict, reason=_NOTHING_TO_REPLACE)
    new = new.but(pinned=new.pinned or old.pinned, thread=new.thread or old.thread)
    closed = old.closed(State.SUPERSEDED, max(new.confirmed_at, old.confirmed_at), new)
    return Verdict(Status.SUPERSEDED, new, [closed])


def end(note: DiscoveryRecord, now: datetime) -> Verdict[DiscoveryRecord]:
    if is_old_news(now, note.confirmed_at):
        return Verdict(Status.OUTDATED, note, reason=CONFIRMED_LATER)
    return Verdict(Status.ENDED, note.but(state=State.ENDED, valid_to=now, stored_at=now))


def retract(
    wrong: DiscoveryRecord, replaced: Sequence[DiscoveryRecord], now: datetime
) -> Verdict[DiscoveryRecord]:
    """The notes that it replaced are live again, or else count as replaced by the one that followed it."""
    if is_old_news(now, wrong.confirmed_at):
        return Verdict(Status.OUTDATED, wrong, reason=CONFIRMED_LATER)
    if wrong.superseded_by:
        others = [note.but(valid_to=wrong.valid_to, superseded_by=wrong.superseded_by) for note in replaced]
    else:
        others = [note.but(**LIVE_AGAIN, stored_at=now) for note in replaced]
    retracted = wrong.but(state=State.CORRECTED, valid_to=now, superseded_by=None, stored_at=now)
    return Verdict(Status.UPDATED, retracted, others)
