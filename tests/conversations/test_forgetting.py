"""What is forgotten is gone from every message, and stays gone."""

import pytest

from memhouse import reads
from memhouse.contract.copies import NOTE_SOURCE
from memhouse.results import FailedWrite
from memhouse.transport.clock import redis_now
from memory.core.failed import keep_failed
from memory.core.keys import UserKeys
from memory.forgetting import scrubbing
from memory.verticals.conversations.record import Proposed
from tests.conversations.conftest import reply, said

CHAT = [said("I'm allergic to walnuts."), reply("I will leave walnuts out. Anything else?"), said("no")]


@pytest.mark.parametrize(
    ("key", "value", "gone", "kept"),
    [
        (
            "medical condition",
            "bipolar disorder",
            "when I was first diagnosed bipolar",
            "my desk is in disorder",
        ),
        ("medical condition", "breast cancer", "since the cancer things are slow", "things are slow"),
        ("medication", "sertraline 50mg", "Does SERTRALINE go with wine?", "is 50mg of zinc much"),
        ("likes", "tea", "you know how I love tea", "I spilled tea on the keyboard"),
        ("phone", "+44 7700 900461", "ring 07700 900 461 today", "ring 07700 900 999 today"),
        ("address", "14 Alder Row, Leeds", "the lights on alder are out", "we sat in row 12"),
        ("wife", "Rose", "dinner with Rose", "the price rose"),
        ("code editor", "Neovim", "your editor is Neovim", "Neovim crashed"),
        ("age", 34, "a gift for someone 34 years old", "take bus 34"),
    ],
)
def test_a_value_goes_from_messages_that_taught_nothing_and_others_stay(talk, key, value, gone, kept):
    talk.remember(key, value)
    talk.observe([reply(f"{gone}. The kettle is blue."), said("ok")], "one")
    talk.observe(reply(kept), "two")
    assert talk.write("facts.forget", key=key).status == "deleted"
    assert talk.texts() == ["[…] The kettle is blue.", "ok", kept] and talk.traces(gone) == []


def test_a_value_that_another_fact_holds_may_still_be_spoken_of(talk):
    talk.remember("city", "Tartu")
    talk.remember("birthplace", "Tartu")
    talk.observe(reply("Tartu has a fine river. You were born in Tartu."))
    talk.write("facts.forget", key="birthplace")
    assert talk.texts() == ["Tartu has a fine river. […]"]


def test_a_contact_takes_its_name_along_unless_another_shares_it(talk):
    ids = [talk.write("contacts.save", name=name).id for name in ("Ysolde Voss", "Maren Voss")]
    talk.observe(reply("Ask Ysolde. Voss is a fine name."))
    talk.write("contacts.forget", id=ids[0])
    assert talk.texts() == ["[…] Voss is a fine name."]


def test_a_long_history_is_scrubbed_in_steps(talk, monkeypatch):
    monkeypatch.setattr(scrubbing, "_PAGE", 7)
    monkeypatch.setattr(scrubbing, "_MOST_CUTS", 2)
    talk.remember("medication", "sertraline")
    talk.observe([reply(f"Note {n}. " + "Mind the sertraline." * (n % 2)) for n in range(20)])
    assert talk.write("facts.forget", key="medication").count == 1
    assert talk.traces("sertraline") == [] and len(talk.texts()) == 20


def test_queued_and_failed_messages_and_the_reply_that_follows_lose_it_too(talk):
    talk.remember("medication", "sertraline")
    fields = {"user": talk.user, "messages": [said("Sertraline is dear. So is rent.")]}
    now = redis_now(talk.bench.redis)
    failed = FailedWrite(
        receipt="r",
        user=talk.user,
        task="conversations.observe",
        reason="",
        sent_at=now,
        failed_at=now,
        fields=fields,
    )
    keep_failed(talk.bench.redis, failed)
    queued = talk.bench.send(talk.user, "conversations.observe", messages="Out of sertraline. And milk.")
    talk.write("facts.forget", key="medication")
    talk.bench.deliver(queued)
    talk.observe([said("drop my pills"), reply("Done. Sertraline is gone.")])
    assert talk.traces("ertraline") == [] and "[…] And milk." in talk.texts()
    assert talk.read(reads.ListFailed)[0].fields["messages"][0]["content"] == "[…] So is rent."


@pytest.mark.parametrize("again", ["chat", "another"])
@pytest.mark.parametrize("forget", ["conversation", "fact", "message", "subject"])
def test_a_transcript_that_is_sent_again_revives_nothing(talk, forget, again):
    message = talk.observe(CHAT).learned[0].message
    task, fields = {
        "conversation": ("conversations.forget", {"id": "chat"}),
        "fact": ("facts.forget", {"key": "allergy"}),
        "message": ("forget", {"id": message}),
        "subject": ("forget_about", {"subject": "walnuts"}),
    }[forget]
    assert talk.write(task, **fields).status == "deleted"
    longer = [*CHAT, reply("Fine."), said("I live in Tartu.")]
    talk.observe(longer, again)
    assert talk.traces("walnut") == [] and talk.values("city") == ["Tartu"]
    talk.observe([*longer, reply("Fine."), CHAT[0], reply("No walnuts, then.")], again)
    assert talk.values("allergy") == ["walnuts"] and "No walnuts, then." in talk.texts()


def test_the_same_words_in_a_new_conversation_are_said_anew(talk):
    talk.observe(CHAT)
    talk.undo("chat")
    talk.observe(CHAT[0], "new")
    assert talk.values("allergy") == ["walnuts"]


def test_a_forgotten_message_takes_its_reply_and_what_it_alone_taught(talk):
    talk.observe("I live in Oslo.", "old")
    chat = [
        said("I live in Tartu. I'm allergic to walnuts."),
        reply("Tartu!"),
        said("I am allergic to walnuts."),
    ]
    talk.write("forget", id=talk.observe(chat).learned[0].message)
    assert (talk.values("city"), talk.traces("Tartu")) == (["Oslo"], [])
    (allergy,) = talk.read(reads.GetFact, key="allergy")
    assert (allergy.quote, allergy.times_confirmed) == ("I am allergic to walnuts", 1)


def test_a_message_of_format_2_takes_what_it_taught(talk):
    message = talk.observe("I live in Tartu.").learned[0].message
    everything = talk.bench.everything(talk.user)
    talk.write("erase")
    for vertical, records in everything.items():
        for record in records:
            marks = [{name: x for name, x in mark.items() if name != "message"} for mark in record["marks"]]
            talk.write(f"{vertical}.restore", record=record | {"marks": marks})
    talk.write("forget", id=message)
    assert talk.traces("Tartu") == []


@pytest.mark.parametrize("together", [True, False])
def test_private_words_and_the_reply_to_them_are_not_stored(talk, together):
    outcomes = []
    for illness in ("lupus", "gout"):
        chat = [said(f"<private>I have {illness}</private>"), reply(f"Sorry about the {illness}.")]
        outcomes += [talk.observe(each) for each in ([chat] if together else chat)]
        talk.observe([said(f"hello {len(outcomes)}"), reply("hi")])
    assert (outcomes[0].count, outcomes[0].off_record) == (0, 1) and outcomes[0].reason
    assert talk.traces("lupus") == talk.traces("gout") == [] and len(talk.texts()) == 4


def asked(talk, messages, *proposals, **changes):
    """Observe with these proposals for the user's message, as a learner would give them."""
    reference, backend = talk.stored_but_unlearned(messages), talk.bench.backend
    repository = backend.services["conversations"].repository
    (waiting,) = talk.read(reads.ListMessages, waiting=True).items

    def propose(work):
        work.put(work.one(repository, waiting.id).but(proposals=list(proposals), **changes))

    backend.runner.run(UserKeys.of(talk.user), redis_now(backend.redis), propose)
    return talk.bench.deliver(reference)


def test_a_message_that_is_off_the_record_is_discarded_with_its_replies(talk):
    chat = [said("Don't remember this: I have lupus"), reply("Lupus stays between us.")]
    outcome = asked(talk, chat, Proposed.off_record())
    assert (outcome.status, outcome.count, outcome.replies, outcome.off_record) == ("unchanged", 0, 0, 1)
    talk.observe([*chat, reply("Lupus can be managed."), said("thanks")])
    assert talk.traces("upus") == [] and talk.texts() == ["thanks"]


def test_so_is_the_message_before_it_if_that_was_meant(talk):
    talk.observe(CHAT[:2])
    asked(talk, "don't remember that", Proposed.off_record(previous=True))
    assert talk.traces("walnut") == talk.texts() == []


FACTS = [
    *(("phone", "07700 900461"), ("medication", "sertraline 50mg"), ("medication", "naproxen")),
    *(("sister", "Ann"), ("sister's birthday", "3 May"), ("birthday", "9 June")),
]


@pytest.mark.parametrize(
    ("words", "gone"),
    [
        ("my phone number", "07700 900461"),
        ("that I take sertraline", "sertraline 50mg"),
        ("my sister's birthday", "3 May"),
        ("my birthday", "9 June"),
        ("my medication", None),
        ("that my brother takes naproxen", None),
        ("that Ann is late", None),
        ("my shoe size", None),
    ],
)
def test_a_request_forgets_the_one_fact_that_fits_or_comes_back(talk, words, gone):
    for key, value in FACTS:
        talk.remember(key, value)
    chat = [said(f"Please forget {words}. The kettle is blue."), reply(f"I forgot {words}.")]
    outcome = asked(talk, chat, Proposed.forget(words, f"forget {words}"))
    assert {fact.value for fact in talk.read(reads.ListFacts).items} == {v for _, v in FACTS} - {gone}
    assert ([x.words for x in outcome.requests], len(outcome.forgotten)) == (
        ([], 1) if gone else ([words], 0)
    )
    assert talk.texts() == ["[…] The kettle is blue."]


def test_a_request_for_what_is_forgotten_already_leaves_no_word(talk):
    talk.remember("medication", "sertraline")
    talk.write("facts.forget", key="medication")
    text = "Please forget that I take sertraline."
    assert asked(talk, text, Proposed.forget("that I take sertraline", text)).requests == []
    assert talk.traces("sertraline") == []


def test_pasted_text_forgets_nothing(talk):
    talk.remember("phone", "07700 900461")
    asked(talk, "forget my phone number", Proposed.forget("my phone number", "forget"), framed=True)
    assert talk.values("phone") == ["07700 900461"]


def test_a_subject_goes_from_every_vertical_as_its_dry_run_says(talk):
    talk.remember("medical condition", "bipolar disorder")
    talk.remember("city", "Tartu", metadata={"title": "Bipolar help", "app": "a"})
    talk.write("places.save", name="Bipolar clinic", address="3 Mill Lane")
    talk.write("contacts.save", name="Dr Voss", phones=["07700 900461"], notes="Kind. Treats my bipolar.")
    talk.write("system.set", key="topic", value={"last": "bipolar"})
    for text in ("Read a book on bipolar", "Sold the canoe"):
        talk.write("discoveries.note", text=text)
    talk.observe([said("Is bipolar common? It rains."), reply("Bipolar is not rare."), said("ok")])
    before = talk.bench.everything(talk.user)

    dry = talk.write("forget_about", subject="bipolar", dry_run=True)
    assert talk.bench.everything(talk.user) == before and dry.status == "unchanged"
    assert "Read a book on bipolar" in [each.text for each in dry.forgotten] and dry.count == 8

    queued = talk.bench.send(talk.user, "discoveries.note", text="bipolar group on Monday")
    real = talk.write("forget_about", subject="bipolar")
    assert {(x.id, x.action) for x in real.forgotten} == {(x.id, x.action) for x in dry.forgotten}
    assert talk.bench.deliver(queued).status == "dropped" and talk.traces("ipolar") == []
    assert talk.read(reads.ListContacts).items[0].notes == "Kind. […]" and talk.values("city") == ["Tartu"]
    assert [each.text for each in talk.read(reads.ListDiscoveries).items] == ["Sold the canoe"]
    assert talk.texts() == ["[…] It rains.", "[…]", "ok"]


def test_a_subject_may_be_a_person_or_a_key(talk):
    for key, value in (("wife", "Ysolde"), ("wife's employer", "Larkspur"), ("medication", "sertraline")):
        talk.remember(key, value)
    talk.observe(reply("Mind the sertraline."))
    for subject in ("Ysolde", "my meds"):
        talk.write("forget_about", subject=subject)
    assert talk.read(reads.ListFacts).items == talk.traces("sertraline") == []


def test_a_subject_of_no_telling_word_forgets_nothing(talk):
    talk.observe("It is the kettle.")
    assert talk.write("forget_about", subject="the").status == "not_found"
    assert talk.texts() == ["It is the kettle."]


def imported(talk, text):
    """A note with its copy among the messages, as an import stores it."""
    talk.write("discoveries.note", text=text)
    return talk.observe(text, "notes", source=NOTE_SOURCE)


def test_a_subject_that_takes_an_imported_note_revives_what_the_note_replaced(talk):
    talk.observe("I live in Oslo.")
    imported(talk, "I live in Tartu. The canoe is in the shed.")
    assert talk.values("city") == ["Tartu"]
    talk.write("forget_about", subject="canoe")
    assert talk.values("city") == ["Oslo"]


def test_an_imported_note_is_live_again_with_its_fact(talk):
    imported(talk, "I live in Oslo.")
    message = talk.observe("I live in Tartu.").learned[0].message
    assert talk.read(reads.ListDiscoveries).items == []
    talk.write("forget", id=message)
    assert [each.text for each in talk.read(reads.ListDiscoveries).items] == ["I live in Oslo."]
