"""What another store would put into a prompt, given the same conversations and as many characters."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

from benchmarks.part import Bench
from benchmarks.plain_search import PlainSearch
from benchmarks.subject import PLAIN, REDIS_STORE, Item, Measurable


def baselines(bench: Bench) -> dict[str, Measurable]:
    found: dict[str, Measurable] = {PLAIN: PlainSearch()} if PLAIN in bench.peer_names else {}
    return found | {name: each for name, each in bench.subjects.items() if name == REDIS_STORE}


class Transcript:
    """Each message is one item. They are shown with their dates, as the house shows them."""

    def __init__(
        self, store: Measurable, user: str, messages: Iterable[tuple[str, Mapping[str, Any]]]
    ) -> None:
        self._store, self._user = store, user
        dated = [(datetime.fromisoformat(at), each) for at, each in messages if each["content"].strip()]
        ids = store.load(user, [Item(each["content"]) for _, each in dated]).ids
        self.lines = {
            id: f"- {each['role']}, {at.day} {at:%b}: {each['content']}\n"
            for id, (at, each) in zip(ids, dated, strict=True)
        }

    def prompt(self, message: str, characters: int) -> str:
        """The best messages, the last of them cut short."""
        found = self._store.ask(self._user, [message]).answers[0]
        return "".join(self.lines[id] for id in found)[:characters]
