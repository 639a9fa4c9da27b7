"""The index by itself, on a Redis of its own: dropping it would disturb other tests."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from memhouse import Settings
from memhouse.errors import Unavailable
from memhouse.local.settings import DEFAULT_MODEL
from memhouse.results import Kind
from memhouse.transport.redis import connect
from memory.core.keys import UserKeys
from memory.core.searchable import Searchable
from memory.search.candidates import Filters, Finder, Search
from memory.search.embedding import load_embedder
from memory.search.index import SearchIndex
from tests.support import RedisServer, eventually

NOW = datetime(2024, 3, 1, tzinfo=UTC)
KEYS = UserKeys.of("ada")
TEA = Searchable("tea", Kind.DISCOVERY, "green tea", NOW, NOW, None, "thread", 1)


@pytest.fixture
def server():
    with RedisServer() as server:
        yield server


@pytest.fixture
def redis(server):
    return connect(server.url)


@pytest.fixture
def index(redis):
    index = SearchIndex(redis, load_embedder(DEFAULT_MODEL, Settings.from_env()))
    index.create()
    return index


def run(redis, method, *arguments, keys=KEYS):
    pipe = redis.pipeline()
    for argument in arguments:
        method(pipe, keys, argument)
    pipe.execute()


def find(redis, *terms):
    return Finder(redis, KEYS).by_words(Search(Filters(), 10), list(terms))


def near(redis, vector, **filters):
    (cosines,) = Finder(redis, KEYS).by_meaning([Search(Filters(**filters), 10)], vector)
    return {id for id, _ in cosines}


def test_creating_and_dropping_can_be_repeated_and_raced(redis, index):
    run(redis, index.put, index.prepare(TEA))
    index.drop()
    index.drop()
    assert index.state() is None
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: index.create(), range(4)))
    eventually(lambda: not index.state().indexing)
    assert (index.state().entries, index.state().failures) == (1, 0)


@pytest.mark.parametrize("how", ["remove", "remove_ids", "after the entry was lost"])
def test_removing_leaves_no_key(redis, index, how):
    run(redis, index.put, index.prepare(TEA), index.prepare(TEA))
    moved = replace(TEA, thread="another", position=2)
    run(redis, index.refresh, moved)
    assert set(redis.keys()) == {key.encode() for key in [KEYS.entry("tea"), *index.extra_keys(KEYS)]}
    if how == "after the entry was lost":
        redis.delete(KEYS.entry("tea"))
    if how == "remove_ids":
        run(redis, index.remove_ids, ["tea", "unknown"], ["tea"], [])
    else:
        run(redis, index.remove, moved, moved)
    assert redis.keys() == []


def test_refreshing_a_missing_entry_makes_nothing(redis, index):
    run(redis, index.refresh, TEA)
    assert redis.keys() == []


def test_matches_are_scored_with_the_users_own_counts(redis, index):
    curry = replace(TEA, id="curry", text="green curry")
    run(redis, index.put, index.prepare(TEA), index.prepare(curry))
    run(redis, index.put, index.prepare(TEA), keys=UserKeys.of("someone else"))
    found = find(redis, "green", "tea", "absent")
    green, tea, absent = found.rarities.values()
    assert green < tea < absent
    assert found.total == 2
    assert found.matches == pytest.approx({("tea", None): green + tea, ("curry", None): green}, abs=0.002)


def test_an_entry_of_another_user_is_no_hit_even_with_this_users_tag(redis, index):
    run(redis, index.put, index.prepare(TEA))
    redis.rename(KEYS.entry("tea"), UserKeys.of("someone else").entry("tea"))
    assert find(redis, "tea").matches == {}
    assert near(redis, index.prepare(TEA).vector) == set()


def test_neighbours_follow_position_not_arrival(redis, index):
    prepared = index.prepare(TEA)
    turns = {n: replace(TEA, id=f"turn{n}", position=n) for n in (300, 1, 20, 4000, 50_000)}
    elsewhere = replace(TEA, id="elsewhere", thread="another", position=21)
    run(redis, index.put, *(replace(prepared, searchable=turn) for turn in [*turns.values(), elsewhere]))
    assert Finder(redis, KEYS).neighbours([turns[20], elsewhere]) == [
        (["turn1"], ["turn300", "turn4000"]),
        ([], []),
    ]


def test_a_missing_or_half_built_index_is_an_outage_not_a_short_answer(redis, index):
    prepared, count = index.prepare(TEA), 10_000
    index.drop()
    run(redis, index.put, *(replace(prepared, searchable=replace(TEA, id=str(n))) for n in range(count)))
    with pytest.raises(Unavailable, match="missing"):
        find(redis, "tea")

    index.create()
    found = eventually(lambda: find(redis, "tea"), ignoring=(Unavailable,))
    # The first answer already counted every entry.
    assert found.rarities == find(redis, "tea").rarities == {"tea": pytest.approx(0.5 / count, rel=0.01)}


def test_a_window_and_a_mark_narrow_a_search(redis, index):
    prepared = index.prepare(TEA)
    days = {n: NOW.replace(day=n) for n in (9, 2, 20, 11)}
    notes = [replace(TEA, id=f"day{n}", first_at=day, last_at=day) for n, day in days.items()]
    run(redis, index.put, *(replace(prepared, searchable=note) for note in notes))

    assert near(redis, prepared.vector, since=days[9], until=days[11]) == {"day9", "day11"}
    assert near(redis, prepared.vector, marks=frozenset({"no such mark"})) == set()
