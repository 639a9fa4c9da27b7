"""Inbox entries as workers see them: whose turn it is, and how an entry ends."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from memhouse.contract.common import FORMAT_VERSION
from memhouse.errors import IncompatibleStore
from memhouse.results import Outcome, Status
from memhouse.transport.clock import from_micros
from memhouse.transport.inbox import NEWER_FORMAT, lua_source
from memhouse.transport.messages import INBOX_QUEUES
from memhouse.transport.redis import Client, Transaction
from memhouse.writes import ERASE_LANE
from memory.storage import keys
from memory.storage.keys import UserKeys

OUTCOME_SECONDS = 24 * 3600
DROPPED = Outcome(status=Status.DROPPED, reason="An erase of this user overtook the write.")
_CLAIM_MICROS = 1_000_000


class Turn(StrEnum):
    DONE = "done"
    OVERTAKEN = "overtaken"
    BACKOFF = "backoff"
    BEHIND = "behind"
    BUSY = "busy"
    GO = "turn"


@dataclass(frozen=True)
class InboxEntry:
    keys: UserKeys
    receipt: str
    task: str
    lane: str
    fields: bytes
    sent_at: datetime
    is_replay: bool


@dataclass(frozen=True)
class Next:
    """`number` is the microseconds left for BACKOFF, and for GO the starts since the last clean try."""

    turn: Turn
    entry: InboxEntry
    number: int


class Turns:
    def __init__(self, redis: Client) -> None:
        self._script = redis.register_script(lua_source("memory.intake", "turn"))

    def next(self, user_keys: UserKeys, receipt: str, *, may_help: bool) -> Next | None:
        """None once the write has ended."""
        store = [keys.FORMAT, FORMAT_VERSION]
        prefixes = [user_keys.inbox(""), user_keys.tries(""), user_keys.lane("")]
        state, head, number, (task, lane, fields, sent_at, replay) = self._script(
            [], [*store, *prefixes, ERASE_LANE, receipt, _CLAIM_MICROS, int(may_help)]
        )
        if state == b"newer":
            raise IncompatibleStore(NEWER_FORMAT)
        if (turn := Turn(state.decode())) == Turn.DONE:
            return None
        sent = from_micros(int(sent_at))
        entry = InboxEntry(user_keys, head.decode(), task.decode(), lane.decode(), fields, sent, bool(replay))
        return Next(turn, entry, number)


def end_entry(pipe: Transaction, user_keys: UserKeys, receipt: str, lane: str, outcome: Outcome) -> None:
    """Queue the commands that take a write out of the inbox and publish its outcome."""
    reference = user_keys.reference(receipt)
    pipe.delete(user_keys.inbox(receipt), user_keys.tries(receipt))
    pipe.zrem(user_keys.lane(lane), receipt)
    pipe.zrem(user_keys.pending, receipt)
    for queue in INBOX_QUEUES:
        pipe.zrem(keys.waiting(queue), reference)
        pipe.zrem(keys.sent(queue), reference)
    pipe.rpush(user_keys.outcome(receipt), outcome.model_dump_json(exclude_defaults=True))
    pipe.expire(user_keys.outcome(receipt), OUTCOME_SECONDS)
