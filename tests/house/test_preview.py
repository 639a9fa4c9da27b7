"""A preview says what the write then does, and changes nothing itself."""

import random
from collections import Counter

import pytest

from memhouse import House, limits, reads, writes
from memhouse.errors import Forbidden, InvalidInput, NotFound
from memhouse.results import FailedWrite, Vertical
from memhouse.transport.clock import redis_now
from memory import memories
from memory.core.effects import snapshot_of
from memory.core.failed import keep_failed
from memory.core.keys import UserKeys
from memory.core.record import EVERY
from memory.forgetting import project_erasing, scrubbing, undoing
from memory.verticals.facts.record import FILED_UNDER
from tests.conversations.conftest import Talk, reply, said
from tests.house.workbench import days_on


@pytest.fixture
def talk(bench, user):
    return Talk(bench, user)


def furnish(talk):
    """Gives the ids that a write may name."""
    talk.remember("city", "Oslo", at=days_on(-30))
    talk.remember("birthplace", "Cork")
    talk.remember("boss", "Ngaio")
    talk.remember("boss's birthday", "3 May")
    home = talk.write("places.save", name="home", address="5 Alder Row").id
    talk.remember("address", "5 Alder Row")
    talk.observe([said("I have just moved to Tartu. The river is high."), reply("Tartu is lovely.")], "move")
    talk.observe([said("Is it snowing in Tartu? Thanks!")], "weather")
    talk.remember("editor", "Helix", project="web", conversation="move")
    talk.write("discoveries.note", text="Deploys from Tartu go out daily", project="web")
    talk.write("system.set", key="step", value=1, conversation="move")
    old = talk.write("discoveries.note", text="Yoga is on Mondays").id
    return {
        "home": home,
        "rejected": talk.remember("birthplace", "Ennis").id,
        "note": talk.write("discoveries.note", text="Yoga is on Fridays", replaces=old).id,
        "contact": talk.write("contacts.save", name="Maren Voss", notes="Met in Tartu. Likes owls.").id,
        "message": talk.read(reads.ListMessages, of="move").items[0].id,
        "fact": talk.read(reads.GetFact, key="city")[0].id,
    }


def visible(talk):
    keys = UserKeys.of(talk.user)
    records = (each for s in talk.bench.backend.services.values() for each in s.repository.scan(keys, EVERY))
    return {record.id: seen for record in records if (seen := snapshot_of(record))}


def dump(talk):
    """The user's keys, and the house's own."""
    redis, owner = talk.bench.redis, UserKeys.of(talk.user).owner.encode()
    return {key: redis.dump(key) for key in redis.scan_iter(count=10_000) if owner in key or b"{" not in key}


def timeless(seen):
    """A write that is sent a moment later has a later time."""
    return seen and seen.model_dump_json(exclude={"valid_from", "valid_to"})


def preview(talk, task, **fields):
    return talk.read(reads.PreviewWrite, task=task, fields=fields, limit=1000)


def listed(shown):
    return sorted((each.action, (each.before or each.after).text) for each in shown.changes)


def checked(talk, task, **fields):
    """The preview of a write, once the write has been applied and found to do just that."""
    stored, before = dump(talk), visible(talk)
    shown = preview(talk, task, **fields)
    assert dump(talk) == stored
    expect = {each.id: each.version for each in shown.changes if each.version}
    outcome = talk.write(task, **fields, expect=expect or None)
    after = visible(talk)
    happened = [
        (each if each in before else None, before.get(each), timeless(after.get(each)))
        for each in before | after
        if before.get(each) != after.get(each)
    ]
    said_so = [(each.before and each.id, each.before, timeless(each.after)) for each in shown.changes]
    assert sorted(said_so, key=repr) == sorted(happened, key=repr)
    unordered = {"id", "forgotten"}
    assert shown.outcome.model_dump(exclude=unordered) == outcome.model_dump(exclude=unordered)
    assert {(each.vertical, each.action): each.count for each in outcome.effects} == Counter(
        (each.vertical, each.action) for each in shown.changes
    )
    assert shown.total == len(shown.changes)
    return shown


# Each write, and some of what its preview must list. A value in angle brackets is one of `furnish`'s ids.
WRITES = [
    ("forget", {"id": "<fact>"}, [("deleted", "city: Tartu"), ("cut", "Is it snowing in Tartu? Thanks!")]),
    ("forget", {"id": "<message>"}, [("deleted", "Tartu is lovely."), ("restored", "city: Oslo")]),
    ("forget", {"id": "<note>"}, [("deleted", "Yoga is on Fridays")]),
    ("forget", {"id": "<contact>"}, [("deleted", "Maren Voss: Met in Tartu. Likes owls.")]),
    ("facts.forget", {"key": "city"}, [("deleted", "city: Oslo"), ("cut", "Tartu is lovely.")]),
    ("facts.forget", {"key": "boss"}, [("deleted", "manager: Ngaio")]),
    ("facts.retract", {"key": "city", "value": "Tartu"}, [("restored", "city: Oslo")]),
    ("facts.correct", {"key": "birthplace", "value": "Cobh"}, [("ended", "birthplace: Cork")]),
    ("facts.end", {"key": "city"}, [("ended", "city: Tartu")]),
    ("facts.remember", {"key": "address", "value": "9 Quay Street"}, [("ended", "home: 5 Alder Row")]),
    ("facts.remember", {"key": "birthplace", "value": "Lyon"}, [("added", "birthplace: Lyon")]),
    ("places.save", {"name": "home", "address": "2 Dock Road"}, [("ended", "address: 5 Alder Row")]),
    ("facts.accept", {"id": "<rejected>"}, [("ended", "birthplace: Cork")]),
    ("places.end", {"id": "<home>"}, [("ended", "home: 5 Alder Row")]),
    ("places.retract", {"id": "<home>"}, [("ended", "home: 5 Alder Row")]),
    ("places.rename", {"name": "home", "new_name": "flat"}, [("changed", "home: 5 Alder Row")]),
    ("places.forget", {"name": "home"}, [("deleted", "address: 5 Alder Row")]),
    (
        "contacts.save",
        {"id": "<contact>", "notes": "x"},
        [("changed", "Maren Voss: Met in Tartu. Likes owls.")],
    ),
    ("discoveries.note", {"text": "No yoga", "replaces": "<note>"}, [("ended", "Yoga is on Fridays")]),
    ("discoveries.end", {"id": "<note>"}, [("ended", "Yoga is on Fridays")]),
    ("discoveries.retract", {"id": "<note>"}, [("restored", "Yoga is on Mondays")]),
    ("system.set", {"key": "step", "value": 2}, [("changed", "step: 1")]),
    ("system.delete", {"key": "step"}, [("deleted", "step: 1")]),
    ("conversations.forget", {"id": "move"}, [("restored", "city: Oslo"), ("deleted", "step: 1")]),
    ("forget_about", {"subject": "Tartu"}, [("deleted", "Deploys from Tartu go out daily")]),
    ("erase_project", {"project": "web"}, [("deleted", "Deploys from Tartu go out daily")]),
    ("erase", {}, [("deleted", "Yoga is on Mondays"), ("deleted", "Tartu is lovely.")]),
]


@pytest.mark.parametrize(("task", "fields", "among"), WRITES, ids=[f"{t} {f}" for t, f, _ in WRITES])
def test_a_write_does_what_its_preview_said(talk, task, fields, among):
    ids = {f"<{name}>": each for name, each in furnish(talk).items()}
    shown = checked(talk, task, **{name: ids.get(value, value) for name, value in fields.items()})
    assert set(among) <= set(listed(shown))


@pytest.mark.parametrize(
    ("task", "fields"),
    [
        ("conversations.forget", {"id": "long"}),
        ("forget_about", {"subject": "Tartu"}),
        ("facts.forget", {"key": "city", "project": "web"}),
        ("erase_project", {"project": "web"}),
    ],
)
def test_so_it_does_over_many_steps(talk, monkeypatch, task, fields):
    for module, name in ((undoing, "_BATCH"), (project_erasing, "_BATCH"), (scrubbing, "_PAGE")):
        monkeypatch.setattr(module, name, 2)
    scope = {"conversation": "long", "project": "web"}
    for number, city in enumerate(("Oslo", "Lyon", "Tartu")):
        talk.remember("city", city, **(scope if number else {}))
    for number in range(5):
        talk.write("discoveries.note", text=f"Tartu trip {number}", **scope)
        talk.observe([said(f"Is bus {number} going to Tartu? Thanks.")], **scope)
    assert checked(talk, task, **fields).total >= 8


def test_so_does_the_decision_on_a_guess(talk):
    talk.remember("city", "Oslo")
    talk.observe("I live in Tartu.")
    (guess,) = talk.read(reads.ListGuesses).items
    assert ("ended", "city: Oslo") in listed(checked(talk, "conversations.confirm_guess", id=guess.id))


@pytest.mark.parametrize("seed", range(4))
def test_so_do_writes_in_any_order(talk, seed):
    chance = random.Random(seed)
    values = [
        ("city", "Oslo"),
        ("city", "Tartu"),
        ("boss", "Ngaio"),
        ("boss", "Tomas"),
        ("boss's city", "Oslo"),
    ]
    for _ in range(25):
        (key, value), chat = chance.choice(values), chance.choice("ab")
        stated = {"key": key, "value": value, "conversation": chat}
        task, fields = chance.choice(
            [
                *[("facts.remember", stated)] * 5,
                *((f"facts.{verb}", stated) for verb in ("retract", "end", "forget")),
                ("conversations.forget", {"id": chat}),
                ("forget_about", {"subject": value}),
            ]
        )
        checked(talk, task, **fields)


def test_a_write_that_changes_nothing_to_be_seen_lists_nothing(talk):
    talk.remember("city", "Oslo", once="first")
    assert checked(talk, "facts.remember", key="city", value="OSLO").changes == []
    assert checked(talk, "facts.remember", key="city", value="Lyon", once="first").changes == []
    assert checked(talk, "forget", id="fact_" + "0" * 20).outcome.status == "not_found"
    (moved,) = checked(talk, "facts.remember", key="city", value="Oslo", at=days_on(-9)).changes
    assert moved.action == "changed" and moved.after.valid_from < moved.before.valid_from


@pytest.mark.parametrize(("task", "fields"), [("erase", {}), ("conversations.forget", {"id": "chat"})])
def test_a_long_list_is_cut_short_and_its_total_is_true(talk, task, fields):
    talk.observe([said(f"Question {number}?") for number in range(5)])
    talk.remember("city", "Oslo", conversation="chat")
    shown = talk.read(reads.PreviewWrite, task=task, fields=fields, limit=2)
    assert [each.vertical for each in shown.changes] == [Vertical.FACTS, Vertical.CONVERSATIONS]
    assert shown.total == 6


def test_a_long_message_is_shown_where_it_is_cut(talk):
    talk.observe(reply("The kettle is blue. " * 400 + "Mind the sertraline. " + "It rains. " * 600))
    (cut,) = preview(talk, "forget_about", subject="sertraline").changes
    assert "blue. Mind the sertraline. It" in cut.before.text and "blue. […] It" in cut.after.text
    assert len(cut.before.text) == len(cut.after.text) == 5_002


def test_answers_are_bounded_in_bytes(talk, monkeypatch):
    monkeypatch.setattr(memories, "_MOST_BYTES", 50_000)
    monkeypatch.setattr(limits, "PAGE_BYTES", 8_000)
    ids = [talk.write("system.set", key=key, value="x" * 20_000, conversation="a").id for key in "abc"]
    shown = preview(talk, "conversations.forget", id="a")
    assert (len(shown.changes), shown.total) == (2, 3)
    assert len(talk.read(reads.GetMemories, ids=ids[:2])) == 2
    with pytest.raises(InvalidInput, match="ask for fewer"):
        talk.read(reads.GetMemories, ids=ids)


def test_facts_of_an_older_table_are_previewed_as_they_will_be_filed(talk):
    talk.remember("city", "Oslo")
    talk.bench.redis.hset(UserKeys.of(talk.user).notes(Vertical.FACTS), FILED_UNDER, "older")
    assert listed(checked(talk, "facts.end", key="city")) == [("ended", "city: Oslo")]


def test_an_erase_lists_a_record_that_cannot_be_read(talk):
    broken = talk.remember("city", "Oslo").id
    talk.bench.redis.set(UserKeys.of(talk.user).record(Vertical.FACTS, broken), "{")
    shown = preview(talk, "erase")
    assert [(each.id, each.before) for each in shown.changes] == [(broken, None)]
    assert talk.write("erase") == shown.outcome


def test_an_outcome_keeps_no_forgotten_word(talk):
    talk.observe("I live in Tartu.")
    assert checked(talk, "forget_about", subject="Tartu").total == 2
    assert talk.traces("Tartu") == []


def test_a_write_is_stale_if_a_listed_memory_changes_first(talk):
    talk.remember("city", "Oslo", conversation="chat")
    (city,) = preview(talk, "conversations.forget", id="chat").changes
    talk.remember("city", "Lyon")
    assert talk.undo("chat", expect={city.id: city.version}).status == "stale"
    assert talk.write("forget_about", subject="Oslo", expect={city.id: city.version}).status == "stale"


def test_a_failed_write_is_previewed_at_the_time_that_it_was_sent(talk):
    sent_at, receipt = redis_now(talk.bench.redis), "r" * 20
    talk.remember("city", "Oslo")
    fields = {"user": talk.user, "key": "city", "value": "Lyon"}
    times = {"sent_at": sent_at, "failed_at": sent_at}
    with talk.bench.redis.pipeline() as pipe:
        failed = FailedWrite(
            receipt=receipt, user=talk.user, task="facts.remember", reason="", fields=fields, **times
        )
        keep_failed(pipe, failed)
        pipe.execute()
    assert preview(talk, "facts.forget", key="city").outcome.dropped_writes == 1
    shown = talk.read(reads.PreviewWrite, receipt=receipt)
    assert [(each.action, each.after.state) for each in shown.changes] == [("added", "superseded")]
    talk.read(reads.ReplayFailed, receipt=receipt)
    assert talk.bench.deliver(UserKeys.of(talk.user).reference(receipt)) == shown.outcome
    with pytest.raises(NotFound):
        talk.read(reads.PreviewWrite, receipt=receipt)


def test_it_keeps_to_its_agent_and_project(talk):
    private = talk.write("discoveries.note", text="Sold the canoe", agent="coach").id
    in_web = talk.write("discoveries.note", text="Deploys go out daily", project="web").id
    for record_id, scope, total in [
        (private, {"agent": "chef"}, 0),
        (private, {"agent": "coach"}, 1),
        (in_web, {"project": "api"}, 0),
        (in_web, {"project": "web"}, 1),
    ]:
        assert talk.read(reads.PreviewWrite, task="forget", fields={"id": record_id}, **scope).total == total
        assert len(talk.read(reads.GetMemories, ids=[record_id], **scope)) == total


@pytest.mark.parametrize(
    "request_",
    [
        {},
        {"task": "forget", "receipt": "r" * 20},
        {"task": "facts.invent"},
        {"task": "forget"},
        {"task": "erase", "fields": {"user": "someone else"}},
        {"task": "conversations.observe", "fields": {"messages": "Hello"}},
    ],
)
def test_what_cannot_be_previewed_is_refused(talk, request_):
    with pytest.raises(InvalidInput):
        talk.read(reads.PreviewWrite, **request_)


def test_memories_of_any_kind_and_state_are_read_by_id(talk):
    ids = furnish(talk)
    del ids["home"], ids["rejected"]
    past = talk.read(reads.FactHistory, key="city")[0]
    found = talk.read(reads.GetMemories, ids=[*ids.values(), "fact_" + "0" * 20, "nonsense", past.id])
    assert [type(each.memory).__name__ for each in found] == [
        "Discovery",
        "Contact",
        "Message",
        "Fact",
        "Fact",
    ]
    assert found[2].memory == talk.read(reads.ListMessages, of="move").items[0] and found[2].memory.learned
    assert found[4].memory == past


def test_a_token_previews_only_what_it_could_write(running_house, house, user):
    house.facts.remember("city", "Oslo")
    erase = reads.PreviewWrite(user=user, task=writes.Erase.task)
    assert running_house.http_client(user).read(erase).total == 1
    with pytest.raises(Forbidden):
        running_house.http_client(user, read_only=True).read(erase)
    with pytest.raises(Forbidden):
        running_house.http_client(user).read(erase.model_copy(update={"user": "someone else"}))
    assert house.facts.get("city")


def test_the_client_previews_in_its_own_scope(running_house, user):
    web = House(user, wait=True, settings=running_house.settings, project="web", conversation="chat")
    web.facts.remember("editor", "Helix")
    shown = web.preview("facts.remember", key="editor", value="Zed", at=days_on(0))
    assert listed(shown) == [("added", "code editor: Zed"), ("ended", "code editor: Helix")]
    (helix,) = web.memories(each.id for each in shown.changes)
    assert (helix.memory.value, helix.memory.state, helix.memory.project) == ("Helix", "live", "web")
    with pytest.raises(InvalidInput, match="task"):
        web.preview("facts.invent")
