"""A throwaway house with default settings, used through the public client."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from benchmarks.subject import Item, Subject
from memhouse import House, Settings, reads, writes
from memhouse.local.folder import HouseFolder
from memhouse.local.settings import DEFAULT_MODEL
from memhouse.transport.receipt import Receipt
from memhouse.transport.redis import connect
from memory.search.embedding import load_embedder

_PATIENCE_SECONDS = 900


class Memhouse(Subject):
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.folder = HouseFolder.of(settings)
        self.redis = connect(settings.required_redis_url())
        self._clients: dict[str, House] = {}

    def client(self, user: str) -> House:
        if user not in self._clients:
            self._clients[user] = House(user, settings=self.settings)
        return self._clients[user]

    def add(self, user: str, item: Item) -> Receipt:
        if item.key:
            return self.client(user).facts.remember(item.key, item.text)
        return self.client(user).discoveries.note(item.text, thread=item.thread)

    def add_many(self, user: str, items: Sequence[Item]) -> list[Receipt]:
        notes = [writes.NoteDiscovery(user=user, text=item.text, thread=item.thread) for item in items]
        return self.client(user).submit_many(notes)

    def settle(self, added: list[Receipt]) -> list[str]:
        ids = []
        for receipt in added:
            outcome = receipt.wait(_PATIENCE_SECONDS)
            if outcome.id is None:
                raise RuntimeError(f"A write ended as {outcome.status}: {outcome.reason}")
            ids.append(outcome.id)
        return ids

    def search(self, user: str, query: str) -> list[str]:
        return [hit.id for hit in self.client(user).recall(query, limit=10)]

    def context_ids(self, user: str, query: str) -> list[str]:
        return self.client(user).read(reads.BuildContext(user=user, query=query)).ids

    def wait_for_quiet(self) -> None:
        """A great load makes Redis rewrite its append-only file, which takes a core."""
        while self.redis.info("persistence")["aof_rewrite_in_progress"]:
            time.sleep(0.1)

    def embed(self, text: str) -> object:
        return load_embedder(self.settings.model or DEFAULT_MODEL, self.settings).embed_queries([text])


@contextmanager
def running_house(model: str | None) -> Iterator[Memhouse]:
    with tempfile.TemporaryDirectory(prefix="memhouse-bench-") as home:
        settings = Settings(home=Path(home), cache=Settings.from_env().cache, model=model)
        # No other setting is inherited: one could point at somebody's real house.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("MEMHOUSE_")}
        environment |= {"MEMHOUSE_HOME": home, "MEMHOUSE_CACHE": str(settings.cache)}
        environment |= {"MEMHOUSE_MODEL": model} if model else {}

        def command(*words: str) -> None:
            arguments = [sys.executable, "-m", "memhouse", *words]
            subprocess.run(arguments, env=environment, stdout=subprocess.DEVNULL, check=True)

        try:
            command("up", "--detach")
            yield Memhouse(settings.with_local_house())
        finally:
            command("down")
