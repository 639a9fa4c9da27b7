"""Celery results that name a user's key. A plain producer's task has one, and forgetting must reach it."""

from collections.abc import Container

from memhouse.transport.queues import RESULT_SECONDS
from memhouse.transport.redis import Client, outages
from memory.core.keys import UserKeys
from memory.core.unit_of_work import UnitOfWork


def note_result(redis: Client, user_keys: UserKeys, record_id: str, result_key: str) -> None:
    with outages():
        pipe = redis.pipeline()
        pipe.hset(user_keys.task_results, result_key, record_id)
        # Each field lives a little longer than the result that it points to.
        pipe.execute_command("HEXPIRE", user_keys.task_results, RESULT_SECONDS + 60, "FIELDS", 1, result_key)
        pipe.execute()


def drop_results(redis: Client, work: UnitOfWork, record_ids: Container[str] | None) -> None:
    """Delete the results about these records, or with None, all of the user's."""
    work.watch(work.keys.task_results)
    noted = redis.hgetall(work.keys.task_results)
    doomed = [
        key for key, record_id in noted.items() if record_ids is None or record_id.decode() in record_ids
    ]
    if doomed:
        work.also(lambda pipe: pipe.delete(*doomed))
        work.also(lambda pipe: pipe.hdel(work.keys.task_results, *doomed))
