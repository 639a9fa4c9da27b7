"""Observing through real workers, over Redis and over HTTP."""

import asyncio
from datetime import UTC, datetime

import pytest

from memhouse import AsyncHouse, House, InvalidInput, limits
from tests.conversations.conftest import said

BOTH_TRANSPORTS = True


def test_the_receipt_says_what_was_learned_once_it_can_be_read(house):
    then = datetime(2024, 3, 2, tzinfo=UTC)
    chat = [
        said("I live in Tartu. The blue kettle went to the neighbours."),
        said("I live in Oslo.", "assistant"),
    ]
    outcome = house.observe(chat, "first", then, metadata={"app": "kitchen"}).wait()
    assert (outcome.status, outcome.count, outcome.repeated, outcome.skipped) == ("created", 1, 0, 0)
    (learned,), (fact,) = outcome.learned, house.facts.get("city")
    assert (learned.id, learned.kind, learned.key, learned.value) == (fact.id, "fact", "city", "Tartu")
    assert fact.quote == learned.quote == "I live in Tartu"
    assert (fact.conversation, fact.valid_from, fact.metadata) == ("first", then, {"app": "kitchen"})
    message, reply = house.conversations.messages("first")
    assert (outcome.replies, reply.role, reply.before) == (1, "assistant", message.text)
    assert (message.id, message.learning, message.learned) == (fact.message, "done", [learned])
    assert [(c.id, c.messages, c.memories, c.last_at) for c in house.conversations.list()] == [
        ("first", 2, 1, then)
    ]
    assert "kettle" in house.recall("where did the kettle go")[0].text
    assert "kettle" in house.context("Where did the blue kettle go?")


def test_a_growing_transcript_sent_without_waiting_stores_and_confirms_nothing_twice(
    running_house, house, user
):
    sender, chat = running_house.client(user, wait=False), []
    for text in ("I live in Tartu.", "yes", "I'm allergic to walnuts.", "yes"):
        chat += [said(text), said("Noted.", "assistant")]
        sender.observe(chat, "growing")
    assert house.observe(chat, "growing").wait().repeated == 4
    assert [fact.times_confirmed for fact in house.facts.list()] == [1, 1]
    assert [message.text for message in house.conversations.messages()] == [m["content"] for m in chat]


def test_a_conversation_of_calls_and_messages_is_forgotten_whole(running_house, house, user):
    house.facts.remember("city", "Oslo")
    scoped = House(user, settings=running_house.settings, conversation="odd |%/ ✓")
    scoped.observe("I live in Tartu.")
    scoped.discoveries.note("Sold the canoe")
    assert house.conversations.forget("odd |%/ ✓").wait().status == "deleted"
    house.observe("Goodbye.")
    assert [fact.value for fact in house.facts.list()] == ["Oslo"]
    assert list(house.discoveries.list()) == []
    assert [conversation.id for conversation in house.conversations.list()] == ["default"]


def test_a_receipt_that_is_read_after_a_forget_has_lost_the_words(house):
    receipt = house.observe("I live in Tartu.")
    assert [(item.value, item.state) for item in house.receipt(receipt.id).poll().learned] == [
        ("Tartu", "live")
    ]
    house.facts.forget("city")
    outcome = house.receipt(receipt.id).wait()
    assert outcome.learned[0].state == "forgotten" and "Tartu" not in outcome.model_dump_json()


def test_a_guess_is_decided_by_call_and_by_command(running_house, house, user):
    house.facts.remember("city", "Oslo")
    house.facts.remember("employer", "Initech")
    house.observe("I live in Tartu.", "home")
    house.observe("I work at Larkspur.", "work")
    work, home = house.conversations.guesses()
    assert "Larkspur" in running_house.cli("conversations", "guesses", "--user", user).stdout
    assert running_house.cli("conversations", "discard-guess", work.id, "--user", user).returncode == 0
    assert house.conversations.confirm_guess(home.id).wait().status == "superseded"
    assert sorted(fact.value for fact in house.facts.list()) == ["Initech", "Tartu"]
    assert [each.id for each in house.conversations.list("larkspur")] == ["work"]
    assert [each.text for each in house.conversations.messages(start=home.message)] == ["I live in Tartu."]


def test_asyncio(running_house, user):
    async def main():
        house = AsyncHouse(user, wait=True, settings=running_house.settings)
        await house.observe("I live in Tartu.", "one")
        listed = [each.id async for each in house.conversations.list()]
        await house.conversations.forget("one")
        return listed, await house.facts.get("city")

    assert asyncio.run(main()) == (["one"], [])


def test_the_command_reads_text_json_and_a_hooks_event(running_house, user):
    def run(*arguments, typed=""):
        return running_house.cli(*arguments, "--user", user, input=typed)

    assert "created city = Tartu" in run("observe", typed="\ufeffI live in Tartu.\r\n").stdout
    hook = run(
        "observe", typed='{"hook_event_name": "UserPromptSubmit", "session_id": "s1", "prompt": "Hello"}'
    )
    assert (hook.returncode, hook.stdout) == (0, "")
    stop = '{"hook_event_name": "Stop", "session_id": "s1", "last_assistant_message": "Good morning"}'
    assert run("observe", typed=stop).returncode == 0
    lines = '{"role": "user", "content": "Hello"}\n{"role": "user", "content": "I live in Ghent."}\n'
    assert "1 stored, 1 stored before" in run("observe", "--conversation", "s1", typed=lines).stdout
    assert "line 2" in run("observe", typed=lines[:-9]).stderr
    shown = run("conversations", "show", "s1").stdout
    assert "superseded city = Ghent" in shown and "Good morning" in shown
    assert run("conversations", "forget", "s1").stdout.startswith("deleted")
    listed = run("conversations").stdout
    assert "default" in listed and "s1" not in listed


def test_a_subject_is_forgotten_by_call_command_and_tool(running_house, house, user):
    for text in ("Sold the canoe", "Bought a kayak", "Hired a punt"):
        house.discoveries.note(text)
    house.system.set("boat", "punt")
    assert [each.text for each in house.forget_about("canoe", dry_run=True).wait().forgotten] == [
        "Sold the canoe"
    ]
    assert house.forget_about("canoe").wait().count == 1
    assert "deleted" in running_house.cli("forget-about", "kayak", "--user", user).stdout
    assert "Hired a punt" in house.call_tool("forget_about", {"subject": "punt", "dry_run": True})
    assert house.call_tool("forget_about", {"subject": "punt"}).startswith("Forgotten")
    assert list(house.discoveries.list()) == [] and len(list(house.system.list())) == 1


@pytest.mark.parametrize(
    ("messages", "cause"),
    [
        (None, "must be text, or a list"),
        (b"I live in Oslo", "must be text, or a list"),
        (["I live in Oslo"], "messages.0: must be an object"),
        ([{"content": "hi"}], "messages.0.role"),
        ([{"role": "user", "text": "hi"}], "messages.0.content: is needed"),
        ([said("hi"), said(7)], "messages.1.content"),
        ([said([{"type": "text"}])], "messages.0.content.0.text"),
        ("\ud800", "surrogate"),
        ([said("hi") | {"at": "2024-03-02T09:00"}], "time zone"),
        ("x" * (limits.TEXT_LENGTH + 1), "longer than"),
        ([said("hi")] * (limits.OBSERVED_MESSAGES + 1), "at most"),
    ],
    ids=range(11),
)
def test_malformed_input_is_refused_with_its_cause(messages, cause):
    with pytest.raises(InvalidInput, match=cause):
        House("ada").observe(messages)
