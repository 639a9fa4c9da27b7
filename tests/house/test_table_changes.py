"""Growing the concept table while the house holds facts."""

import json

import pytest

from concepts.table import with_concept
from memhouse import InvalidInput, NotFound, reads
from memhouse.contract.concepts import RemoveAlias
from memhouse.results import Rule
from memory.core import keys
from memory.verticals.facts import curation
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


def test_the_preview_counts_each_value_once_and_names_those_that_lose(own_bench, user):
    said = [("city", "Leeds"), ("roostburg", "Hull"), ("roostburg", "York"), ("nestville", "Leeds")]
    for number, (key, value) in enumerate(said):
        own_bench.write(user, "facts.remember", key=key, value=value, at=year(2010 + number))
    text = "city: {aliases: [roostburg]}"
    (move,) = own_bench.backend.answer(reads.LoadConcepts(name="a", text=text, dry_run=True)).moves
    assert (move.count, move.past, move.merged, move.superseded) == (1, 1, 0, 1)
    assert [(loser.value, loser.state, loser.kept) for loser in move.losing] == [
        ("Leeds", "superseded", ["York"])
    ]
    text = "city: {aliases: [roostburg, nestville]}"
    moves = own_bench.backend.answer(reads.LoadConcepts(name="a", text=text, dry_run=True)).moves
    assert sum(move.count for move in moves) == 2
    assert sum(move.superseded for move in moves) == sum(len(move.losing) for move in moves) <= 2


def test_an_alias_queues_a_move_only_for_users_who_hold_the_key(own_bench, monkeypatch):
    monkeypatch.setattr(curation, "_MOVE_WAIT_SECONDS", 0)
    for user, key in [("ada", "roostburg"), ("bo", "city"), ("bo", "wife's name"), ("bo", "kiln glaze")]:
        own_bench.write(user, "facts.remember", key=key, value="Florence")
    own_bench.backend.answer(reads.AddAlias(alias="roostburg", concept="city"))
    assert list(own_bench.backend.services["facts"].curation.queue_moves()) == ["ada"]
    assert own_bench.write("bo", "facts.remember", key="roostburg", value="Hull").status == "superseded"


def test_the_operator_changes_a_rule_after_a_dry_run(house, running_house):
    for value in ("Ravel", "Satie"):
        house.facts.remember("kiln notes", value)
    preview = json.loads(
        running_house.cli("concepts", "rule", "kiln notes", "supersede", "--dry-run", "--json").stdout
    )
    assert [move["losing"] for move in preview["moves"]] == [
        [{"value": "Ravel", "state": "superseded", "kept": ["Satie"]}]
    ]
    assert values(house.facts.get("kiln notes")) == ["Ravel", "Satie"]
    house.concepts.set_rule("kiln notes", "supersede")
    assert values(house.facts.get("kiln notes")) == ["Satie"]
    assert house.facts.remember("kiln notes", "Faure").wait().status == "superseded"
    house.concepts.set_rule("kiln note", Rule.COEXIST)
    assert house.facts.remember("kiln notes", "Franck").wait().status == "added"
    with pytest.raises(InvalidInput, match="'car'"):
        house.concepts.set_rule("wife's car", Rule.COEXIST)


def test_a_shipped_concepts_rule_changes_for_everyones_key(own_bench, user):
    own_bench.backend.answer(reads.SetRule(key="vehicle", rule=Rule.COEXIST))
    for key in ("car", "wife's car"):
        statuses = [
            own_bench.write(user, "facts.remember", key=key, value=car).status for car in ("Fiat", "Kia")
        ]
        assert statuses == ["created", "added"]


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


@pytest.mark.parametrize("alias", ["husband employer", "my boss's firm", "Ysolde's employer", "old employer"])
def test_an_alias_for_someone_elses_or_a_past_value_is_not_offered_and_is_refused(house, alias):
    house.facts.remember(alias, "Quill")
    assert house.concepts.near_misses() == []
    with pytest.raises(InvalidInput, match="cannot be a name"):
        house.concepts.add_alias(alias, "employer")
    with pytest.raises(InvalidInput, match="cannot be a name"):
        house.concepts.load("mine", json.dumps({"employer": {"aliases": [alias]}}))


def test_a_concept_about_someone_takes_aliases_about_them(house):
    assert not house.concepts.add("dog_groomer", aliases=["my dog's stylist"], dry_run=True).applied


def test_removing_one_alias_gives_back_what_it_displaced(own_bench, user, monkeypatch):
    monkeypatch.setattr(curation, "_MOVE_WAIT_SECONDS", 0)
    change_table(
        own_bench, "employer: {aliases: [husband employer, paymaster]}\nbirthplace: {aliases: [cradle]}"
    )
    said = [
        ("employer", "Oakline"),
        ("husband employer", "Quill"),
        ("cradle", "Oslo"),
        ("birthplace", "Cork"),
    ]
    for key, value in said:
        own_bench.write(user, "facts.remember", key=key, value=value)
    for alias in ("Husband_Employer", "cradle"):
        own_bench.backend.answer(RemoveAlias(alias=alias, dry_run=True))
        own_bench.backend.answer(RemoveAlias(alias=alias))
        own_bench.write(user, "facts.refile")
    assert [values(own_bench.read(user, reads.GetFact, key=key)) for key, _ in said] == [[v] for _, v in said]
    assert own_bench.read(user, reads.ResolveKey, key="paymaster").key == "employer"
    with pytest.raises(NotFound):
        own_bench.backend.answer(RemoveAlias(alias="date of birth"))


def test_the_commands_add_a_concept_with_examples_and_remove_an_alias(running_house):
    example = "we fire to [cone 6]"
    running_house.cli(
        "concepts", "add", "firing_cone", "--alias", "conepoint", "--profile", "--example", example
    )
    running_house.cli("concepts", "unalias", "conepoint")
    (added,) = [each for each in running_house.client().concepts.list() if each.key == "firing_cone"]
    assert (added.profile, added.examples, added.aliases) == (True, [example], [])
