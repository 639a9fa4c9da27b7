"""Finding a conversation, seeing what became of what it taught, and deciding on guesses."""

import pytest

from memhouse import reads
from memory.learning.proposals import Doubt, Extraction
from tests.conversations.conftest import reply, said

UUID = "67e55044-10b1-426f-9247-bb680e5fe0c8"


def titles(talk, **fields):
    return [each.title for each in talk.read(reads.ListConversations, **fields).items]


def taught(talk):
    return [(x.value, x.state) for message in talk.read(reads.ListMessages).items for x in message.learned]


def guesses(talk, **fields):
    return talk.read(reads.ListGuesses, **fields).items


def unsure(scripted, text, key, value, is_own_value=True):
    start = text.index(value)
    doubt = Doubt(key, start, start + len(value), "Unsure.", 0.4, is_own_value)
    scripted.readings[text] = Extraction(doubts=[doubt])
    return text


def test_every_conversation_has_a_title_in_words(talk, scripted):
    talk.observe("Which bus?", "imported", metadata={"title": "Buses"})
    talk.observe([reply("How can I help?"), said("Plan\n my  week")], UUID)
    talk.observe("kettle " * 40, "long")
    talk.remember("city", "Oslo", conversation="calls")
    assert titles(talk) == ["city: Oslo", "kettle " * 10 + "kettle…", "Plan my week", "Buses"]


def test_a_title_does_not_show_another_projects_memory(talk):
    talk.write("pin", id=talk.remember("database", "Postgres", project="api").id, conversation="pinning")
    assert (titles(talk), titles(talk, project="web")) == (["database: Postgres"], ["Untitled"])


def test_conversations_are_found_by_the_words_of_any_message(talk, scripted):
    for name in ("one", "two", "three"):
        talk.observe([said(f"Hello {name}"), reply("Good day. Try the Café Noir. It is near.")], name)
    talk.observe("Hello four", "four")
    talk.observe("The cafe noir is mine", "four", agent="cook")
    talk.observe("cafe noir again", "four", project="web")
    found, cursor = [], None
    for _ in range(2):
        fields = {"contains": "noir CAFE", "agent": "coach", "own_only": True, "limit": 2, "cursor": cursor}
        page = talk.read(reads.ListConversations, **fields)
        found, cursor = found + page.items, page.cursor
    assert ([each.id for each in found], cursor) == (["three", "two", "one"], None)
    assert found[0].excerpt == "Try the Café Noir."
    assert found[0].match == talk.read(reads.ListMessages, of="three").items[1].id
    assert titles(talk, contains="noir kettle") == []


@pytest.mark.parametrize("conversation", ["chat", "é" * 1000], ids=["short id", "longest id"])
def test_a_conversation_opens_at_a_message_and_pages_both_ways(talk, scripted, conversation):
    talk.observe([said(str(number)) for number in range(7)], conversation)
    talk.observe("elsewhere", "other")
    middle = talk.read(reads.ListMessages, of=conversation).items[3].id

    def texts(**fields):
        first = talk.read(reads.ListMessages, start=middle, limit=3, **fields)
        rest = talk.read(reads.ListMessages, start=middle, cursor=first.cursor, **fields)
        return "".join(message.text for message in first.items + rest.items)

    assert (texts(), texts(order="newest")) == ("3456", "3210")
    talk.write("forget", id=middle)
    assert talk.read(reads.ListMessages, start=middle).items == []


@pytest.mark.parametrize(
    ("task", "fields", "shown"),
    [
        ("facts.remember", {"value": "Tartu"}, ("Tartu", "live")),
        ("facts.remember", {"value": "Ghent"}, ("Tartu", "replaced")),
        ("facts.remember", {"value": "Ghent", "until": "2999-01-01"}, ("Tartu", "suspended")),
        ("facts.correct", {"value": "Ghent"}, ("Tartu", "corrected")),
        ("facts.retract", {"value": "Tartu"}, ("Tartu", "retracted")),
        ("facts.end", {}, ("Tartu", "ended")),
        ("facts.forget", {}, (None, "forgotten")),
    ],
)
def test_a_message_says_what_has_become_of_what_it_taught(talk, task, fields, shown):
    talk.observe("I live in Tartu. The bus was late.")
    talk.write(task, key="city", **fields)
    assert taught(talk) == [shown]


def test_a_memory_that_was_merged_into_another_is_not_called_forgotten(talk, scripted):
    talk.observe(scripted.teaches("My wife loves figs", "wife's likes", "figs"))
    talk.observe(scripted.teaches("Noor loves figs", "Noor's likes", "figs"))
    talk.remember("wife's name", "Noor")
    (fact,) = (each for each in talk.read(reads.ListFacts).items if each.value == "figs")
    learned = [item for message in talk.read(reads.ListMessages).items for item in message.learned]
    assert [(item.id, item.state) for item in learned] == [(fact.id, "live")] * 2


def test_a_confirmed_guess_is_the_owners_fact_and_leads_to_its_message(talk, scripted):
    talk.observe(unsure(scripted, "Hello. No kumquats for me.", "allergy", "kumquats"))
    (guess,) = guesses(talk)
    assert (guess.key, guess.value, guess.quote) == ("allergy", "kumquats", "No kumquats for me.")
    assert talk.read(reads.ListMessages, of=guess.conversation).items[0].held_back == [guess]
    assert talk.write("conversations.confirm_guess", id=guess.id).status == "created"
    (fact,) = talk.read(reads.GetFact, key="allergy")
    assert (fact.value, fact.confidence, fact.message) == ("kumquats", None, guess.message)
    assert guesses(talk) == [] and taught(talk) == [("kumquats", "live")]
    assert talk.write("conversations.confirm_guess", id=guess.id).status == "not_found"
    assert talk.write("conversations.relearn").status == "unchanged"
    talk.write("facts.forget", key="allergy")
    assert talk.traces("kumquats") == []


@pytest.mark.parametrize(("task", "name"), [("confirm_guess", "Edith"), ("discard_guess", "Ada")])
def test_a_guess_that_was_kept_from_replacing_a_value_is_decided_once(talk, scripted, task, name):
    talk.remember("name", "Ada")
    for text in ("It is Edith", "Yes, Edith"):
        talk.observe(scripted.teaches(text, "name", "Edith", confidence=0.9))
    guess = guesses(talk)[0]
    assert (guess.key, guess.value, guess.quote) == ("name", "Edith", "Yes, Edith")
    preview = talk.read(reads.PreviewWrite, task=f"conversations.{task}", fields={"id": guess.id})
    assert talk.values("name") == ["Ada"]
    assert talk.write(f"conversations.{task}", id=guess.id).status == preview.outcome.status
    assert talk.values("name") == [name] and len(talk.texts()) == 2
    assert guesses(talk) == talk.read(reads.RejectedFacts).items == []


def test_a_relearn_does_not_bring_back_a_discarded_guess(talk, scripted):
    for value in ("kiwi", "figs"):
        talk.observe(unsure(scripted, f"No {value}", "allergy", value))
        scripted.teaches(f"No {value}", "allergy", value)
    assert talk.write("conversations.discard_guess", id=guesses(talk)[0].id).status == "deleted"
    talk.write("conversations.relearn")
    assert talk.values("allergy") == ["kiwi"] and guesses(talk) == []


def test_only_a_new_value_of_the_users_own_waits(talk, scripted):
    talk.observe(unsure(scripted, "Ana avoids eggs", "allergy", "eggs", is_own_value=False))
    talk.observe(unsure(scripted, "It is mauve", "some key of its own", "mauve"))
    talk.observe(unsure(scripted, "No kiwi", "allergy", "kiwi"))
    talk.observe(unsure(scripted, "No figs", "allergy", "figs"), agent="cook")
    assert [guess.value for guess in guesses(talk)] == ["figs", "kiwi"]
    assert [guess.value for guess in guesses(talk, agent="coach")] == ["kiwi"]
    assert (
        talk.write("conversations.discard_guess", id=guesses(talk)[0].id, agent="coach").status == "not_found"
    )
    talk.remember("allergy", "Kiwi")
    assert [guess.value for guess in guesses(talk)] == ["figs"]
    talk.undo("chat")
    assert guesses(talk) == []
