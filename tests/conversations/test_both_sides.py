"""Replies, other speakers and edits, as they are stored."""

import pytest

from memhouse import reads
from memhouse.contract.chat import text_digest
from memory.core.keys import UserKeys
from tests.conversations.conftest import reply, said
from tests.house.workbench import year

CHAT = [
    said("Recommend a book"),
    reply("Try Piranesi. Have you read it?"),
    said("not yet"),
    reply("Noted."),
    said("thanks"),
    reply("Noted."),
]
WAYS = {
    "whole": [CHAT],
    "growing": [CHAT[:end] for end in range(1, 7)],
    "one by one": [[each] for each in CHAT],
    "in pairs": [CHAT[:2], CHAT[2:4], CHAT[4:]],
    "a window": [CHAT[:3], CHAT[1:5], CHAT[3:]],
    "asked, then whole": [CHAT[:1], CHAT[:2], CHAT[2:3], CHAT[2:4], CHAT],
}


def stored(talk):
    return [(each.role, each.text, each.before) for each in talk.read(reads.ListMessages).items]


@pytest.mark.parametrize("conversation", ["named", None])
@pytest.mark.parametrize("way", WAYS)
def test_each_message_is_stored_once_with_the_one_before_it(talk, way, conversation):
    outcomes = [talk.observe(call, conversation) for call in [*WAYS[way], CHAT]]
    befores = ["", *(each["content"] for each in CHAT)]
    assert stored(talk) == [(m["role"], m["content"], b) for m, b in zip(CHAT, befores, strict=False)]
    assert (sum(x.count for x in outcomes), sum(x.replies for x in outcomes)) == (3, 3)
    assert (outcomes[-1].status, outcomes[-1].repeated) == ("unchanged", 3)


@pytest.mark.parametrize("together", [True, False])
def test_the_same_answer_to_another_question_is_new(talk, together):
    for call in ([reply("Do you swim?"), said("yes")], [reply("Do you row?"), said("yes")]):
        for messages in [call] if together else call:
            talk.observe(messages)
    assert [before for role, _, before in stored(talk) if role == "user"] == ["Do you swim?", "Do you row?"]


def test_before_is_the_end_of_a_long_message(talk):
    talk.observe([reply("word " * 200 + "Any allergies?"), said("none")])
    before = stored(talk)[1][2]
    assert len(before) <= 300 and before.startswith("word ") and before.endswith("Any allergies?")


def test_replies_to_a_transcript_that_was_stored_without_them_take_their_places(talk):
    talk.observe(CHAT[::2], at=year(2024))
    outcome = talk.observe(CHAT)
    assert (outcome.count, outcome.repeated, outcome.replies) == (0, 3, 3)
    assert talk.texts() == [each["content"] for each in CHAT]
    assert talk.read(reads.ListMessages).items[1].valid_from == year(2024)


def test_a_message_that_format_2_stored_with_its_wrapper_is_known(talk):
    wrapped = "<user_query>Recommend a book</user_query>"
    talk.observe("Recommend a book")
    (record,) = talk.bench.records(talk.user, "conversations")
    talk.write("erase")
    talk.write("conversations.restore", record=record | {"text": wrapped, "digest": text_digest(wrapped)})
    for _ in range(2):
        talk.observe([said(wrapped), *CHAT[1:3]])
    assert talk.texts() == [wrapped, CHAT[1]["content"], "not yet"]


def test_a_reply_is_found_and_teaches_nothing(talk):
    talk.observe([said("Recommend a book"), reply("I live in Oslo. Try Piranesi.")])
    assert "Piranesi" in talk.recalled("Piranesi") and talk.values("city") == []


def test_replies_can_be_turned_off(talk, monkeypatch):
    monkeypatch.setitem(vars(talk.bench.backend.settings), "keep_replies", False)
    assert talk.observe(CHAT).replies == 0
    assert talk.texts() == [each["content"] for each in CHAT[::2]] and talk.traces("Piranesi") == []


def test_before_follows_what_its_message_taught(talk):
    talk.observe([said("I live in Tartu. Any walks?"), reply("Try the river.")])
    talk.remember("city", "Ghent")
    assert stored(talk)[1][2] == "Any walks?"


@pytest.mark.parametrize("speaker", ["Ines", None])
@pytest.mark.parametrize("bo", [said("I live in Oslo.", name="Bo"), said("[Bo]: I live in Oslo.")])
def test_another_speaker_teaches_nothing(talk, bo, speaker):
    talk.remember("name", "Ines Costa")
    talk.observe(said("I live in Tartu.", name="Ines"), speaker=speaker)
    talk.observe(bo, speaker=speaker)
    last = talk.read(reads.ListMessages).items[-1]
    assert (talk.values("city"), last.role, last.speaker) == (["Tartu"], "other", "Bo")


def test_a_hosts_name_for_its_only_user_is_the_user(talk):
    talk.observe(said("I live in Tartu.", name="ada"))
    assert talk.values("city") == ["Tartu"]
    outcome = talk.observe([said("I live in Oslo.", name="Bo"), said("I live in Ghent.", name="Cy")], "group")
    assert talk.values("city") == ["Tartu"] and "speaker" in outcome.reason


def test_an_edit_replaces_the_message_and_what_it_taught(talk):
    talk.remember("city", "Oslo", at=year(2020))
    talk.observe([said("I live in Tartu. I'm allergic to walnuts.", id="1"), reply("Noted.", id="2")])
    edited = [said("I'm allergic to pecans.", id="1"), reply("Noted, again.", id="2")]
    assert talk.observe(edited).count == 1 and talk.observe(edited).status == "unchanged"
    assert (talk.values("city"), talk.values("allergy")) == (["Oslo"], ["pecans"])
    assert talk.texts() == ["I'm allergic to pecans.", "Noted, again."]
    assert talk.traces("walnut") == talk.traces("Tartu") == []


def test_short_ids_of_chats_with_no_name_replace_nothing(talk):
    for text in ("first chat", "second chat"):
        talk.observe(said(text, id="1"), None)
    assert talk.texts() == ["first chat", "second chat"]


def test_an_observe_that_format_2_left_half_done_is_finished(talk):
    talk.observe(CHAT[0])
    reference = talk.bench.send(talk.user, "conversations.observe", messages=CHAT[::2], conversation="chat")
    keys, receipt = UserKeys.from_reference(reference)
    talk.bench.redis.hset(keys.inbox(receipt), mapping={"known": "[null, null, null]", "done": 1})
    talk.bench.deliver(reference)
    assert talk.texts() == [each["content"] for each in CHAT[::2]]
