"""Changing the embedding model, and meeting a store from a newer release."""

import json
import re
import shutil
import uuid
from pathlib import Path

import pytest
from huggingface_hub import try_to_load_from_cache

from memhouse import IncompatibleStore, Settings, Unavailable, writes
from memhouse.contract.common import FORMAT_VERSION
from memory.core import keys
from memory.core.format import check_model
from memory.core.keys import UserKeys
from memory.search.embedding import load_embedder
from tests.faults import hunt
from tests.faults.group import API, BEAT, WORKER
from tests.support import LocalHouse, eventually

SAME_WIDTH = "sentence-transformers/all-MiniLM-L6-v2"
# No query shares a word with its memory, so only the vectors can find it.
NOTES = {
    "which instrument": "Plays the cello in an amateur quartet",
    "pet dog": "Adopted a greyhound puppy from the shelter",
    "boat timetable": "The ferry leaves at 07:10",
    "making bread": "Bakes sourdough loaves on Sundays",
}


@pytest.fixture
def wider_model(tmp_path):
    """A folder with the same network, whose pooling gives the mean twice over: 768 numbers, not 384."""
    settings = Settings.from_env()
    load_embedder(SAME_WIDTH, settings)
    folder = tmp_path / f"wider-{uuid.uuid4().hex[:8]}"
    shutil.copytree(Path(try_to_load_from_cache(SAME_WIDTH, "modules.json")).parent, folder)
    pooling = folder / "1_Pooling" / "config.json"
    pooling.write_text(
        json.dumps(json.loads(pooling.read_text()) | {"pooling_mode_mean_sqrt_len_tokens": True})
    )
    yield str(folder)
    for built in (settings.cache / "models").glob(f"{folder.name}-*"):
        shutil.rmtree(built) if built.is_dir() else built.unlink()


def assert_refused(group, **settings):
    with pytest.raises(IncompatibleStore, match="memhouse reindex"):
        check_model(group.server.client(), group.settings.model_copy(update=settings))


def assert_all_found(house):
    assert {query: house.recall(query, kinds="discovery")[0].text for query in NOTES} == NOTES
    assert house.recall("where do I live")[0].text == "city: Ghent"
    assert "Tartu" not in str(house.recall("city Tartu"))
    assert next(check for check in house.health().checks if check.name == "index").ok


def test_another_model_is_refused_until_a_reindex_which_resumes_while_the_house_is_up(
    bare, user, wider_model
):
    redis, house = bare.server.client(), bare.start(WORKER, API).client(user)
    for city in ("Tartu", "Ghent"):
        house.facts.remember("city", city).wait()
    early, late = list(NOTES.values())[:3], list(NOTES.values())[3]
    entries = [UserKeys.of(user).entry(house.discoveries.note(text).wait().id) for text in early]
    eventually(lambda: house.recall("ferry"), 90, ignoring=Unavailable)
    old_vectors = {redis.hget(entry, "vector") for entry in entries}

    refused = bare.run("workers.run", "prepare", model=SAME_WIDTH)
    assert refused.returncode == 1
    assert "memhouse reindex" in refused.stderr
    with bare.trap("stall", early[-1]):
        bare.spawn(
            "reindex",
            "tests.faults.rigged",
            bare.folder,
            "reindex",
            f"--model={SAME_WIDTH}",
            batch_seconds=1e-6,
        )
        bare.stalled()
        bare.kill("reindex")
    # Half the vectors are of each model. Writes and plain reads go on, and recall does not guess.
    house.discoveries.note(late)
    assert [fact.value for fact in house.facts.get("city")] == ["Ghent"]
    with pytest.raises(Unavailable):
        house.recall("ferry")
    assert "memhouse reindex" in bare.checks()["index"].detail
    assert_refused(bare)

    resumed = bare.run("workers.run", "reindex")
    assert re.match(f"Indexed 2 memories with {SAME_WIDTH}", resumed.stdout), resumed
    assert not old_vectors & {redis.hget(entry, "vector") for entry in entries}
    assert_all_found(house)

    assert_refused(bare, model=wider_model)
    assert bare.backend().index_repair.reindex(wider_model, lambda _: None).counts["added"] == 5
    assert {len(redis.hget(entry, "vector")) for entry in entries} == {2 * len(old_vectors.pop())}
    assert_all_found(house)
    house.places.save("harbour office", address="4 Quay Street")
    assert house.recall("harbour office")[0].kind == "place"


def test_a_store_from_a_newer_release_is_refused_by_every_part_and_left_untouched(
    bare, user, tmp_path_factory
):
    redis, backend, house = bare.server.client(), bare.backend(), bare.start(WORKER).client(user)
    assert house.system.set("cursor", 1).wait().status == "created"
    queued = writes.SetSystem(user=user, key="cursor", value=2)
    backend.inbox.adopt(queued, "queued-before-the-upgrade")

    redis.set(keys.FORMAT, FORMAT_VERSION + 1)
    bare.running[WORKER].wait(60)
    before = hunt.contents(redis)

    with pytest.raises(IncompatibleStore):
        house.system.set("cursor", 3)
    with pytest.raises(IncompatibleStore):
        backend.processor.deliver(UserKeys.of(user).reference("queued-before-the-upgrade"))
    bare.start(WORKER, BEAT, API).spawn("reindex", "workers.run", "reindex")
    local = LocalHouse(tmp_path_factory.mktemp("house"), MEMHOUSE_REDIS_URL=bare.server.url)
    try:
        up = local.cli("up", "--detach")
    finally:
        local.stop()
    assert up.returncode == 1
    assert "newer Memhouse" in up.stderr
    for name, process in bare.running.items():
        process.wait(60)
        assert "newer Memhouse" in (bare.folder / f"{name}.log").read_text().splitlines()[-1]

    after = hunt.contents(redis)
    # Celery's own keys expire.
    assert after.keys() <= before.keys()
    assert all(after.get(name) == value for name, value in before.items() if name.startswith(b"mh:"))
