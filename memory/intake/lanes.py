"""Inbox entries as workers see them: whose turn it is, and how an entry ends."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from itertools import chain

from memhouse.contract.common import Outcome, Status
from memhouse.errors import IncompatibleStore
from memhouse.transport.clock import from_micros, own_micros
from memhouse.transport.inbox import NEWER_FORMAT
from memhouse.transport.redis import Client, Transaction
from memhouse.transport.scripts import inbox_script, lua_source
from memory.core.keys import UserKeys
from memory.intake.sweeper import GRACE_MICROS

OUTCOME_SECONDS = 24 * 3600
DROPPED = Outcome(status=Status.DROPPED, reason="The user was erased before the write was applied.")
RENEW_SECONDS = 0.4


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


@dataclass(frozen=True, repr=False)
class InboxEntry:
    keys: UserKeys
    receipt: str
    task: str
    lane: str
    fields: bytes
    sent_at: datetime
    is_replay: bool

    def __repr__(self) -> str:
        return f"{self.task}[{self.receipt}]"


@dataclass(frozen=True)
class Next:
    turn: Turn
    # The receipts that the worker holds, and the writes to work on now, which may be earlier ones.
    run: list[str]
    entries: list[InboxEntry]
    # For LATER, the microseconds to wait. For GO, the first write's starts since its last clean try.
    number: int
    # The clock has come back from a jump, and this user's records may still be dated ahead.
    needs_redating: bool


class Turns:
    def __init__(self, redis: Client) -> None:
        self._turn = redis.register_script(
            inbox_script("memory.intake", "turn", "fairness", "memory.intake/runs")
        )
        self._renew = redis.register_script(inbox_script("memory.intake", "renew"))
        self._spend = redis.register_script(lua_source("memory.intake", "spend"))

    def next(
        self, user_keys: UserKeys, run: Sequence[str], worker: str, stage: Stage, most: int, learning: bool
    ) -> Next | None:
        """None once all the writes of the run have ended. `worker` marks this worker's claims."""
        call = [own_micros(), user_keys.owner, worker, stage.value, most, GRACE_MICROS, int(learning)]
        state, held, rows, number, needs_redating = self._turn([], [*call, *run])
        if state == b"newer":
            raise IncompatibleStore(NEWER_FORMAT)
        if (turn := Turn(state.decode())) == Turn.DONE:
            return None
        entries = [
            InboxEntry(
                user_keys,
                id.decode(),
                task.decode(),
                lane.decode(),
                fields,
                from_micros(int(at)),
                bool(replay),
            )
            for id, task, lane, fields, at, replay in rows
        ]
        return Next(turn, [receipt.decode() for receipt in held], entries, number, bool(needs_redating))

    def renew_claim(self, entry: InboxEntry) -> None:
        self._renew([entry.keys.tries(entry.receipt)])

    def add_time(self, entry: InboxEntry, seconds: float) -> float:
        """Count one step of a write that goes in steps, and give the seconds that all have taken."""
        return float(
            self._spend([entry.keys.inbox(entry.receipt), entry.keys.tries(entry.receipt)], [seconds])
        )


def end_entries(pipe: Transaction, user_keys: UserKeys, receipts: Sequence[str], outcome: Outcome) -> None:
    end_each(pipe, user_keys, dict.fromkeys(receipts, outcome))


def end_each(pipe: Transaction, user_keys: UserKeys, outcomes: Mapping[str, Outcome]) -> None:
    """Queue the command that takes writes out of the inbox and publishes their outcomes, by receipt."""
    # Sent whole: a script that a restart had forgotten would fail alone, in the middle of a transaction.
    script = inbox_script("memory.intake", "end", "fairness")
    stored = (
        (receipt, outcome.model_dump_json(exclude_defaults=True)) for receipt, outcome in outcomes.items()
    )
    pipe.eval(script, 0, own_micros(), user_keys.owner, OUTCOME_SECONDS, *chain.from_iterable(stored))
