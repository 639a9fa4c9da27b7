"""Checks that a Redis can hold a house, and that this release can read what it holds."""

from memhouse.contract.common import FORMAT_VERSION
from memhouse.errors import IncompatibleStore, SetupError
from memhouse.local.settings import DEFAULT_MODEL, Settings
from memhouse.transport.clock import redis_now
from memhouse.transport.inbox import NEWER_FORMAT
from memhouse.transport.redis import Client, Transaction, transact
from memory.core import keys
from memory.core.server import check_server

_EARLIER_DEFAULT, _LAST_WITH_EARLIER_DEFAULT = "intfloat/e5-small-v2", 2
_MODULE_COMMANDS = {"Search": "FT.SEARCH", "JSON": "JSON.SET"}


def missing_modules(redis: Client) -> list[str]:
    # In bytes, because redis-py's parser for this reply fails on an unknown command.
    known = redis.execute_command(b"COMMAND", b"INFO", *_MODULE_COMMANDS.values())
    return [module for module, command in zip(_MODULE_COMMANDS, known, strict=True) if command is None]


def check_store(redis: Client) -> None:
    """Only reads, so that a store that is refused stays untouched."""
    if missing := missing_modules(redis):
        raise SetupError(
            f"This Redis lacks {' and '.join(missing)}. Point MEMHOUSE_REDIS_URL at Redis Stack, "
            "or unset it to use the one that `memhouse up` provides."
        )
    check_server(redis)
    check_format(redis)


def check_format(redis: Client) -> None:
    stored = redis.get(keys.FORMAT)
    if stored and not (stored.isdigit() and int(stored) <= FORMAT_VERSION):
        raise IncompatibleStore(NEWER_FORMAT)


def stored_model(redis: Client) -> str | None:
    stored = redis.get(keys.SEARCH_MODEL)
    return stored.decode() if stored else None


def _takes_new_model(redis: Client, settings: Settings) -> bool:
    """A store of an earlier format follows the default model, unless the operator names one."""
    return (
        int(redis.get(keys.FORMAT) or 0) <= _LAST_WITH_EARLIER_DEFAULT
        and stored_model(redis) == _EARLIER_DEFAULT
        and settings.model in (None, DEFAULT_MODEL)
        and not redis.exists(keys.REINDEXING)
    )


def check_model(redis: Client, settings: Settings) -> None:
    stored = DEFAULT_MODEL if _takes_new_model(redis, settings) else stored_model(redis)
    if redis.exists(keys.REINDEXING):
        raise IncompatibleStore(
            f"A change of model to {stored} is unfinished. Run `memhouse reindex` to resume it."
        )
    if stored and settings.model not in (None, stored):
        raise IncompatibleStore(
            f"This store was indexed with {stored}, but MEMHOUSE_MODEL is {settings.model}. "
            f"Run `memhouse reindex --model {settings.model}` to change it, or unset MEMHOUSE_MODEL."
        )


def claim_store(redis: Client, settings: Settings) -> None:
    """Mark a new store. An older one gets this format, so that no older release touches what is stored next.

    Its records open as they are. Each user's facts are filed anew by a write, which `Facts.prepare` queues.
    """
    created = redis_now(redis).isoformat()

    def mark(pipe: Transaction) -> None:
        check_format(redis)
        stored = int(redis.get(keys.FORMAT) or 0)
        renews = _takes_new_model(redis, settings)
        pipe.multi()
        if renews:
            # With no recipe in force, no pass that is under way can be taken for the one that this needs.
            pipe.delete(keys.SEARCH_RECIPE)
            pipe.mset({keys.SEARCH_MODEL: DEFAULT_MODEL, keys.PREVIOUS_MODEL: _EARLIER_DEFAULT})
        if stored != FORMAT_VERSION:
            pipe.set(keys.FORMAT, FORMAT_VERSION)
        pipe.setnx(keys.CREATED, created)
        pipe.setnx(keys.SEARCH_MODEL, settings.model or DEFAULT_MODEL)

    transact(redis, mark, keys.FORMAT)
