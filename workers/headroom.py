"""Lets Celery's broker and result store work in a full Redis, as the house's own connections do."""

from typing import Any

from celery.backends.redis import RedisBackend, SentinelBackend
from kombu.transport import redis

from memhouse.transport.redis import packer


def give_celery_headroom() -> None:
    """Neither has a setting for it, so the methods that give their connections' options are wrapped."""
    backends = ((backend, "_params_from_url") for backend in (RedisBackend, SentinelBackend))
    for owner, name in ((redis.Channel, "_connparams"), *backends):
        setattr(owner, name, _with_packer(getattr(owner, name)))
    # A worker runs these as it connects.
    for name in ("REFRESH_BINDING", "SWEEP_BINDINGS"):
        if script := getattr(redis, name, None):
            setattr(redis, name, f"#!lua flags=allow-oom\n{script}")


def _with_packer(options: Any) -> Any:
    return lambda *args, **kwargs: {**options(*args, **kwargs), "command_packer": packer()}
