"""The propose stage: what the extractor found becomes writes that wait on the message. Pure functions."""

from contextlib import suppress

from pydantic_core import to_json

from concepts.table import ConceptTable
from memhouse.contract.common import Guess
from memhouse.contract.conversations import FORGOTTEN, REDACTED
from memhouse.contract.plain_dates import after_day
from memory.learning.proposals import MOST_PROPOSALS, Doubt, Extraction, Proposal, Utterance
from memory.verticals.conversations.record import MessageRecord, Proposed, guess_id

_NOT_KEPT = "Its value is a secret, or was forgotten."


def with_proposals(message: MessageRecord, found: Extraction, said: Utterance) -> MessageRecord:
    doubts = list(found.doubts)
    # The copy of a note is no request to the house.
    may_ask = not message.is_copy
    if found.is_private and may_ask:
        proposals = [Proposed.off_record(previous=found.drops_previous)]
    else:
        proposals = [Proposed.forget(words, quote=words) for words in found.to_forget if may_ask]
        for each in found.proposals:
            if proposed := proposed_of(each, message, said):
                proposals.append(proposed)
            elif (start := message.text.find(each.quote)) >= 0:
                doubts.append(Doubt(str(each.fields.get("key")), start, start + len(each.quote), _NOT_KEPT))
    return with_frames(message, found).but(
        proposals=list(dict.fromkeys(proposals)),
        learning="waiting" if proposals else "done",
        problem=None,
        held_back=[guess_of(each, message, said.table) for each in doubts[:MOST_PROPOSALS]],
    )


def with_frames(message: MessageRecord, found: Extraction) -> MessageRecord:
    return message.but(framed=bool(found.frames), frame_open=found.frame_goes_on, unread=found.unread)


def proposed_of(proposal: Proposal, message: MessageRecord, said: Utterance) -> Proposed | None:
    """None if its quotation is not in the message, or its value stands for words that are gone."""
    given = dict(proposal.fields)
    # A last day ends at the user's midnight. One that is no day of the calendar is refused later.
    with suppress(KeyError, ValueError):
        given["until"] = after_day(given["until"], zone=said.at.tzinfo)
    fields = to_json(given).decode()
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


def guess_of(doubt: Doubt, message: MessageRecord, table: ConceptTable) -> Guess:
    """Only the table's own keys are kept, since any other may be the user's words."""
    key = doubt.key.rpartition("'s ")[2].replace(" ", "_")
    is_concept = key in table.concepts
    return Guess(
        id=guess_id(message.id, str(doubt.start)) if is_concept and doubt.is_own_value else None,
        message=message.id,
        key=key if is_concept else None,
        reason=doubt.reason,
        confidence=doubt.confidence,
        place=(doubt.start, doubt.end, len(message.text)),
    )
