"""Sends again the tasks of writes that are still in the inbox: lost messages, and retries that are due."""

import re

from memhouse.transport.clock import redis_now, to_micros
from memhouse.transport.messages import INBOX_QUEUES, task_message
from memhouse.transport.redis import Client
from memory.storage import keys
from memory.storage.keys import UserKeys

# How long a worker may hold a message before it counts as lost. Sending one twice is harmless.
_GRACE_MICROS = 5_000_000
_MOST_PER_SWEEP = 2_000
_MESSAGES_TO_PEEK = 20
_STAMP = re.compile(rb'{"sent": ?(\d+)')


class Sweeper:
    def __init__(self, redis: Client) -> None:
        self._redis = redis

    def sweep(self) -> int:
        return sum(self._sweep(queue) for queue in INBOX_QUEUES)

    def send_again(self, reference: str, seconds: float) -> None:
        due = to_micros(redis_now(self._redis)) + int(seconds * 1e6)
        for queue in INBOX_QUEUES:
            self._redis.zadd(keys.sent(queue), {reference: due - _GRACE_MICROS}, xx=True)

    def _sweep(self, queue: str) -> int:
        now = to_micros(redis_now(self._redis))
        horizon = min(now - _GRACE_MICROS, self._oldest_on_queue(queue, now) - 1)
        lost = [
            each.decode()
            for each in self._redis.zrangebyscore(keys.sent(queue), 0, horizon, 0, _MOST_PER_SWEEP)
        ]
        pipe = self._redis.pipeline()
        for user_keys, receipt in map(UserKeys.from_reference, lost):
            pipe.hget(user_keys.inbox(receipt), "task")
        for reference, task in zip(lost, pipe.execute(), strict=True):
            if task is None:
                pipe.zrem(keys.sent(queue), reference)
                pipe.zrem(keys.waiting(queue), reference)
                continue
            receipt = UserKeys.from_reference(reference)[1]
            pipe.zadd(keys.sent(queue), {reference: now}, xx=True)
            pipe.lpush(queue, task_message(task.decode(), queue, task_id=receipt, args=[reference], sent=now))
        pipe.execute()
        return len(lost)

    def _oldest_on_queue(self, queue: str, now: int) -> int:
        """A queue is first in, first out: what was sent since its oldest message is only waiting its turn."""
        messages = self._redis.lrange(queue, -_MESSAGES_TO_PEEK, -1)
        # Other producers' messages carry no stamp.
        stamps = [int(stamp[1]) for message in messages if (stamp := _STAMP.match(message))]
        if stamps:
            return min(stamps)
        return now if len(messages) < _MESSAGES_TO_PEEK else 0
