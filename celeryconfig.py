"""Celery's configuration, from the MEMHOUSE_* settings."""

from memhouse.local.redis_url import RedisAddress as _RedisAddress
from memhouse.local.settings import Settings as _Settings
from memhouse.transport import queues as _queues
from memory.core import keys as _keys
from memory.upkeep import broker as _broker
from memory.upkeep import schedule as _schedule
from memory.upkeep import timekeeping as _timekeeping

_settings = _Settings.from_env().with_local_house()
# With no house set up, the app must still import, and must not fall back on a default broker.
_address = _RedisAddress.parse(_settings.redis_url or "unix:///memhouse-redis-url-is-not-set")

# Celery reads few options from a URL, and fails on the others. So they are all given as settings.
broker_url = result_backend = _address.for_celery(with_options=False)
broker_use_ssl = redis_backend_use_ssl = _address.tls_options or None
result_backend_transport_options = _broker.sentinel_options(_address)

accept_content = result_accept_content = ["json"]
task_serializer = result_serializer = event_serializer = "json"

task_default_queue = _queues.WRITE_QUEUE
task_routes = {
    _schedule.SWEEP: {"queue": _queues.UPKEEP_QUEUE},
    "upkeep.*": {"queue": _queues.DECAY_QUEUE},
    "decay.*": {"queue": _queues.DECAY_QUEUE},
}

# A Redis restart crashes prefork and thread pools that hold unacknowledged messages. Solo survives it.
worker_pool = "solo"
worker_concurrency = 1
worker_consumer = "workers.consumer:Consumer"
# One at a time, so that a worker turns to the single writes between any two bulk ones.
worker_prefetch_multiplier = 1
worker_send_task_events = True
task_acks_late = True
# A killed worker's message comes back after the visibility timeout, and not 100 s later.
broker_transport_options = {
    "visibility_timeout": 10,
    "unacked_restore_interval": 1,
    "unacked_restore_throttle": 1,
    # A worker that is killed while it looks for such messages keeps the lock on them, by default for 300 s.
    "unacked_mutex_key": _keys.BROKER_LOCK,
    "unacked_mutex_expire": _timekeeping.LOCK_SECONDS,
    **_broker.transport_options(_address),
}
# READONLY, NOREPLICAS and a full disk are errors of the channel, and pass as a lost connection does.
broker_channel_error_retry = True
broker_connection_retry_on_startup = True
broker_connection_max_retries = None
redis_socket_timeout = redis_socket_connect_timeout = _broker.SOCKET_SECONDS
result_expires = _queues.RESULT_SECONDS

# Redbeat keeps the schedule and a lock in Redis: two beats fire once, and a missed run fires on return.
beat_scheduler = "redbeat.RedBeatScheduler"
beat_max_loop_interval = 1
# workers/app.py gives it a client, so this is only what beat prints.
redbeat_redis_url = "redis://MEMHOUSE_REDIS_URL"
redbeat_redis_options = {"decode_responses": True}
redbeat_key_prefix = _keys.BEAT_PREFIX
redbeat_lock_key = _keys.BEAT_LOCK
redbeat_lock_timeout = _timekeeping.LOCK_SECONDS
beat_schedule = {
    # Ticks that pile up while no worker runs expire, instead of all running when one returns.
    task: {"task": task, "schedule": seconds, "options": {"expires": max(seconds, 10), "ignore_result": True}}
    for task, seconds in _schedule.intervals(_settings).items()
}
