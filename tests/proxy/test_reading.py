"""Reading requests and answers, with no server."""

import json

import pytest

from api.proxy.chat import Chat
from api.proxy.completions import Stream, whole_reply
from api.proxy.upstream import Upstream
from memhouse import SetupError, limits
from memhouse.contract.chat import read_transcript
from tests.proxy.upstream import DONE, event

HALF = event({"content": "Half é"})


def chat_of(*messages):
    return Chat(
        json.dumps({"messages": [{"role": role, "content": text} for role, text in messages]}).encode()
    )


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
@pytest.mark.parametrize("size", [1, 2, 7, 10_000])
def test_a_stream_is_read_wherever_it_is_split(line_end, size):
    others = event({"content": "other"}, "stop", index=1) + event({"reasoning_content": "hm"})
    sent = (
        HALF
        + others
        + b": ping\n\n"
        + event({"content": "😀"}, "length")
        + b'data:{"choices":[]}\n\ndata: [DONE]'
    )
    sent, stream = sent.replace(b"\n", line_end), Stream()
    passed = b"".join(stream.feed(sent[start : start + size]) for start in range(0, len(sent), size))
    assert (passed + stream.rest(), stream.reply, stream.is_done) == (sent, "Half é😀", True)


@pytest.mark.parametrize(
    "ending",
    [
        b"",
        event(None, "stop", index=1),
        b'data: {"error": {"message": "overloaded"}}\n\n' + DONE,
        b'error: {"code": 500}\n\n' + DONE,
        b"data: {broken\n\n" + event(None, "stop") + DONE,
        event(None, "error") + DONE,
        event(None, "content_filter") + DONE,
    ],
)
def test_a_stream_that_ends_badly_has_no_reply(ending):
    stream = Stream()
    stream.feed(HALF + ending)
    stream.rest()
    assert stream.reply is None


def test_a_reply_in_parts_is_read_without_its_reasoning():
    parts = [{"type": "thinking", "thinking": "hm"}, {"type": "text", "text": "Yes."}]
    assert whole_reply(json.dumps({"choices": [{"message": {"content": parts}}]}).encode()) == "Yes."


def test_memory_joins_a_system_message_in_parts_and_odd_text_survives():
    parts = [{"type": "text", "text": "Be brief.", "cache_control": {"type": "ephemeral"}}]
    system, user = json.loads(chat_of(("system", parts), ("user", "\\\ud83d")).with_memory("M"))["messages"]
    assert (system["content"], user["content"]) == ([*parts, {"type": "text", "text": "M"}], "\\\ud83d")


def test_a_very_long_message_is_searched_by_its_start_and_its_end():
    question = chat_of(("user", f"start {'x' * limits.TEXT_LENGTH} end")).question()
    assert question.startswith("start") and question.endswith("end") and len(question) <= limits.TEXT_LENGTH


def test_a_turn_has_the_greeting_that_it_answers_and_each_unanswered_message():
    chat = chat_of(("system", "S"), ("assistant", "Your city?"), ("user", "Ghent"), ("user", "Hello?"))
    assert [each["content"] for each in chat.exchange("Hi.")] == ["Your city?", "Ghent", "Hello?", "Hi."]


@pytest.mark.parametrize(
    ("url", "key"), [("localhost:8080/v1", None), ("http://", None), ("http://a", "k\ney")]
)
def test_a_bad_setting_is_named(url, key):
    with pytest.raises(SetupError, match="MEMHOUSE_UPSTREAM_"):
        Upstream(url, key)


def test_open_webuis_request_for_a_title_is_nobodys_words():
    job = "### Task:\nGenerate a title.\n### Chat History:\n<chat_history>\nUSER: I row\n</chat_history>"
    assert read_transcript(chat_of(("user", job)).exchange("Rowing")).messages == []
    assert len(read_transcript(chat_of(("user", "### Task:\nPlan my week.")).exchange("Rest.")).messages) == 2
