"""A house with no workers: the test itself delivers each write, in any order, and says what time it is."""

import json
from collections import Counter
from datetime import UTC, datetime, timedelta

from memhouse import Settings, reads
from memhouse.contract.registry import WRITES
from memhouse.results import Vertical
from memhouse.transport.queues import WRITE_QUEUE
from memory.bootstrap import Backend
from memory.core.keys import UserKeys
from memory.upkeep.decay import decay_batch


def days_on(days):
    return datetime.now(UTC) + timedelta(days=days)


def year(number):
    return datetime(number, 1, 1, tzinfo=UTC)


class Workbench:
    def __init__(self, server, **settings):
        self.backend = Backend.open(
            Settings.from_env().model_copy(update={"redis_url": server.url, **settings})
        )
        self.backend.warm()
        self.redis = self.backend.redis

    def send(self, user, task, **fields):
        receipt = self.backend.inbox.enqueue(WRITES[task].parse({"user": user, **fields}))
        return UserKeys.of(user).reference(receipt)

    def work_off(self, queue=WRITE_QUEUE, processor=None, most=1):
        """Take messages as a worker does, and give the reference in each."""
        while message := self.redis.rpop(queue):
            (reference,), _, _ = json.loads(json.loads(message)["body"])
            (processor or self.backend.processor).deliver(reference, most=most)
            yield reference

    def deliver(self, reference, most=1):
        processor = self.backend.processor
        while processor.deliver(reference, most=most).come_back_in is not None:
            processor.deliver(reference, learning=True)
        keys, receipt = UserKeys.from_reference(reference)
        outcome = self.backend.inbox.outcome_at(keys, receipt)
        return outcome and self.backend.describer.outcome(keys, outcome)

    def write(self, user, task, **fields):
        return self.deliver(self.send(user, task, **fields))

    def read(self, user, request, **fields):
        return self.backend.answer(request.parse({"user": user, **fields}))

    def records(self, user, vertical):
        return self.read(user, reads.ExportRecords, vertical=vertical, limit=1000).items

    def everything(self, user):
        return {vertical: self.records(user, vertical) for vertical in Vertical}

    def decay(self, vertical, now, dry_run=False):
        counts, cursor = Counter(), ""
        while cursor is not None:
            service = self.backend.services[vertical]
            batch = decay_batch(service, self.backend.runner, cursor, now, dry_run=dry_run)
            counts.update(batch.counts)
            cursor = batch.cursor
        return counts

    def snapshot(self):
        return {key.decode(): self.redis.dump(key) for key in self.redis.scan_iter(count=1000)}
