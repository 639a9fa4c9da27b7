"""Growing the concept table while the house holds facts."""

import pytest

from concepts.table import with_concept
from memhouse import InvalidInput, reads
from memhouse.results import Rule
from memory.storage import keys
from tests.house.workbench import year

GLAZE = "kiln glaze"


def values(facts):
    return [fact.value for fact in facts]


def test_an_alias_moves_facts_by_the_concepts_rule_after_a_dry_run(house, running_house):
    house.facts.remember("city", "Tartu", at=year(2020))
    house.facts.remember("roostburg", "Ghent", at=year(2024))
    house.facts.remember("roostburg", "Ghent", at=year(2024))
    assert ("roostburg", 2) in [
        (miss.key, miss.count) for miss in running_house.client().concepts.near_misses()
    ]

    preview = house.concepts.add_alias("roostburg", "city", dry_run=True)
    assert [(m.old_key, m.new_key, m.count, m.superseded) for m in preview.moves] == [
        ("roostburg", "city", 1, 1)
    ]
    assert not preview.applied and values(house.facts.get("city")) == ["Tartu"]

    assert house.concepts.add_alias("roostburg", "city").moves == preview.moves
    assert [(fact.key, fact.value, fact.times_confirmed) for fact in house.facts.list()] == [
        ("city", "Ghent", 2)
    ]
    assert values(house.facts.history("roostburg")) == ["Tartu"]
    assert [hit.text for hit in house.recall("city")] == ["city: Ghent"]
    assert house.concepts.near_misses() == []
    assert house.facts.remember("Roostburg", "Lyon").wait().key == "city"


def change_table(bench, text):
    """As a new release does: the table changes, and no move has run yet."""
    pipe = bench.redis.pipeline()
    bench.backend.catalogue.queue_change(pipe, "release.yaml", text)
    pipe.execute()


def concept(rule, *aliases):
    return with_concept("", "kiln_glaze", rule, "text", aliases)


@pytest.mark.parametrize(
    ("rule", "live", "states"),
    [
        (Rule.SUPERSEDE, ["shino"], ["live", "superseded"]),
        (Rule.COEXIST, ["celadon", "shino"], ["live", "live"]),
        (Rule.IMMUTABLE, ["celadon"], ["live", "rejected"]),
    ],
)
def test_reads_are_right_before_the_move_and_the_move_loses_nothing(own_bench, user, rule, live, states):
    for key, value in [(GLAZE, "celadon"), ("potcoat", "Celadon"), ("slipskin", "shino")]:
        own_bench.write(user, "facts.remember", key=key, value=value)
    change_table(own_bench, concept(rule, "potcoat", "slipskin"))
    assert values(own_bench.read(user, reads.GetFact, key="slipskin")) == live

    (receipt,) = own_bench.backend.services["facts"].curation.queue_moves().values()
    own_bench.deliver(keys.UserKeys.of(user).reference(receipt))
    records = own_bench.records(user, "facts")
    assert [record["state"] for record in records] == states
    assert {record["label"] for record in records} == {"kiln_glaze"}
    assert sum(record["times_confirmed"] for record in records) == 3
    assert values(own_bench.read(user, reads.GetFact, key=GLAZE)) == live
    assert own_bench.backend.services["facts"].curation.queue_moves() == {}


def test_a_write_moves_the_users_facts_first_and_unloading_moves_them_back(own_bench, user):
    own_bench.write(user, "facts.remember", key="potcoat", value="celadon")
    change_table(own_bench, concept(Rule.COEXIST, "potcoat"))
    assert own_bench.write(user, "facts.remember", key=GLAZE, value="shino").status == "added"
    change_table(own_bench, None)
    assert own_bench.write(user, "facts.forget", key=GLAZE).count == 1
    assert [(record["label"], record["state"]) for record in own_bench.records(user, "facts")] == [
        ("potcoat", "live")
    ]


def test_a_bad_file_is_named_and_the_old_table_stays(house):
    before = house.concepts.list()
    with pytest.raises(InvalidInput, match=r"mine\.yaml.*kiln_glaze"):
        house.concepts.load("mine.yaml", concept(Rule.COEXIST, "date of birth"))
    assert house.concepts.list() == before


def test_a_stored_file_that_a_release_contradicts_is_left_out_and_reported(own_bench):
    change_table(own_bench, concept(Rule.COEXIST, "date of birth"))
    assert own_bench.read(None, reads.ResolveKey, key="date of birth").key == "birthday"
    (check,) = [check for check in own_bench.backend.inspector.health().checks if check.name == "concepts"]
    assert not check.ok and "release.yaml" in check.detail
    own_bench.backend.answer(reads.LoadConcepts(name="release.yaml", text=None))
    assert own_bench.backend.catalogue.problems() == []
