"""Celery task messages (protocol 2, in the envelope of Celery's Redis transport).

They are built here rather than by Celery so that one atomic round trip stores a write and queues
its task, and so that a client need not import Celery.
"""

import base64
import json
import uuid
from collections.abc import Mapping, Sequence

# Celery's default queue, so that a producer with no routing set up reaches the write workers.
WRITE_QUEUE = "celery"
BULK_QUEUE = "bulk"
UPKEEP_QUEUE = "upkeep"
DECAY_QUEUE = "decay"
LEARNING_QUEUE = "learning"
INBOX_QUEUES = (WRITE_QUEUE, BULK_QUEUE, LEARNING_QUEUE)
WRITE_WORKER_QUEUES = (WRITE_QUEUE, BULK_QUEUE, UPKEEP_QUEUE)
# Each of these has a worker to itself, so that its slow tasks hold up no write.
SLOW_QUEUES = (DECAY_QUEUE, LEARNING_QUEUE)
QUEUES = (*WRITE_WORKER_QUEUES, *SLOW_QUEUES)
# How long Celery keeps the result of a plain producer's task.
RESULT_SECONDS = 3600


def task_message(
    task: str,
    queue: str,
    *,
    task_id: str | None = None,
    args: Sequence[object] = (),
    kwargs: Mapping[str, object] | None = None,
    sent: int | None = None,
) -> str:
    task_id = task_id or str(uuid.uuid4())
    body = json.dumps([args, kwargs or {}, {}])
    return json.dumps(
        {
            **({} if sent is None else {"sent": sent}),
            "body": base64.b64encode(body.encode()).decode(),
            "content-encoding": "utf-8",
            "content-type": "application/json",
            "headers": {"lang": "py", "task": task, "id": task_id, "retries": 0, "ignore_result": True},
            "properties": {
                "body_encoding": "base64",
                "correlation_id": task_id,
                "delivery_info": {"exchange": "", "routing_key": queue},
                "delivery_mode": 2,
                "delivery_tag": str(uuid.uuid4()),
                "priority": 0,
            },
        }
    )
