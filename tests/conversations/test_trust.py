"""Messages keep in step with what they taught, and a slow learner undoes nothing."""

import pytest

from memhouse import reads
from memhouse.contract.common import Vertical
from tests.conversations.conftest import Talk
from tests.house.workbench import days_on

LONG = "I live in Tartu, above a noisy bakery whose ovens start before sunrise."


def test_forgetting_a_memory_takes_its_words_from_every_message_and_quotation(talk):
    first = "I live in Tartu and I'm allergic to walnuts. Those walnuts! The bus was late."
    talk.observe(first)
    talk.observe("I am allergic to walnuts.", "other")
    talk.write("facts.forget", key="allergy")
    assert talk.traces("walnut") == []
    assert "The bus was late." in talk.texts()[0]
    assert talk.read(reads.GetFact, key="city")[0].quote == "I live in Tartu"
    talk.observe([{"role": "user", "content": text} for text in (first, "Thanks.")])
    assert talk.traces("walnut") == []


def test_a_sentence_is_recalled_only_while_its_fact_holds(talk):
    talk.observe(LONG + " The kettle is blue.")
    assert "bakery" in talk.recalled("bakery")
    talk.remember("city", "Ghent", conversation="move")
    assert "Tartu" not in talk.recalled("Tartu bakery") and "kettle" in talk.recalled("kettle")
    talk.undo("move")
    assert "bakery" in talk.recalled("bakery")


def test_an_ending_is_quoted_and_takes_only_its_own_clause_from_recall(talk):
    talk.observe("I work at Larkspur. Larkspur has a roof garden.")
    (ended,) = talk.observe("I quit Larkspur, and the kettle went with me.").learned
    assert (ended.status, ended.quote) == ("ended", "I quit Larkspur")
    assert talk.recalled("Larkspur kettle") == "and the kettle went with me."


def test_a_guess_never_overrides_an_immutable_fact(talk):
    talk.remember("birthplace", "Cork")
    assert [item.status for item in talk.observe("I was born in Tartu.").learned] == ["rejected"]
    assert talk.values("birthplace") == ["Cork"] and "Tartu" not in talk.recalled("born in Tartu")


@pytest.mark.parametrize(
    ("task", "fields", "city", "allergies", "gone"),
    [
        ("facts.remember", {"key": "city", "value": "Ghent"}, ["Ghent"], ["walnuts"], None),
        ("facts.correct", {"key": "city", "value": "Ghent"}, ["Ghent"], ["walnuts"], None),
        (
            "facts.correct",
            {"key": "allergy", "value": "pecans", "old": "walnuts"},
            ["Tartu"],
            ["pecans"],
            None,
        ),
        ("facts.end", {"key": "allergy", "value": "walnuts"}, ["Tartu"], [], None),
        ("facts.end", {"key": "city"}, [], ["walnuts"], None),
        ("facts.forget", {"key": "town"}, [], ["walnuts"], "Tartu"),
        ("facts.forget", {"key": "allergies", "value": "Walnuts"}, ["Tartu"], [], "alnuts"),
        ("facts.forget", {"key": "allergy", "value": "pollen"}, ["Tartu"], ["walnuts"], "pollen"),
        ("conversations.forget", {"id": "chat"}, [], [], "Tartu"),
        ("erase", {}, [], [], "Tartu"),
    ],
)
@pytest.mark.parametrize("is_stored", [True, False], ids=["stored", "still queued"])
def test_a_slow_learner_undoes_no_later_write(talk, task, fields, city, allergies, gone, is_stored):
    text = "I live in Tartu. I'm allergic to walnuts."
    if is_stored:
        slow = talk.stored_but_unlearned(text)
    else:
        slow = talk.bench.send(talk.user, "conversations.observe", messages=text, conversation="chat")
    talk.write(task, **fields)
    talk.bench.deliver(slow)
    assert (talk.values("city"), talk.values("allergy")) == (city, allergies)
    assert not (gone and talk.traces(gone))
    assert ("Tartu" in talk.recalled("Tartu")) == (city == ["Tartu"])
    assert talk.observe("I live in Lyon.", "later").learned[0].value == "Lyon"
    assert talk.traces("names") == []


def test_a_memory_forgotten_by_id_is_not_taught_again_by_an_earlier_message(talk):
    fact = talk.remember("allergy", "walnuts").id
    slow = talk.stored_but_unlearned("I'm allergic to walnuts.")
    talk.write("forget", id=fact)
    assert talk.bench.deliver(slow).learned == [] and talk.traces("walnut") == []


def test_a_forget_sent_before_the_message_does_not_reach_it(talk):
    forget = talk.bench.send(talk.user, "facts.forget", key="city")
    talk.observe("I live in Tartu.")
    talk.bench.deliver(forget)
    assert talk.values("city") == ["Tartu"]


def test_secrets_are_never_queued(talk):
    text = "My password is hunter2! and my card is 4111 1111 1111 1111."
    reference = talk.bench.send(talk.user, "conversations.observe", messages=text)
    assert talk.traces("hunter2") == talk.traces("1111 1111") == []
    assert talk.bench.deliver(reference).learned == []
    assert talk.texts() == ["My password is [redacted] and my card is [redacted]."]


def test_an_agents_messages_are_its_own_and_what_they_teach_is_shared(talk):
    talk.observe("I live in Tartu. The kettle is blue.", agent="cook")
    assert talk.read(reads.ListMessages, agent="coach").items == []
    assert talk.read(reads.ListConversations, agent="coach").items == []
    assert [hit.kind for hit in talk.read(reads.Recall, query="kettle", agent="coach")] == ["fact"]
    assert talk.undo("chat", agent="coach").status == "not_found"
    assert talk.undo("chat", agent="cook").status == "deleted"


def test_retention_is_off_until_it_is_set_and_then_leaves_the_memory(talk, monkeypatch):
    talk.observe(LONG)
    talk.bench.decay(Vertical.CONVERSATIONS, days_on(36_500))
    monkeypatch.setitem(vars(talk.bench.backend.settings), "message_days", 365)
    talk.bench.decay(Vertical.CONVERSATIONS, days_on(364))
    assert talk.texts() == [LONG]
    talk.bench.decay(Vertical.CONVERSATIONS, days_on(366))
    assert talk.traces("bakery") == [] and talk.values("city") == ["Tartu"]
    assert talk.undo("chat").status == "deleted" and talk.values("city") == []


def test_with_no_retention_the_text_goes_once_it_is_learned(talk, monkeypatch):
    monkeypatch.setitem(vars(talk.bench.backend.settings), "message_days", 0)
    assert talk.observe(LONG).learned[0].value == "Tartu"
    assert talk.traces("bakery") == [] and talk.observe(LONG).repeated == 1


def test_an_export_restores_messages_and_what_ties_them_to_memories(talk):
    talk.remember("city", "Oslo")
    talk.observe(LONG + " I'm allergic to walnuts.")
    twin = Talk(talk.bench, talk.user + "-twin")
    for _ in range(2):
        for vertical, records in talk.bench.everything(talk.user).items():
            for record in records:
                twin.write(f"{vertical}.restore", record=record)
    assert talk.bench.everything(twin.user) == talk.bench.everything(talk.user)
    assert twin.observe(LONG + " I'm allergic to walnuts.").repeated == 1
    twin.write("facts.forget", key="allergy")
    assert twin.traces("walnut") == []
    twin.undo("chat")
    assert twin.values("city") == ["Oslo"]


def test_a_users_count_takes_in_messages_that_were_learned_whole(talk):
    talk.observe("I live in Tartu.")
    talk.observe("The train was late.")
    assert talk.read(reads.ListUsers).items[0].counts["conversations"] == 2
