"""What a real message brings into the prompt, and what it leaves out."""

import logging
from types import SimpleNamespace

import pytest

from api.caller import Caller
from memhouse import InvalidInput, Unavailable, writes
from memhouse.contract.prompt import BuildContext
from memory.core.access.grant import OPERATOR
from tests.house.workbench import days_on, year

EVERYDAY = ("birthday=3 May 1990", "allergy=sesame", "employer=Larkspur", "city=Ghent", "car=Skoda")


@pytest.mark.parametrize("transport", ["redis", "http"])
def test_a_question_is_found_at_the_end_of_a_long_message(house, tell):
    tell(*EVERYDAY)
    week = "The week has been mad. Two reports were due. The printer broke twice. Nobody slept much."
    for message in (f"{week} Where do I live?", f"Where do I live? {week * 200}"):
        context = house.context(message)
        assert "Ghent" in context and "Skoda" not in context


@pytest.mark.parametrize(
    ("task", "needed"),
    [
        ("what should I bake on Sunday", "walnuts"),
        ("order dinner", "walnuts"),
        ("get me a taxi home", "Reed Walk"),
        ("find me some winter boots", "41"),
        ("I have a splitting headache, what can I take?", "warfarin"),
    ],
)
def test_a_task_brings_what_it_needs_though_they_share_no_word(house, tell, task, needed):
    tell("allergy=walnuts", "shoe size=41", "address=8 Reed Walk", "medication=warfarin", "gym locker=77")
    context = house.context(task)
    assert needed in context and "77" not in context
    scores = {each.text: each.score for each in house.why(task).memories}
    assert (
        needed == "41" or max(s for text, s in scores.items() if needed in text) > 3 * scores["shoe size: 41"]
    )


def test_a_preference_in_free_text_reaches_its_own_task(house):
    for text in (
        "I get seasick, so I never take ferries",
        "I only read on paper",
        "The fence is green",
    ):
        house.discoveries.note(text)
    why = house.why("How should I get from Athens to Crete?")
    assert "seasick" in why.text and "fence" not in why.text
    best, other, _ = sorted(why.memories, key=lambda each: -each.score)
    assert "seasick" in best.text and best.score > 3 * other.score


def test_it_is_empty_where_nothing_stored_is_like_what_is_asked(house, tell):
    tell(*EVERYDAY, "shoe size=39", "parking spot=B14")
    for text in ("Prefers window seats on long train journeys", "The boiler was serviced in March"):
        house.discoveries.note(text)
    assert "window seats" in house.context("travel preferences")
    for message in (
        *("who is my lawyer", "how many moons does Jupiter have", "tell me a joke", "-", ""),
        "what is my horse called",
    ):
        assert house.context(message) == "", message


@pytest.mark.parametrize(
    ("notes", "unrelated", "related"),
    [
        (
            ("Der Schlüssel liegt unter der Matte", "Am Freitag kommt der Schornsteinfeger"),
            "Erkläre mir Quantenphysik",
            "Wo liegt der Schlüssel?",
        ),
        (
            ("Паспорт лежит в верхнем ящике", "По средам я хожу в бассейн"),
            "Объясни теорию относительности",
            "Где мой паспорт?",
        ),
    ],
)
def test_a_shared_language_is_no_shared_subject(house, notes, unrelated, related):
    for text in notes:
        house.discoveries.note(text)
    assert house.context(unrelated) == ""
    best = max(house.why(related).memories, key=lambda each: each.score)
    assert (best.text, best.brought) == (notes[0], True)


def test_a_question_about_someone_brings_their_facts_and_not_the_users(house, tell):
    tell("birthday=3 May", "allergy=latex", "sister=Ilka", "Ilka's birthday=9 April", "roommate=Sione")
    assert house.context("when is Greta's birthday") == ""
    assert "latex" not in house.context("what's Sione allergic to")
    for message in ("when is Ilka's birthday", "when is my sister's birthday"):
        assert "9 April" in house.context(message) and "3 May" not in house.context(message)
    assert "9 April" not in house.context("when is my birthday")


@pytest.mark.parametrize("role", ["babysitter", "dispatcher"])
def test_a_role_brings_the_contact_of_its_present_holder(house, tell, role):
    for name, phone, when in (("Hedda", "555 0101", year(2024)), ("Renata", "555 0102", year(2025))):
        tell(f"{role}={name}", at=when)
        house.contacts.save(name, phones=[phone], notes=role, at=when)
    context = house.context(f"text my {role} that I'm running late")
    assert "555 0102" in context and "555 0101" not in context


def test_a_past_value_comes_only_for_a_question_about_the_past(house, tell):
    tell("city=Tartu", at=year(2020))
    tell("city=Ghent", at=year(2024))
    assert '- past: "city: Tartu" (until' in house.context("where did I use to live")
    assert house.context("where do I live").splitlines()[1:] == ['- "city: Ghent"']


def test_a_temporary_value_follows_now(house, tell):
    tell("city=Tartu")
    tell("city=Kyoto", until=days_on(3))
    during, after = (house.context("where do I live", now=days_on(days)) for days in (1, 5))
    assert "Kyoto" in during and "until" in during and "Tartu" not in during
    assert "Tartu" in after and "Kyoto" not in after


def test_a_notes_tomorrow_counts_from_when_it_was_written(house):
    house.discoveries.note("vet appointment tomorrow", at=days_on(-45))
    house.discoveries.note("eye test appointment tomorrow")
    context = house.context("what appointments have I got coming up")
    assert "eye test" in context and "vet" not in context
    assert '"vet appointment tomorrow" (past: ' in house.context("when was the vet appointment")


@pytest.mark.parametrize("question", ["what did I do yesterday", "what happened back on Monday"])
def test_a_period_brings_its_own_notes(house, question):
    house.discoveries.note("Repotted the fig", at="2025-02-03T12:00Z")
    house.discoveries.note("Walked the dunes with Ilka", at="2025-03-03T12:00Z")
    context = house.context(question, now="2025-03-04T09:00Z")
    assert context.splitlines()[1:] == ['- noted 3 Mar: "Walked the dunes with Ilka"']


def test_days_begin_in_the_users_time_zone(house, tell):
    def yesterday(now):
        (period,) = house.why("what did I do yesterday", now=now).periods
        return period.first.day

    assert (yesterday("2025-03-04T20:00Z"), yesterday("2025-03-05T05:00+09:00")) == (3, 4)
    tell("timezone=Asia/Tokyo", at=year(2020))
    assert yesterday("2025-03-04T20:00Z") == 4
    with pytest.raises(InvalidInput, match="now"):
        yesterday("2025-03-04T20:00")


def test_a_long_note_gives_the_part_that_matters(house):
    minutes = " ".join(f"Item {number} of the budget was discussed and put off." for number in range(170))
    house.discoveries.note(f"{minutes} The spare key is hidden under the blue flowerpot.")
    context = house.context("how do I get into my house when I'm locked out?")
    assert "blue flowerpot" in context and len(context) < 800


def test_pinned_facts_come_first_whatever_the_message(house, tell):
    house.pin(tell(*EVERYDAY)[1])
    for message in ("", "how many moons does Jupiter have", "who do I work for", "sesame"):
        context = house.context(message)
        assert "sesame" in context.splitlines()[1] and context.count("sesame") == 1
    assert "sesame" in house.context("who do I work for", max_tokens=30)
    assert house.context("sesame", max_tokens=1) == ""


def test_asking_what_is_known_brings_the_live_facts(house, tell):
    tell("city=Tartu", *EVERYDAY)
    context = house.context("what do you know about me?")
    assert all(fact.partition("=")[2] in context for fact in EVERYDAY) and "Tartu" not in context


def test_the_text_is_returned_though_its_touch_fails(house, tell, caplog):
    def refuse(*_):
        raise Unavailable("Redis is full")

    tell("city=Ghent")
    caller = Caller(SimpleNamespace(answer=house.read, inbox=SimpleNamespace(enqueue=refuse)), OPERATOR)
    with caplog.at_level(logging.WARNING):
        assert "Ghent" in caller.read(BuildContext(user=house.user, query="where do I live", touch=True)).text
    assert "Redis is full" in caplog.text


def test_why_gives_the_same_text_and_each_memorys_reason(house, tell):
    tell("diet=vegan", "diet=pescatarian", "allergy=walnuts", "shoe size=41")
    house.facts.end("diet", "vegan")
    message = "what should I cook tonight"
    why = house.why(message)
    assert why.text == house.context(message)
    assert {each.text: (each.brought, each.reason) for each in why.memories} == {
        "diet: pescatarian": (True, "topic"),
        "allergy: walnuts": (True, "topic"),
        "diet: vegan": (False, "not_current"),
        "shoe size: 41": (False, "unrelated"),
    }
    for options, reason in (({"without_profile": True}, "in_profile"), ({"max_tokens": 1}, "no_room")):
        why = house.why(message, **options)
        assert why.text == "" and reason in {each.reason for each in why.memories}


def test_why_gives_the_whole_prompt_and_leaves_out_nothing_of_the_profile(house, tell):
    tell("city=Tartu", "city=Ghent", "allergy=walnuts", "allergy=latex", "shoe size=41")
    message = "find me some winter boots"
    why = house.why(message, without_profile=True)
    assert why.prompt == f"{house.profile()}\n\n{house.context(message, without_profile=True)}"
    by_text = {each.text: each for each in why.memories}
    assert by_text["shoe size: 41"].brought and not by_text["shoe size: 41"].in_profile
    for text in ("city: Ghent", "allergy: walnuts", "allergy: latex"):
        assert (by_text[text].in_profile, by_text[text].reason) == (True, "in_profile")
    assert {each.text for each in house.why("where do I live").memories if each.past} == {"city: Tartu"}
    tight = house.why("", profile_tokens=35)
    assert {each.text: each.reason for each in tight.memories}["city: Ghent"] == "no_room"


def test_each_line_names_the_memories_that_it_shows(house, tell):
    walnuts, latex = tell("allergy=walnuts", "allergy=latex")
    house.observe("I live in Ghent. The spare key is under the blue flowerpot.", conversation="keys")
    (said,) = house.conversations.messages("keys")
    why = house.why("where is the spare key", without_profile=True)
    allergies, city = why.profile.lines
    assert allergies.text == '- "allergy: walnuts; latex"' and why.prompt.startswith(allergies.heading)
    assert [(each.id, each.vertical) for each in allergies.memories] == [(walnuts, "facts"), (latex, "facts")]
    assert (city.memories[0].conversation, city.memories[0].message) == ("keys", said.id)
    (key,) = why.lines[0].memories
    assert (key.id, key.vertical, key.version) == (said.id, "conversations", said.version)
    (hit,) = house.recall("spare key", kinds=["message"])
    assert (hit.vertical, hit.conversation, hit.message) == ("conversations", "keys", said.id)
    seen = allergies.memories[0]
    forget = writes.Forget(user=house.user, id=seen.id, expect={seen.id: seen.version})
    assert house.submit(forget).wait().status == "deleted"


def test_what_only_lost_to_a_better_memory_is_not_called_unrelated(house):
    for text in (
        "The spare key is under the blue flowerpot",
        "Had a new key cut for the bike lock last spring",
    ):
        house.discoveries.note(text)
    for text in ("The car keys hang by the back door", "Ilka plays the oboe"):
        house.discoveries.note(text)
    reasons = [each.reason for each in house.why("where is the spare key").memories]
    assert reasons == ["asked_for", "asked_for", "outranked", "unrelated"]


def test_why_cuts_nothing_off_in_silence(house, tell):
    house.submit_many([writes.NoteDiscovery(user=house.user, text=f"Crate {n} is empty") for n in range(30)])
    house.pin(*tell("motto=" + "onward and upward " * 200))
    why = house.why("tell me a joke", max_tokens=2000)
    assert len(why.memories) == 31 and not why.read_in_part
    assert why.memories[0].text.endswith("...") and not why.lines[0].shortened
    assert house.why("tell me a joke").lines[0].shortened
    assert house.why(
        "It rained all week, and nobody slept much at all. " * 3 + "Tell me a joke. " + "ha " * 50
    ).read_in_part


@pytest.mark.parametrize(
    "message", ["Good morning!", "Thanks, that's perfect.", "why does order.total() return menu[0] here?"]
)
def test_small_talk_and_code_bring_nothing_of_a_life(house, tell, message):
    tell("allergy=walnuts", "dog=Pickle")
    house.observe("The washing machine flooded this morning.")
    assert house.context(message) == ""


def test_the_appointment_that_is_asked_for_scores_far_above_a_look_alike(house):
    house.discoveries.note("Hearing aid fitting next Tuesday at 2:30")
    other, own = (house.why(f"when's my {name}").memories[0] for name in ("eye test", "hearing aid fitting"))
    assert own.brought and own.score > 2 * other.score


def test_a_message_keeps_the_words_that_lean_on_what_it_taught(house):
    house.observe("We have a greyhound called Bramble. She's on a kidney diet.")
    assert "kidney" in house.context("order some treats for Bramble")


def test_a_message_with_an_earlier_dose_is_not_current(house):
    house.observe("Can I eat after my levothyroxine? I take 75 mcg when I wake up.", at=days_on(-40))
    house.observe("My doctor raised my levothyroxine to 112 mcg.")
    context = house.context("write a refill request for my thyroid pills")
    assert "112" in context and "75" not in context


@pytest.mark.parametrize(
    ("home", "work"), [("home", "work"), ("My home", "The office"), ("our house", "Workplace")]
)
def test_home_and_work_are_known_by_any_of_their_names(house, home, work):
    for name, address in ((home, "5 Alder Row"), (work, "11 Quay Street"), ("Greta's home", "2 Mill Lane")):
        house.places.save(name, address=address).wait()
    profile = house.profile()
    assert "Alder Row" in profile and "Quay Street" in profile and "Mill Lane" not in profile
    assert "Alder Row" in house.context("order dinner for tonight")
    assert "Alder Row" in house.context("what is my address?")
    assert "Quay Street" in house.context("what is my work address?")
