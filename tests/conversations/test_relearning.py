"""Reading again what an earlier learner got wrong or missed."""

import pytest

from memhouse import reads
from memory.core.keys import UserKeys
from tests.conversations.conftest import Scripted

STORY = "heres the opening of my story. My name is Edith Crane. I live in Whitby."


@pytest.fixture
def earlier(talk, monkeypatch):
    """Observes as an earlier release did, which gave no confidence and guarded nothing."""
    tagging = talk.bench.backend.learning.tagging

    def observe(text, key=None, value=None):
        scripted = Scripted()
        if key:
            scripted.teaches(text, key, value, changes=True)
        with monkeypatch.context() as patch:
            patch.setitem(vars(tagging), "extractor", scripted)
            talk.observe(text, text[:20])

    return observe


def relearn(talk, **fields):
    return talk.write("conversations.relearn", **fields)


def test_a_relearn_retracts_the_wrong_and_adds_the_missed_after_a_dry_run_that_changes_nothing(talk, earlier):
    earlier("My name is Ada Nwosu.", "name", "Ada Nwosu")
    earlier(STORY, "name", "Edith Crane")
    earlier("I'm allergic to walnuts.")
    stored = talk.bench.everything(talk.user)

    dry = relearn(talk, dry_run=True)
    assert [item.value for item in dry.retracted] == ["Edith Crane"]
    assert [(guess.key, guess.value) for guess in dry.proposed] == [("allergy", "I'm allergic to walnuts")]
    assert talk.bench.everything(talk.user) == stored

    done = relearn(talk)
    assert [item.value for item in (*done.retracted, *done.learned)] == ["Edith Crane", "walnuts"]
    assert (done.count, talk.values("name"), talk.values("allergy")) == (3, ["Ada Nwosu"], ["walnuts"])
    assert relearn(talk).status == "unchanged"
    assert [fact.times_confirmed for fact in talk.read(reads.ListFacts).items] == [1, 1]


def test_a_relearn_undoes_no_correction_end_or_forget(talk, earlier):
    earlier("I live in Leeds.", "city", "Leeds")
    earlier("I've moved to Ghent")
    earlier("I'm allergic to walnuts.", "allergy", "walnuts")
    earlier("I'm allergic to kiwi.")
    earlier("I take naproxen every day.", "medication", "naproxen")
    earlier(STORY, "name", "Edith Crane")
    talk.write("facts.correct", key="city", value="York")
    talk.write("facts.forget", key="allergy", value="walnuts")
    talk.remember("allergy", "kiwi")
    talk.write("facts.retract", key="allergy", value="kiwi")
    talk.write("facts.end", key="medication")
    talk.remember("name", "Edith Crane")
    relearn(talk)
    assert sorted(fact.value for fact in talk.read(reads.ListFacts).items) == ["Edith Crane", "York"]


def test_an_upgrade_keeps_doubted_facts_out_of_the_profile_and_deletes_none(talk, earlier):
    earlier(STORY, "name", "Edith Crane")
    earlier("I'm allergic to walnuts.", "allergy", "walnuts")
    earlier("I live in Leeds.")
    learning = talk.bench.backend.learning
    for user, receipt in learning.queue_reviews().items():
        talk.bench.deliver(UserKeys.of(user).reference(receipt))
    profile = talk.read(reads.BuildProfile).text
    assert "walnuts" in profile and "Edith" not in profile
    facts = talk.read(reads.ListFacts).items
    assert [(fact.value, fact.doubted) for fact in facts] == [("Edith Crane", True), ("walnuts", False)]
    assert talk.user not in learning.queue_reviews()

    talk.remember("name", "Edith Crane")
    assert "Edith" in talk.read(reads.BuildProfile).text
