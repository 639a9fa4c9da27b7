"""The outcome of an observe, from its messages as learning has left them. Pure functions."""

from collections.abc import Sequence

from memhouse import limits
from memhouse.contract.common import ForgetRequest, Outcome, Reached, Status, Unread
from memhouse.contract.conversations import LearnMessages
from memhouse.contract.registry import vertical_of
from memory.verticals.conversations.record import MessageRecord

_OFF_RECORD = "The user asked that some words not be kept, so they are not, and nor is the reply."
_UNMET = "A message asks to forget something that no one stored fact fits, so nothing was forgotten."


def observed(
    write: LearnMessages, messages: Sequence[MessageRecord] = (), replies_dropped: int = 0
) -> Outcome:
    """`write` has the counts of the read stage. What the user asked not to keep is taken off them."""
    stored = max(0, write.stored - sum(each.off_record and not each.text for each in messages))
    replies = max(0, write.replies - replies_dropped)
    off_record = write.off_record + sum(each.off_record for each in messages)
    unread = [Unread(message=each.id, reason=each.unread) for each in messages if each.unread]
    requests = [ForgetRequest(message=each.id) for each in messages for _ in each.unmet]
    status, reasons = Status.CREATED if stored or replies else Status.UNCHANGED, []
    if problems := [each.problem for each in messages if each.learning == "failed"]:
        status = Status.FAILED
        reasons.append(f"{len(problems)} stored messages could not be learned from: {problems[0]}")
    elif unread:
        reasons.append(f"A message was not read in full. {unread[0].reason}")
    reasons += [reason for reason, applies in ((_OFF_RECORD, off_record), (_UNMET, requests)) if applies]
    forgot = (memory_id for each in messages for memory_id in each.forgot)
    return Outcome(
        status=status,
        reason=" ".join(reasons) or None,
        count=stored,
        repeated=write.repeated,
        skipped=write.skipped,
        replies=replies,
        off_record=off_record,
        learned=[item for each in messages for item in each.learned()],
        held_back=[guess for each in messages for guess in each.held_back][: limits.PAGE_SIZE],
        unread=unread,
        requests=requests,
        forgotten=[Reached(id=each, vertical=spec.name) for each in forgot if (spec := vertical_of(each))],
    )
