"""Answers about writes: their progress, and listing, replaying or discarding those that failed."""

from collections.abc import Callable

from memhouse.contract.common import Outcome, Progress
from memhouse.contract.receipts import DiscardFailed, FailedWrite, GetReceipt, ListFailed, ReplayFailed
from memhouse.errors import NotFound
from memhouse.transport.inbox import Inbox
from memhouse.transport.keys import REPLAYING
from memhouse.transport.redis import Client
from memory.core import keys
from memory.core.failed import failed_of, remove_failed
from memory.core.handlers import ReadHandlers
from memory.core.keys import UserKeys


class Receipts:
    def __init__(self, redis: Client, inbox: Inbox, describe: Callable[[UserKeys, Outcome], Outcome]) -> None:
        """`describe` adds the user's words to a stored outcome."""
        self._describe = describe
        self._redis = redis
        self._inbox = inbox

    def read_handlers(self) -> ReadHandlers:
        return {
            GetReceipt: self.progress,
            ListFailed: self.listed,
            ReplayFailed: self.replay,
            DiscardFailed: self.discard,
        }

    def progress(self, read: GetReceipt) -> Progress:
        outcome = self._inbox.wait(read.user, read.receipt, read.wait)
        return Progress(
            receipt=read.receipt, outcome=outcome and self._describe(UserKeys.of(read.user), outcome)
        )

    def listed(self, read: ListFailed) -> list[FailedWrite]:
        both = self._redis.pipeline().smembers(keys.FAILED).smembers(REPLAYING)
        waiting, replaying = ({reference.decode() for reference in each} for each in both.execute())
        owners = {UserKeys.from_reference(reference)[0] for reference in waiting | replaying}
        found = [
            failed.model_copy(update={"replaying": user_keys.reference(failed.receipt) in replaying})
            for user_keys in ({UserKeys.of(read.user)} if read.user else owners)
            for failed in failed_of(self._redis, user_keys)
        ]
        return sorted(found, key=lambda failed: failed.sent_at)

    def replay(self, read: ReplayFailed) -> Progress:
        self._inbox.replay(self._one(read.user, read.receipt))
        return Progress(receipt=read.receipt)

    def discard(self, read: DiscardFailed) -> None:
        self._one(read.user, read.receipt)
        pipe = self._redis.pipeline()
        remove_failed(pipe, UserKeys.of(read.user), [read.receipt])
        pipe.hincrby(keys.FORGETTING, "asked")
        pipe.execute()

    def _one(self, user: str, receipt: str) -> FailedWrite:
        stored = self._redis.hget(UserKeys.of(user).failed, receipt)
        if stored is None:
            raise NotFound("This user has no failed write with that receipt.")
        return FailedWrite.model_validate_json(stored)
