"""Keeps passwords out of what a worker tells Flower about itself."""

from typing import Any

from celery.app.utils import filter_hidden_settings
from celery.worker import control


def hide_passwords_in_stats() -> None:
    """Celery hides the broker's password there, but not the Sentinels' or that of a TLS key."""

    @control.inspect_command()
    def stats(state: Any, **_: object) -> Any:
        return filter_hidden_settings(control.stats(state))  # type: ignore[attr-defined]
