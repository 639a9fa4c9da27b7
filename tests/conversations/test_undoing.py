"""`conversations.forget` leaves the house as if that conversation had written nothing."""

import itertools
import random

import pytest

from memhouse import reads
from tests.conversations.conftest import Talk
from tests.house.workbench import days_on


def fact(key, value, **more):
    return "facts.remember", {"key": key, "value": value, **more}


def end(key, value=None):
    return "facts.end", {"key": key, "value": value}


def contact(**details):
    return "contacts.save", {"name": "Maren Voss", **details}


def place(name="gym", **details):
    return "places.save", {"name": name, **details}


def state(value):
    return "system.set", {"key": "step", "value": value}


def note(text):
    return "discoveries.note", {"text": text}


def seen(talk):
    """What a user would notice, without ids and times."""
    lists = (reads.ListFacts, reads.RejectedFacts, reads.ListPlaces, reads.ListContacts)
    fields = {"wording", "value", "name", "address", "notes", "emails", "phones", "organisation", "text"}
    items = [
        item for read in (*lists, reads.ListSystem, reads.ListDiscoveries) for item in talk.read(read).items
    ]
    shown = sorted(
        repr(item.model_dump(include={*fields, "times_confirmed", "conversation"})) for item in items
    )
    return shown, talk.history("city")


def play(talk, story):
    for conversation, (task, fields) in story:
        talk.write(task, conversation=conversation or None, **fields)
    return talk


STORIES = {
    "replaced": [("", fact("city", "Oslo")), ("a", fact("city", "Tartu")), ("a", fact("city", "Lyon"))],
    "replaced since": [("", fact("city", "Oslo")), ("a", fact("city", "Tartu")), ("b", fact("city", "Lyon"))],
    "confirmed since": [
        ("", fact("city", "Oslo")),
        ("a", fact("city", "Tartu")),
        ("b", fact("city", "Tartu")),
    ],
    "confirmed": [("", fact("city", "Oslo")), ("a", fact("city", "oslo"))],
    "refined": [("", fact("birthday", "3 May")), ("a", fact("birthday", "3 May 1990"))],
    "rejected": [("", fact("birthplace", "Cork")), ("a", fact("birthplace", "Oslo"))],
    "corrected": [("", fact("birthplace", "Cork")), ("a", ("facts.correct", fact("birthplace", "Oslo")[1]))],
    "ended": [("", fact("likes", ["tea", "jazz"])), ("a", end("likes")), ("b", fact("likes", "rain"))],
    "suspended": [("", fact("city", "Oslo")), ("a", fact("city", "Tartu", until=days_on(9)))],
    "role": [
        *(("", fact("boss", "Ngaio")), ("", fact("boss's birthday", "3 May"))),
        *(("a", fact("boss", "Tomas")), ("a", fact("boss's birthday", "9 June"))),
    ],
    "one home": [("", place("home", address="5 Alder Row")), ("a", fact("address", "11 Quay Street"))],
    "place": [
        *(("", place(address="1 Mill Lane")), ("a", place(notes="closed Mondays"))),
        ("b", place(address="2 Dock Road")),
    ],
    "notes": [("", place(address="1 Mill Lane", notes="old")), ("a", place(notes="new"))],
    "contact": [
        *(
            ("a", contact(phones=["+44 7700 900461"], organisation="Fenwick")),
            ("b", contact(emails=["m@x.org"])),
        ),
        ("", contact(emails=["m@x.org"], organisation="Larkspur")),
    ],
    "state": [("a", state(1)), ("b", state(2)), ("a", state({"big": 2**70}))],
    "state set since": [("", state(0)), ("a", state(1)), ("b", state(2)), ("", state(3))],
    "many states": [("", state(0)), *(("a", state(number)) for number in range(1, 40))],
    "notes of two": [("a", note("Sold the canoe")), ("b", note("Sold the canoe")), ("a", note("Rain"))],
}


def check(talk, story, order):
    play(talk, story)
    for count, conversation in enumerate(order, 1):
        talk.undo(conversation)
        rest = [step for step in story if step[0] not in order[:count]]
        assert seen(talk) == seen(play(Talk(talk.bench, f"{talk.user}/{count}"), rest)), (
            story,
            order[:count],
        )
    assert talk.read(reads.ListConversations).items == []


@pytest.mark.parametrize("name", STORIES)
def test_a_forgotten_conversation_is_as_if_it_had_written_nothing(bench, user, name):
    story = STORIES[name]
    for order in itertools.permutations({conversation for conversation, _ in story} - {""}):
        check(Talk(bench, f"{user}/{order}"), story, order)


@pytest.mark.parametrize("seed", range(8))
def test_so_it_is_for_writes_in_any_order(talk, seed):
    chance = random.Random(seed)
    steps = [
        *(fact("city", city) for city in ("Oslo", "Tartu", "Lyon")),
        fact("likes", "tea"),
        state(1),
        state(2),
    ]
    story = [(chance.choice(["", "a", "b", "c"]), chance.choice(steps)) for _ in range(8)]
    check(talk, story, chance.sample("abc", 3))


def test_its_queued_writes_are_dropped_and_its_later_ones_stay(talk):
    earlier = talk.bench.send(talk.user, "facts.remember", key="city", value="Tartu", conversation="a")
    forget = talk.bench.send(talk.user, "conversations.forget", id="a")
    talk.write("discoveries.note", text="Sold the canoe", conversation="a")
    assert talk.bench.deliver(forget).status == "deleted"
    assert talk.bench.deliver(earlier).status == "dropped"
    assert talk.values("city") == [] and len(talk.read(reads.ListDiscoveries).items) == 1


def test_a_memory_that_another_conversation_also_taught_quotes_that_one(talk):
    talk.observe("I live in Tartu.", "a")
    talk.observe("I'm living in Tartu.", "b")
    talk.undo("a")
    (city,) = talk.read(reads.GetFact, key="city")
    assert (city.quote, city.conversation, city.times_confirmed) == ("I'm living in Tartu", "b", 1)


def test_two_spells_of_a_value_that_an_undo_joins_are_forgotten_together(talk):
    for conversation, city in (("a", "Oslo"), ("b", "Tartu"), ("c", "Oslo")):
        talk.observe(f"I live in {city}.", conversation)
    talk.undo("b")
    assert [fact.times_confirmed for fact in talk.read(reads.GetFact, key="city")] == [2]
    talk.write("facts.forget", key="city")
    assert talk.traces("Oslo") == []


def test_conversations_are_listed_page_by_page(talk):
    names = ["b", "a|b", "a", "A", "ü %41"]
    for name in names:
        talk.write("system.set", key=name, value=1, conversation=name)
    first = talk.read(reads.ListConversations, limit=3)
    second = talk.read(reads.ListConversations, limit=3, cursor=first.cursor)
    assert ([each.id for each in first.items + second.items], second.cursor) == (names[::-1], None)
    assert talk.undo("a").count == 1


def test_own_only_leaves_the_same_id_in_a_project(talk):
    for text, scope in (("general", {}), ("project's", {"project": "web"}), ("agent's", {"agent": "coach"})):
        talk.write("discoveries.note", text=text, conversation="a", **scope)
    talk.undo("a", own_only=True)
    assert [each.text for each in talk.read(reads.ListDiscoveries).items] == ["project's"]
