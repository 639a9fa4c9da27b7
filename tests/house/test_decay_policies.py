"""Each vertical's decay, at times that the test chooses."""

import pytest

from memhouse import reads
from memhouse.results import Vertical
from tests.house.workbench import days_on


def weights(bench, user, vertical):
    return [record["weight"] for record in bench.records(user, vertical)]


def test_facts_fade_by_a_power_law_to_a_floor_and_stay(bench, user):
    for key, value in [
        ("city", "Ghent"),
        *[("hobby", "chess")] * 3,
        ("dob", "3 May 1990"),
        ("allergy", "latex"),
    ]:
        bench.write(user, "facts.remember", key=key, value=value)
    bench.decay(Vertical.FACTS, days_on(90))
    assert weights(bench, user, "facts") == pytest.approx([0.5, 2**-0.5, 1, 1], abs=1e-3)
    bench.decay(Vertical.FACTS, days_on(50_000))
    assert weights(bench, user, "facts") == [0.2, 0.2, 1, 1]


def test_discoveries_halve_to_a_floor_and_are_still_found(bench, user):
    for text in ["saw a heron", "owls nest here", "Owls  NEST here"]:
        bench.write(user, "discoveries.note", text=text)
    bench.decay(Vertical.DISCOVERIES, days_on(60))
    assert weights(bench, user, "discoveries") == pytest.approx([0.25, 0.5], abs=1e-3)
    bench.decay(Vertical.DISCOVERIES, days_on(9000))
    assert weights(bench, user, "discoveries") == [0.05, 0.05]
    assert bench.read(user, reads.Recall, query="heron")[0].text == "saw a heron"


def test_a_note_past_its_until_is_purged_with_its_search_entry(bench, user):
    bench.write(user, "discoveries.note", text="saw a heron", until=days_on(3))
    bench.decay(Vertical.DISCOVERIES, days_on(2))
    assert len(bench.records(user, "discoveries")) == 1
    bench.decay(Vertical.DISCOVERIES, days_on(4))
    assert bench.records(user, "discoveries") == bench.read(user, reads.Recall, query="heron") == []


def test_a_rejected_write_is_purged_after_a_year(bench, user):
    for value in ("Cork", "Oslo"):
        bench.write(user, "facts.remember", key="birthplace", value=value)
    for days, states in [(364, ["live", "rejected"]), (366, ["live"])]:
        bench.decay(Vertical.FACTS, days_on(days))
        assert [record["state"] for record in bench.records(user, "facts")] == states


def test_a_backfilled_discovery_is_not_purged_on_arrival_and_a_touch_revives_it(bench, user):
    noted = bench.write(user, "discoveries.note", text="saw a heron", at=days_on(-900))
    bench.decay(Vertical.DISCOVERIES, days_on(1))
    assert weights(bench, user, "discoveries") == [0.05]
    assert bench.write(user, "touch", ids=[noted.id, "nonsense"]).count == 1
    bench.decay(Vertical.DISCOVERIES, days_on(30))
    assert weights(bench, user, "discoveries") == pytest.approx([0.5], abs=1e-3)


@pytest.mark.parametrize(
    ("task", "old", "new"),
    [
        ("facts.remember", {"key": "city", "value": "Tartu"}, {"key": "city", "value": "Ghent"}),
        ("places.save", {"name": "home", "address": "Tartu"}, {"name": "home", "address": "Ghent"}),
    ],
)
def test_history_is_kept_unless_the_operator_sets_a_time_for_it(bench, user, monkeypatch, task, old, new):
    vertical = Vertical(task.partition(".")[0])
    bench.write(user, task, **old, at=days_on(-3000))
    bench.write(user, task, **new, at=days_on(-2000))
    bench.decay(vertical, days_on(9000))
    service = bench.backend.services[vertical]
    monkeypatch.setattr(service, "settings", service.settings.model_copy(update={"history_days": 365}))
    bench.decay(vertical, days_on(364))
    assert len(bench.records(user, vertical)) == 2
    bench.decay(vertical, days_on(366))
    assert [record["state"] for record in bench.records(user, vertical)] == ["live"]


def test_system_state_is_purged_only_when_it_expires(bench, user):
    bench.write(user, "system.set", key="lease", value=1, ttl=3600)
    bench.write(user, "system.set", key="cursor", value=2)
    bench.decay(Vertical.SYSTEM, days_on(9000))
    assert [(record["label"], record["weight"]) for record in bench.records(user, "system")] == [
        ("cursor", 1)
    ]


def test_near_identical_discoveries_survive_all_maintenance(bench, user):
    texts = ["ferry leaves at 07:10", "ferry leaves at 17:10"]
    for text in texts:
        bench.write(user, "discoveries.note", text=text)
    for vertical in Vertical:
        bench.decay(vertical, days_on(1))
    cursor = ""
    while cursor is not None:
        cursor = bench.backend.index_repair.repair_batch(cursor).cursor
    assert sorted(hit.text for hit in bench.read(user, reads.Recall, query="ferry")) == texts


def test_the_smallest_batches_still_visit_every_record_once(own_bench):
    service = own_bench.backend.services["system"]
    service.settings = service.settings.model_copy(update={"batch_seconds": 1e-9})
    for number in range(12):
        own_bench.write(f"user {number % 4}", "system.set", key=str(number), value=0, ttl=60)
    own_bench.write("has no system state", "places.save", name="home")
    assert own_bench.decay(Vertical.SYSTEM, days_on(1)) == {"checked": 12, "faded": 0, "purged": 12}


def test_context_touches_what_it_returns_unless_told_not_to(house, eventually):
    long_ago = days_on(-60)
    house.discoveries.note("The ferry leaves at 07:10", at=long_ago)
    assert "07:10" in house.context("when does the ferry leave", touch=False)
    assert next(house.discoveries.list()).seen_at == long_ago
    house.context("when does the ferry leave")
    eventually(lambda: next(house.discoveries.list()).seen_at > long_ago)
