"""Settings, read from MEMHOUSE_* environment variables. docs/settings.md describes each."""

import json
import os
from pathlib import Path
from typing import Self

import platformdirs
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from memhouse import limits
from memhouse.contract.fields import describe
from memhouse.errors import SetupError
from memhouse.local.redis_url import RedisAddress, with_password

DEFAULT_MODEL = "memhouse-encoder"
ENV_PREFIX = "MEMHOUSE_"
# Written by `memhouse up`: a JSON object of the MEMHOUSE_* variables that a client needs.
ADDRESS_FILE = "house.json"


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    home: Path = Field(default_factory=lambda: platformdirs.user_data_path("memhouse", appauthor=False))
    cache: Path = Field(default_factory=lambda: platformdirs.user_cache_path("memhouse", appauthor=False))

    redis_url: str | None = Field(default=None, repr=False)
    api_url: str | None = None
    token: str | None = Field(default=None, repr=False)
    flower_url: str | None = Field(default=None, repr=False)
    allowed_hosts: str = "127.0.0.1,localhost,[::1]"

    # Unset means the model that the store was indexed with, or DEFAULT_MODEL for a new store.
    model: str | None = None
    # Unset means two in the API, where a caller waits, and one in the workers, which run side by side.
    model_threads: int | None = Field(default=None, ge=1)
    workers: int = Field(default=2, ge=1)

    decay_interval: float = Field(default=3600, gt=0)
    repair_interval: float = Field(default=900, gt=0)
    batch_seconds: float = Field(default=0.5, gt=0)
    fact_fade_days: float = Field(default=30, gt=0)
    fact_fade_power: float = Field(default=0.5, ge=0)
    fact_floor: float = Field(default=0.2, ge=0, le=1)
    discovery_half_life_days: float = Field(default=30, gt=0)
    discovery_floor: float = Field(default=0.05, ge=0, le=1)
    rejected_days: float = Field(default=365, ge=0)
    # Retention. Unless the operator sets these, nothing that was said or stored is deleted for its age.
    discovery_purge_below: float = Field(default=0, ge=0, le=1)
    history_days: float | None = Field(default=None, ge=0)
    message_days: float | None = Field(default=None, ge=0)
    keep_replies: bool = True

    # With a URL and a model, an OpenAI-compatible server learns from messages in place of the parser.
    llm_url: str | None = Field(default=None, repr=False)
    llm_model: str | None = None
    llm_key: str | None = Field(default=None, repr=False)
    llm_options: str = "{}"
    llm_seconds: float = Field(default=30, gt=0)

    # With a URL, the API serves an OpenAI-compatible proxy that forwards to it.
    upstream_url: str | None = Field(default=None, repr=False)
    upstream_key: str | None = Field(default=None, repr=False)

    write_attempts: int = Field(default=4, ge=1)
    write_seconds: float = Field(default=120, gt=0)
    retry_seconds: float = Field(default=1, ge=0)
    # Only for a Redis that the house owns: rewrite its append-only file after a forget or erase.
    compact: bool = False
    # Redis's `dir`, as the flusher sees it. With it, an outcome is given only once it is on disk.
    redis_folder: Path | None = None
    user_megabytes: float = Field(default=limits.USER_MEGABYTES, gt=0)

    @classmethod
    def from_env(cls) -> Self:
        given = {name: os.environ.get(ENV_PREFIX + name.upper()) for name in cls.model_fields}
        if (url := given["redis_url"]) and (password := os.environ.get(f"{ENV_PREFIX}REDIS_PASSWORD")):
            given["redis_url"] = with_password(url, password)
        try:
            return cls.model_validate({name: value for name, value in given.items() if value})
        except ValidationError as error:
            raise SetupError(f"Bad {ENV_PREFIX}* setting: {describe(error)}") from None

    def required_redis_url(self) -> str:
        if not self.redis_url:
            raise SetupError("MEMHOUSE_REDIS_URL is not set.")
        return self.redis_url

    def with_local_house(self) -> Self:
        """Fill the addresses that are not set from the local house under `home`, if there is one."""
        try:
            saved = json.loads((self.home.expanduser() / ADDRESS_FILE).read_text(encoding="utf-8"))
        except FileNotFoundError:
            return self
        except (OSError, ValueError) as error:
            raise SetupError(f"Cannot read {self.home / ADDRESS_FILE}: {error}") from error
        names = ("redis_url", "api_url", "token", "flower_url")
        local = {name: saved.get(ENV_PREFIX + name.upper()) for name in names}
        # Never mix two houses: reads would go to one and writes to the other.
        if any(getattr(self, name) not in (None, local[name]) for name in ("redis_url", "api_url")):
            return self
        return self.model_copy(update={name: getattr(self, name) or local[name] for name in names})


def broker_url(redis_url: str) -> str:
    """The same Redis in Celery's spelling, good for both broker and result backend."""
    return RedisAddress.parse(redis_url).for_celery()
