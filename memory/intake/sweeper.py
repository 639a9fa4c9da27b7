"""Sends again the tasks of writes that are still in the inbox: lost messages, and retries that are due."""

from memhouse.transport.clock import own_micros
from memhouse.transport.queues import INBOX_QUEUES
from memhouse.transport.redis import Client
from memhouse.transport.scripts import inbox_script

# How long a worker may hold a message before it counts as lost. Sending one twice is harmless.
GRACE_MICROS = 5_000_000
_MOST_PER_SWEEP = 2_000


class Sweeper:
    def __init__(self, redis: Client) -> None:
        self._script = redis.register_script(inbox_script("memory.intake", "sweep", "fairness"))

    def sweep(self) -> int:
        return sum(
            self._script([], [own_micros(), queue, GRACE_MICROS, _MOST_PER_SWEEP]) for queue in INBOX_QUEUES
        )
