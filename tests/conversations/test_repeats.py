"""Which messages count as sent before."""

from datetime import UTC, datetime

import pytest

from memhouse import reads


def chat(*texts):
    return [{"role": "user", "content": text} for text in texts]


@pytest.mark.parametrize("conversation", ["named", None])
@pytest.mark.parametrize(
    ("calls", "stored"),
    [
        (["a", "a", "ab", "abc", "abc", "a", "ab"], "abc"),
        (["ab", "bc", "cd", "de"], "abcde"),
        (["a", "ay", "ayb", "ayby", "aybyy"], "aybyy"),
        (["a", "b", "a"], "aba"),
        (["a", "b", "c", "abc"], "abc"),
        (["ab", "ac"], "abc"),
    ],
    ids=["growing", "window", "same words", "one by one", "then whole", "edited"],
)
def test_each_message_is_stored_once(talk, scripted, conversation, calls, stored):
    for call in calls:
        talk.observe(chat(*call), conversation)
    assert "".join(talk.texts()) == stored


def test_the_same_words_count_again_in_another_conversation_or_on_another_day(talk):
    for conversation, day in (("one", 1), ("one", 1), ("two", 1), ("two", 9)):
        talk.observe("I live in Tartu.", conversation, at=datetime(2024, 3, day, tzinfo=UTC))
    assert talk.read(reads.GetFact, key="city")[0].times_confirmed == 3


def test_a_long_transcript_is_stored_in_steps_and_applied_in_order(talk):
    texts = [f"ok {number}" for number in range(120)]
    texts[3], texts[110] = "I live in Tartu.", "I live in Ghent."
    assert talk.observe(chat(*texts)).count == 120
    assert (talk.texts(), talk.values("city"), talk.history("city")) == (texts, ["Ghent"], ["Tartu"])


def test_a_once_token_holds_while_the_first_is_still_being_learned(talk):
    first = talk.bench.send(talk.user, "conversations.observe", messages="I live in Tartu.", once="t")
    talk.bench.backend.processor.deliver(first)
    assert talk.observe("I live in Ghent.", once="t").status == "unchanged"
    assert talk.bench.deliver(first).learned[0].value == "Tartu"
