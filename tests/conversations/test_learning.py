"""The trained learner in a house: frames over turns, guards, and what the outcome says."""

from datetime import UTC, datetime

import pytest

from memhouse import reads
from memory.learning.proposals import Doubt, Extraction, Proposal


def chat(*texts):
    return [{"role": "assistant" if n % 2 else "user", "content": text} for n, text in enumerate(texts)]


PLAY = chat(
    "Let's do a role play.",
    "Gladly. Who are you?",
    "I live in Minsk and I'm a surgeon.",
    "What is your name, doctor?",
    "My name is Pavel Orlov.",
    "A pleasure to meet you.",
    "OK, stop the role play. In real life I live in Leeds.",
)


@pytest.mark.parametrize("turn_by_turn", [False, True])
def test_a_play_teaches_nothing_until_it_ends(talk, turn_by_turn):
    for end in (1, 3, 5, 7) if turn_by_turn else (7,):
        talk.observe(PLAY[:end])
    assert [(fact.key, fact.value) for fact in talk.read(reads.ListFacts).items] == [("city", "Leeds")]
    framed = [message.text for message in talk.read(reads.ListMessages).items if message.framed]
    assert framed == ["I live in Minsk and I'm a surgeon.", "My name is Pavel Orlov."]
    assert "Minsk" in talk.recalled("Minsk")


def test_a_play_does_not_reach_into_another_conversation(talk):
    talk.observe(PLAY[:3], "play")
    talk.observe("I live in Leeds.", "other")
    assert talk.values("city") == ["Leeds"]


def test_an_answer_and_a_slip_are_read_with_what_came_before(talk):
    talk.observe(chat("plan my dinners", "Any allergies?", "cashews, i carry an epipen"))
    assert talk.values("allergy") == ["cashews"]
    talk.observe(chat("my birthday is 3 may", "Noted!", "sorry typo, 13 may"), "slip")
    assert talk.values("birthday") == ["13 may"]


def test_a_learned_fact_has_a_confidence_until_a_call_states_it(talk):
    talk.observe("I live in Leeds.")
    assert 0.5 < talk.read(reads.GetFact, key="city")[0].confidence <= 1
    talk.remember("city", "Leeds")
    talk.observe("As I said, I live in Leeds.", "later")
    assert talk.read(reads.GetFact, key="city")[0].confidence is None


def test_a_plain_change_replaces_what_a_call_stated(talk):
    talk.remember("city", "Leeds")
    talk.observe("I've moved to Ghent")
    assert talk.values("city") == ["Ghent"]


@pytest.mark.parametrize(
    ("key", "old", "new", "is_stated"),
    [
        ("city", "Leeds", "Minsk", True),
        ("name", "Ada", "Edith", False),
        ("wife's name", "Noor", "Mara", False),
        ("medication", "sertraline 50 mg", "sertraline 200 mg", False),
    ],
)
def test_a_guess_replaces_what_is_guarded_only_if_said_again_elsewhere(
    talk, scripted, key, old, new, is_stated
):
    if is_stated:
        talk.remember(key, old)
    else:
        talk.observe(scripted.teaches(f"It is {old}", key, old, confidence=0.9), "first")
    for text in (f"It is {new}", f"Yes, {new}"):
        outcome = talk.observe(scripted.teaches(text, key, new, confidence=0.9), "second")
        assert [item.status for item in outcome.learned] == ["rejected"] and len(outcome.held_back) == 1
    assert talk.values(key) == [old]
    assert [fact.value for fact in talk.read(reads.RejectedFacts).items] == [new]
    talk.observe(f"It is {new}", "third")
    assert talk.values(key) == [new] and talk.read(reads.RejectedFacts).items == []


def test_a_guess_replaces_an_ordinary_guess(talk, scripted):
    for city in ("Leeds", "Minsk"):
        talk.observe(scripted.teaches(f"It is {city}", "city", city, confidence=0.9))
    assert talk.values("city") == ["Minsk"]


def test_the_outcome_lists_what_was_unsure_or_invalid_and_a_forget_leaves_none_of_it(talk, scripted):
    text = "Kumquats, and so on"
    invalid = Proposal("facts.remember", {"key": " ", "value": "so on"}, "so on")
    scripted.readings[text] = Extraction([invalid], [Doubt("allergy", 0, 8, "Unsure.", 0.4)])
    unsure, refused = talk.observe(text).held_back
    assert (unsure.key, unsure.value, unsure.confidence) == ("allergy", "Kumquats", 0.4)
    assert refused.value == "so on" and "not valid" in refused.reason
    assert talk.read(reads.ListMessages).items[0].held_back == [unsure, refused]
    talk.undo("chat")
    assert talk.traces("Kumquats") == []


def test_an_old_chat_takes_back_nothing_that_was_said_since(talk, scripted):
    talk.remember("allergy", "kiwi")
    scripted.readings["not kiwi"] = Extraction(
        [Proposal("facts.retract", {"key": "allergy", "value": "kiwi"}, "kiwi")]
    )
    talk.observe("not kiwi", "old", at=datetime(2020, 1, 1, tzinfo=UTC))
    assert talk.values("allergy") == ["kiwi"]
    talk.observe("not kiwi", "new")
    assert talk.values("allergy") == []


def test_a_message_in_another_language_is_kept_and_said_to_be_unread(talk):
    outcome = talk.observe("Ich wohne in Köln und arbeite als Lehrerin.")
    assert outcome.status == "created" and "kept but not read" in outcome.reason
    assert [each.message for each in outcome.unread] == [talk.read(reads.ListMessages).items[0].id]


def test_what_the_user_asks_of_the_memory_is_done(talk):
    assert talk.observe("Don't remember this: I have bipolar disorder").off_record == 1
    talk.remember("phone", "07700 900123")
    talk.observe("Please forget my phone number", "second")
    talk.observe("Please forget that I take sertraline.", "third")
    assert talk.read(reads.ListFacts).items == [] and talk.traces("bipolar") == []
    assert "sertraline" not in talk.recalled("sertraline")
