"""Each chat app's own export, turned into the plain conversations that `chats` reads.

A plain conversation is an object with an `id`, a `title`, and `messages` that each have a role and content.
"""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from memhouse.transfer.apps import chatgpt, claude_code, gemini, open_webui
from memhouse.transfer.items import Record

_APPS = (chatgpt, open_webui, claude_code, gemini)


def plain(records: Iterable[Record]) -> tuple[str | None, Iterator[Record]]:
    """The app that wrote these records, and its conversations. Any other records stay as they are."""
    rest, seen = iter(records), []
    for record in rest:
        seen.append(record)
        fields: Any = record[1]
        for app in _APPS if isinstance(fields, dict) else ():
            if app.wrote(fields):
                return app.NAME, app.conversations(chain(seen, rest))
    return None, iter(seen)
