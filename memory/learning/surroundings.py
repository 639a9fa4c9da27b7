"""Gives the extractor one stored message, with the exchange before it and what is known of the user."""

import functools
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

from pydantic_core import to_json

from memhouse import writes
from memhouse.contract.common import Guess
from memhouse.contract.conversations import DEFAULT_CONVERSATION, FORGOTTEN, REDACTED, SPEC
from memhouse.contract.copies import unlabelled
from memhouse.contract.zones import zone_named
from memhouse.transport.redis import outages
from memory.catalogue import Catalogue
from memory.core.keys import UserKeys
from memory.core.record import LIVE, slot
from memory.core.repository import Repository, id_in, lex_range
from memory.learning.proposals import MOST_PROPOSALS, Before, Doubt, Proposal, Reading, Said
from memory.verticals.conversations.record import IN, PROPOSED, MessageRecord, Proposed, guess_id

_ZONE_KEY = "timezone"
_MOST_KNOWN = 1000
_MOST_PENDING = 200
_LOOK_BACK = 8
# Messages that came with no conversation share one. After this long, the next is about something else.
_SITTING = timedelta(hours=6)
# A note has no subject, and is known to be about the user. So it is read as the answer to this.
_BEFORE_A_NOTE = Before(assistant="Tell me about yourself.")
_NOT_KEPT = "Its value is a secret, or was forgotten."


class Surroundings:
    def __init__(
        self, repository: Repository[MessageRecord], facts: Repository[Any], catalogue: Catalogue
    ) -> None:
        self._repository = repository
        self._facts = facts
        self._catalogue = catalogue

    def said(self, keys: UserKeys, message: MessageRecord, batch: Mapping[str, MessageRecord]) -> Said:
        """`batch` holds the messages that have been read, and are not yet stored as such."""
        with outages():
            previous = self.previous(keys, message)
            previous = previous and batch.get(previous.id, previous)
            before = Before(
                previous.text if previous else "", message.before, bool(previous and previous.frame_open)
            )
            at, table = self._local_time(keys, message.valid_from), self._catalogue.matcher().table
        known: Callable[[], Sequence[tuple[str, str]]] = functools.cache(
            lambda: self._known(keys, message.project, batch)
        )
        if message.is_copy:
            return Said(unlabelled(message.text), at, _BEFORE_A_NOTE, known, table)
        return Said(message.text, at, before, known, table)

    def previous(self, keys: UserKeys, message: MessageRecord) -> MessageRecord | None:
        """The user's message before this one, in its conversation."""
        own = next(each for each in message.lookups() if each.startswith(IN))
        members = self._repository.redis.zrevrangebylex(
            keys.lookup(SPEC.name), f"({own}", lex_range(IN + message.where)[0], 0, _LOOK_BACK
        )
        ids = (id_in(member.decode()) for member in members if b"|~|" not in member)
        earlier = (each for one in ids for each in self._repository.get(keys, [one]))
        previous = next((each for each in earlier if each.role == "user"), None)
        is_unnamed = message.conversation in (None, DEFAULT_CONVERSATION)
        return (
            None
            if previous and is_unnamed and message.valid_from - previous.valid_from > _SITTING
            else previous
        )

    def _local_time(self, keys: UserKeys, at: datetime) -> datetime:
        """Which day "tomorrow" is depends on the user's time zone."""
        facts = self._facts.find(keys, slot(_ZONE_KEY, live=True))
        zone = next((zone_named(str(fact.value)) for fact in facts if fact.holds_at(at)), None)
        return at.astimezone(zone) if zone and at.year > 1 else at

    def _known(
        self, keys: UserKeys, project: str | None, batch: Mapping[str, MessageRecord]
    ) -> list[tuple[str, str]]:
        """The live facts, as the messages that wait to be applied will leave them."""
        with outages():
            # First, so that a fact that is applied meanwhile is in one of the two.
            ids = [id_in(member) for member in self._repository.members(keys, PROPOSED)[-_MOST_PENDING:]]
            pending = [x for x in (*self._repository.get(keys, ids), *batch.values()) if x.project == project]
            ids = [id_in(member) for member in self._facts.members(keys, LIVE)[-_MOST_KNOWN:]]
            now = datetime.now(UTC)
            facts = [fact for fact in self._facts.get(keys, ids) if fact.holds_at(now)]
            facts = [fact for fact in facts if fact.project in (None, project)]
        known = dict.fromkeys((fact.wording.replace("_", " "), str(fact.value)) for fact in facts)
        for each in (each for message in pending for each in message.proposals):
            fields = json.loads(each.fields_json)
            key, value = str(fields.get("key")), str(fields.get("value"))
            if each.task in (writes.RememberFact.task, writes.CorrectFact.task):
                known.pop((key, str(fields.get("old"))), None)
                known[key, value] = None
            else:
                known.pop((key, value), None)
        return list(known)


def with_reading(message: MessageRecord, reading: Reading, said: Said) -> MessageRecord:
    """The message with all that the extractor made of it."""
    doubts = list(reading.doubts)
    if message.is_copy:
        # A note is no request to the house.
        reading = replace(reading, is_private=False, to_forget=[])
    if reading.is_private:
        proposals = [Proposed.off_record(previous=reading.drops_previous)]
    else:
        proposals = [Proposed.forget(words, quote=words) for words in reading.to_forget]
        for each in reading.proposals:
            if proposed := proposed_of(each, message):
                proposals.append(proposed)
            elif (start := message.text.find(each.quote)) >= 0:
                doubts.append(Doubt(str(each.fields.get("key")), start, start + len(each.quote), _NOT_KEPT))
    return message.but(
        proposals=list(dict.fromkeys(proposals)),
        learning="waiting" if proposals else "done",
        problem=None,
        framed=bool(reading.frames),
        frame_open=reading.frame_goes_on,
        unread=reading.unread,
        held_back=[guess_of(each, message, said) for each in doubts[:MOST_PROPOSALS]],
    )


def proposed_of(proposal: Proposal, message: MessageRecord) -> Proposed | None:
    fields = to_json(proposal.fields).decode()
    if not proposal.quote.strip() or proposal.quote not in message.text:
        return None
    if any(sign.strip("[]") in fields for sign in (REDACTED, FORGOTTEN) if sign in message.text):
        return None
    return Proposed(
        task=proposal.task,
        fields_json=fields,
        quote=proposal.quote,
        confidence=proposal.confidence,
        changes=proposal.changes,
    )


def guess_of(doubt: Doubt, message: MessageRecord, said: Said) -> Guess:
    """Only the table's own keys are kept, since any other may be the user's words."""
    key = doubt.key.rpartition("'s ")[2].replace(" ", "_")
    is_concept = key in said.table.concepts
    return Guess(
        id=guess_id(message.id, str(doubt.start)) if is_concept and doubt.is_own_value else None,
        message=message.id,
        key=key if is_concept else None,
        reason=doubt.reason,
        confidence=doubt.confidence,
        place=(doubt.start, doubt.end, len(message.text)),
    )
