"""The observes that wait or have failed, as a line of the health report."""

import itertools

from memhouse.contract.admin import Check
from memhouse.contract.conversations import LearnMessages
from memhouse.contract.receipts import FailedWrite
from memhouse.local.settings import Settings
from memhouse.transport.clock import from_micros, redis_now
from memhouse.transport.queues import LEARNING_QUEUE
from memhouse.transport.redis import Client
from memory.core import keys
from memory.core.keys import UserKeys

_LONGEST_WAIT_SECONDS = 1800
# The `failed` check counts them all. This one only says what they have in common.
_FAILED_READ = 100


def learning_check(redis: Client, settings: Settings) -> Check:
    waiting = redis.zcard(keys.waiting(LEARNING_QUEUE))
    oldest = redis.zrange(keys.waiting(LEARNING_QUEUE), 0, 0, withscores=True)
    age = max([0.0, *((redis_now(redis) - from_micros(int(sent))).total_seconds() for _, sent in oldest)])
    failed = _failed(redis)
    details = [f"by the model {settings.llm_model}" if settings.llm_url else "by the tagger"]
    if waiting:
        details.append(f"{waiting} observes wait, the oldest for {age:.0f} s")
    if failed:
        more = " or more" if len(failed) == _FAILED_READ else ""
        latest = max(failed, key=lambda each: each.failed_at)
        details.append(f"{len(failed)}{more} are kept for `memhouse failed replay`. {latest.reason}")
    return Check(
        name="learning",
        ok=not failed and age <= _LONGEST_WAIT_SECONDS,
        detail="; ".join(details),
        figures={"waiting_observes": waiting, "oldest_observe_seconds": age, "failed_observes": len(failed)},
    )


def _failed(redis: Client) -> list[FailedWrite]:
    found = []
    for reference in itertools.islice(redis.sscan_iter(keys.FAILED, count=_FAILED_READ), _FAILED_READ):
        user_keys, receipt = UserKeys.from_reference(reference.decode())
        # It holds only ids. Other failed writes may be megabytes long.
        if 0 < redis.hstrlen(user_keys.failed, receipt) < 500_000 and (
            stored := redis.hget(user_keys.failed, receipt)
        ):
            found.append(FailedWrite.model_validate_json(stored))
    return [each for each in found if each.task == LearnMessages.task]
