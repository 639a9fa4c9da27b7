"""A store whose entries were made by another recipe is indexed again, while recall goes on."""

import pytest

from memhouse import IncompatibleStore, reads
from memhouse.local.settings import DEFAULT_MODEL
from memhouse.transport.queues import DECAY_QUEUE
from memory.bootstrap import Backend
from memory.core import keys
from memory.core.keys import UserKeys
from memory.search import vectors, wording
from memory.search.entry import Prepared
from memory.search.terms import text_terms
from tests.house.workbench import Workbench
from tests.search.test_pieces import MINUTES, SPARE_KEY
from tests.support import RedisServer, eventually

LONG = f"{MINUTES[:5200]}. {SPARE_KEY}"


@pytest.fixture
def bench():
    with RedisServer() as server:
        yield Workbench(server, batch_seconds=1e-6)


def as_in_format_1(backend, user):
    """One entry for each note, however long, and no recipe anywhere."""
    user_keys, index = UserKeys.of(user), backend.search.current()
    pipe = backend.redis.pipeline()
    for record in backend.services["discoveries"].repository.scan(user_keys, "by|"):
        memory = record.searchable()
        vector = vectors.memory_vector(index.embedder, memory)
        index.put(pipe, user_keys, Prepared(memory, text_terms(memory.text), vector))
        pipe.hdel(user_keys.entry(record.id), "recipe")
    pipe.delete(keys.SEARCH_RECIPE).execute()


def repair(backend, between=lambda: None):
    counts, cursor = {}, ""
    while cursor is not None:
        batch = backend.index_repair.repair_batch(cursor)
        counts = {name: counts.get(name, 0) + batch.counts[name] for name in ("added", "removed", "renewed")}
        cursor = batch.cursor
        between()
    return {name: count for name, count in counts.items() if count}


def test_a_running_house_renews_an_old_store_by_itself(running_house, house, user):
    house.discoveries.note(LONG)
    backend = Backend.open(running_house.settings)
    as_in_format_1(backend, user)
    assert house.recall("flowerpot")[0].excerpt is None

    backend.warm()  # As each part of a house does when it starts.
    eventually(lambda: house.recall("flowerpot")[0].excerpt, 120)
    eventually(lambda: not backend.index_repair.is_outdated(), 120)
    assert next(check for check in house.health().checks if check.name == "index").ok


def test_a_changed_recipe_is_noticed_and_recall_works_at_every_step(bench, user, monkeypatch):
    texts = ["The ferry leaves at 07:10", "Plays the cello in a quartet", "Bakes sourdough on Sundays"]
    for text in texts:
        bench.write(user, "discoveries.note", text=text)
    bench.backend.warm()
    assert not bench.redis.llen(DECAY_QUEUE)
    assert repair(bench.backend) == {}
    assert bench.redis.hget(keys.SEARCH_RECIPE, "passage_prefix") == b"passage: "

    monkeypatch.setattr(wording, "VERSION", wording.VERSION + 1)
    newer = Backend.open(bench.backend.settings)
    newer.warm()
    assert newer.index_repair.is_outdated()
    assert bench.redis.llen(DECAY_QUEUE) == 1
    # Stopped after one memory, and with its place lost, it still does each only once.
    batch = newer.index_repair.repair_batch("")
    while not batch.counts["renewed"]:
        batch = newer.index_repair.repair_batch(batch.cursor)
    assert batch.counts["renewed"] == 1

    def recall_works():
        assert bench.read(user, reads.Recall, query="boat timetable")[0].text == texts[0]

    assert repair(newer, recall_works) == {"renewed": 2}
    assert not newer.index_repair.is_outdated()

    bench.redis.hset(keys.SEARCH_RECIPE, "dimensions", 768)
    with pytest.raises(IncompatibleStore, match="memhouse reindex"):
        newer.warm()


@pytest.mark.parametrize("is_named", [False, True])
def test_an_earlier_store_takes_the_default_model_unless_its_own_is_named(user, is_named):
    earlier = "intfloat/e5-small-v2"
    texts = ["The ferry leaves at 07:10", "Plays the cello in a quartet", "Bakes sourdough on Sundays"]
    with RedisServer() as server:
        bench = Workbench(server, batch_seconds=1e-6, model=earlier)
        for text in texts:
            bench.write(user, "discoveries.note", text=text)
        bench.backend.warm()
        bench.redis.set(keys.FORMAT, 2)
        settings = bench.backend.settings.model_copy(update={"model": earlier if is_named else None})
        # The first is as good as killed before it has begun a pass.
        Backend.open(settings)
        newer = Backend.open(settings)
        newer.warm()

        def recall_works():
            for query, text in zip(("boat timetable", "musical hobby", "bread"), texts, strict=True):
                assert newer.answer(reads.Recall(user=user, query=query))[0].text == text
            assert (
                "cello" in newer.answer(reads.BuildContext(user=user, query="what instrument do I play")).text
            )

        recall_works()
        assert repair(newer, recall_works) == ({} if is_named else {"renewed": 3})
        assert bench.redis.get(keys.SEARCH_MODEL).decode() == (earlier if is_named else DEFAULT_MODEL)
        assert not bench.redis.exists(keys.PREVIOUS_MODEL)


def test_repair_brings_back_a_lost_piece_and_removes_a_stray_one(bench, user):
    note = bench.write(user, "discoveries.note", text=LONG[-800:]).id
    user_keys = UserKeys.of(user)
    pieces = set(bench.redis.keys(user_keys.entry(f"{note}#*")))
    bench.redis.rename(max(pieces), user_keys.entry(f"{note}#1-2"))
    assert repair(bench.backend) == {"added": 1, "removed": 1}
    assert set(bench.redis.keys(user_keys.entry(f"{note}#*"))) == pieces
