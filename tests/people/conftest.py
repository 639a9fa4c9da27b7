"""The rules of facts and people are pure, so these tests keep one user's facts in a dictionary."""

import itertools
from datetime import UTC, datetime

import pytest

from concepts.matcher import KEY_MODEL, Matcher
from concepts.table import load_table
from memhouse import Settings
from memhouse.contract.registry import WRITES
from memhouse.results import Fact
from memory.core.record import metadata_text, slot
from memory.search.embedding import load_embedder
from memory.verticals.facts.corrections import with_corrections
from memory.verticals.facts.moving import follow
from memory.verticals.facts.placement import Filer
from memory.verticals.facts.store import FactStore
from memory.verticals.facts.unnaming import unname
from memory.verticals.facts.writer import Writer


class Facts:
    def __init__(self, matcher):
        self.matcher = matcher
        self.records = {}
        self._numbers = itertools.count()

    def filer(self):
        return Filer(FactStore.of(self.records.values(), datetime.now(UTC)), self.matcher.resolve)

    def write(self, task, **fields):
        write, filer = WRITES[task].parse({"user": "ada", **fields}), self.filer()
        store, outcome = filer.store, None
        writer = Writer(filer, lambda: self._bookkeeping(write, filer.now))
        if write.forgets:
            if task == "forget":
                named = self.records[write.id]
                gone = with_corrections(store.find(slot(named.label)), [named])
            else:
                _, gone = writer.to_forget(write)
            store.delete(*gone)
            store.restack(*(record.label for record in gone))
            unname(filer, gone)
        else:
            outcome = getattr(writer, task.removeprefix("facts."))(write)
        ids = dict.fromkeys([*self.records, *(record.id for record in store.everything())])
        follow(filer, [(self.records.get(id), store.get(id)) for id in ids])
        self.records = {record.id: record for record in store.everything()}
        return outcome

    def tell(self, *said):
        """Each is `key=value`."""
        for key, value in (each.split("=") for each in said):
            self.write("facts.remember", key=key, value=value)

    def get(self, key):
        return self.filer().values_of(key, None)

    def values(self, key):
        return [record.value for record in self.get(key)]

    def shown(self, *states):
        """As a reader sees them, by id."""
        shown = (Fact.model_validate(record.shown()) for record in self.records.values())
        return {fact.id: fact for fact in shown if not states or fact.state in states}

    def _bookkeeping(self, write, now):
        return {
            "pk": f"fact_{next(self._numbers):020x}",
            "owner": "ada",
            "source": write.source,
            "metadata_json": metadata_text(write.metadata),
            "confirmations": [write.at or now],
            "seen_at": write.at or now,
            "created_at": now,
            "stored_at": now,
        }


@pytest.fixture(scope="session")
def matcher():
    settings = Settings.from_env()
    return Matcher(
        load_table(), load_embedder(KEY_MODEL, settings).embed_queries, settings.cache / "concepts"
    )


@pytest.fixture
def facts(matcher):
    return Facts(matcher)
