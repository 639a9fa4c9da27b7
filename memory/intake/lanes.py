"""Inbox entries as workers see them: whose turn it is, and how an entry ends."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from memhouse.errors import IncompatibleStore
from memhouse.results import Outcome, Status
from memhouse.transport.clock import from_micros, own_micros
from memhouse.transport.inbox import NEWER_FORMAT
from memhouse.transport.redis import Client, Transaction
from memhouse.transport.scripts import inbox_script, lua_source
from memory.core.keys import UserKeys
from memory.intake.sweeper import GRACE_MICROS

OUTCOME_SECONDS = 24 * 3600
DROPPED = Outcome(status=Status.DROPPED, reason="An erase of this user overtook the write.")
RENEW_SECONDS = 0.4
_CLAIM_MICROS = 1_500_000


class Stage(StrEnum):
    """How far a worker has got with one message."""

    ARRIVED = "arrived"
    WORKING = "working"
    LEAVING = "leaving"


class Turn(StrEnum):
    DONE = "done"
    OVERTAKEN = "overtaken"
    LATER = "later"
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
    """`number` is the microseconds to wait for LATER, and for GO the starts since the last clean try."""

    turn: Turn
    entry: InboxEntry
    number: int
    # The clock has come back from a jump, and this user's records may still be dated ahead.
    needs_redating: bool


class Turns:
    def __init__(self, redis: Client) -> None:
        self._turn = redis.register_script(inbox_script("memory.intake", "turn", "fairness"))
        self._renew = redis.register_script(inbox_script("memory.intake", "renew"))
        self._spend = redis.register_script(lua_source("memory.intake", "spend"))

    def next(self, user_keys: UserKeys, receipt: str, stage: Stage, learning: bool = False) -> Next | None:
        """None once the write has ended."""
        state, head, number, (task, lane, fields, sent_at, replay), needs_redating = self._turn(
            [],
            [own_micros(), user_keys.owner, receipt, stage.value, _CLAIM_MICROS, GRACE_MICROS, int(learning)],
        )
        if state == b"newer":
            raise IncompatibleStore(NEWER_FORMAT)
        if (turn := Turn(state.decode())) == Turn.DONE:
            return None
        sent = from_micros(int(sent_at))
        entry = InboxEntry(user_keys, head.decode(), task.decode(), lane.decode(), fields, sent, bool(replay))
        return Next(turn, entry, number, bool(needs_redating))

    def renew_claim(self, entry: InboxEntry) -> None:
        self._renew([entry.keys.tries(entry.receipt)])

    def add_time(self, entry: InboxEntry, seconds: float) -> float:
        """Count one step of a write that goes in steps, and give the seconds that all have taken."""
        return float(
            self._spend([entry.keys.inbox(entry.receipt), entry.keys.tries(entry.receipt)], [seconds])
        )


def end_entries(pipe: Transaction, user_keys: UserKeys, receipts: Sequence[str], outcome: Outcome) -> None:
    """Queue the command that takes writes out of the inbox and publishes their outcome."""
    # Sent whole: a script that a restart had forgotten would fail alone, in the middle of a transaction.
    script = inbox_script("memory.intake", "end", "fairness")
    stored = outcome.model_dump_json(exclude_defaults=True)
    pipe.eval(script, 0, own_micros(), user_keys.owner, stored, OUTCOME_SECONDS, *receipts)
