"""Putting a statement on the shelf, reading no more of its key than the rule needs."""

from dataclasses import replace
from datetime import datetime

from concepts.matcher import Match
from memhouse.results import Rule, Scalar, Status
from memory.base.conflict import Verdict, is_old_news
from memory.core.record import slot
from memory.verticals.facts import links, timeline
from memory.verticals.facts.record import FactRecord, ValuesAs
from memory.verticals.facts.shelf import Shelf

_OVER = "Its time is over, so it is in history."


def store(shelf: Shelf, new: FactRecord, match: Match, now: datetime) -> Verdict[FactRecord]:
    """File a live record under its key's rule."""
    new = in_keeping(shelf, new, match, now)
    stored = met_by(shelf, new, match, now)
    verdict = timeline.state(new, stored, ValuesAs(match.value_type))
    if verdict.status == Status.CREATED and new.rule == Rule.COEXIST and _has_live(shelf, match.key, now):
        verdict = replace(verdict, status=Status.ADDED)
    if verdict.record.is_live and not verdict.record.as_at(now).is_live:
        verdict = replace(verdict, reason=_OVER)
    apply(shelf, verdict, match, now)
    return verdict


def apply(shelf: Shelf, verdict: Verdict[FactRecord], match: Match, now: datetime) -> None:
    record = verdict.record
    if record.rule == Rule.COEXIST:  # Its value may have been refined.
        record = _with_value_links(record, match)
    shelf.put(*(each.as_at(now) for each in (*verdict.others, record)))
    shelf.delete(*verdict.dropped)
    restack(shelf, match.key, now)


def restack(shelf: Shelf, label: str, now: datetime) -> None:
    """Note which of a key's values lie under a temporary one."""
    first = shelf.first(slot(label, live=True))
    if first and first.rule == Rule.SUPERSEDE:
        shelf.put(*timeline.as_at(shelf.find(slot(label, live=True)), now))


def is_list(shelf: Shelf, label: str, now: datetime) -> bool:
    """Whether the key holds a list now, whatever the table says."""
    first = shelf.first(slot(label, live=True))
    return first is not None and first.rule == Rule.COEXIST and _has_live(shelf, label, now)


def in_keeping(shelf: Shelf, new: FactRecord, match: Match, now: datetime) -> FactRecord:
    """A key's live values are all of a list, or none is. If the new one or they are, the others join."""
    if new.rule == Rule.SUPERSEDE:
        return _kept(new, match) if is_list(shelf, match.key, now) else new
    first = shelf.first(slot(match.key, live=True))
    if new.rule == Rule.COEXIST and first and first.rule == Rule.SUPERSEDE:
        shelf.put(*(_kept(record, match).as_at(now) for record in shelf.find(slot(match.key, live=True))))
    return new


def holding(
    shelf: Shelf, match: Match, value: Scalar | None, at: datetime, now: datetime
) -> list[FactRecord]:
    """Takes in all that were live at `at`, are not replaced or ended by a write, and may be `value`."""
    first = shelf.first(slot(match.key, live=True))
    if value is not None and first and first.rule == Rule.COEXIST:
        return shelf.find_all(links.values(match.key, value, match.value_type))
    return shelf.find(slot(match.key, live=True)) + _turns(shelf, match.key, at, now)


def met_by(shelf: Shelf, new: FactRecord, match: Match, now: datetime) -> list[FactRecord]:
    """The records that can bear on a new one. A list or a history may be long."""
    at, label = new.confirmed_at, match.key
    if new.rule == Rule.IMMUTABLE:
        return shelf.find(slot(label))
    if new.rule == Rule.COEXIST:
        alike = shelf.find_all(links.values(label, new.value, match.value_type))
        return list({record.id: record for record in alike + _turns(shelf, label, at, now)}.values())
    live = shelf.find(slot(label, live=True))
    is_latest = any(not r.interim for r in live) and not any(is_old_news(at, r.confirmed_at) for r in live)
    return live + _turns(shelf, label, at, now) if is_latest or at >= now else shelf.find(slot(label))


def _turns(shelf: Shelf, label: str, at: datetime, now: datetime) -> list[FactRecord]:
    return shelf.find(links.turns(label)) if at < now else []


def _has_live(shelf: Shelf, label: str, now: datetime) -> bool:
    first = shelf.first(slot(label, live=True))
    if first is None or first.as_at(now).is_live:
        return first is not None
    return any(record.as_at(now).is_live for record in shelf.find(slot(label, live=True)))


def _kept(record: FactRecord, match: Match) -> FactRecord:
    return _with_value_links(record.but(kept=True, rule=Rule.COEXIST, suspended_until=None), match)


def _with_value_links(record: FactRecord, match: Match) -> FactRecord:
    found = {*(record.links or ()), *links.values(match.key, record.value, match.value_type)}
    return record.but(links=sorted(found))
