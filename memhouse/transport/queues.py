"""Celery's queues. fairness.lua builds the message of a write."""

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
