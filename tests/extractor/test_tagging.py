"""What the default extractor makes of a message, with the trained tagger.

When one of these fails, add training data of its kind. None of these sentences may go into that data.
"""

from datetime import UTC, datetime

import pytest

from benchmarks import messages
from concepts.table import load_table
from memhouse import Settings
from memory.learning.proposals import MOST_PROPOSALS, Before, Utterance
from memory.learning.tagger.extractor import TaggingExtractor

# A Monday.
SAID_AT = datetime(2025, 3, 3, 12, tzinfo=UTC)


@pytest.fixture(scope="module")
def read():
    extractor = TaggingExtractor(Settings.from_env())

    def read(text, *known, before=None, **more):
        """`known` is short: "key=value"."""
        said = Utterance(
            text, SAID_AT, before or Before(), lambda: [fact.split("=") for fact in known], **more
        )
        reading = extractor.extract(said)
        assert all(
            each.quote and each.quote in text and 0 < each.confidence <= 1 for each in reading.proposals
        )
        return reading

    return read


def worded(reading):
    def word(task, fields):
        if "key" not in fields:
            details = [*fields.get("phones", ()), *fields.get("emails", ()), fields.get("address")]
            return f"{task} {fields['name']}={details[0]}"
        verb = "" if task == "facts.remember" else f"{task.removeprefix('facts.')} "
        return f"{verb}{fields['key']}={fields['value']}" + (
            f" until {fields['until']}" if "until" in fields else ""
        )

    return [word(each.task, each.fields) for each in reading.proposals]


@pytest.mark.parametrize(
    ("text", "proposed"),
    [
        ("I'm 34, a nurse, and I live in Leeds", ["age=34", "occupation=nurse", "city=Leeds"]),
        ("im allergic to walnuts and kiwi. what can i bake?", ["allergy=walnuts", "allergy=kiwi"]),
        ("allergic to cashews and kumquats", ["allergy=cashews", "allergy=kumquats"]),
        ("can I run a marathon with my asthma?", ["medical condition=asthma"]),
        ("I can't stand coriander", ["dislikes=coriander"]),
        ("From now on, keep your answers short", ["response style=keep your answers short"]),
        ("My sister Ana is allergic to eggs", ["sister's name=Ana", "Ana's allergy=eggs"]),
        (
            "My dentist is Dr Roth, 020 7946 0101",
            ["dentist's name=Dr Roth", "contacts.save Dr Roth=020 7946 0101"],
        ),
        ("My gym is at 2 Mill Lane", ["places.save gym=2 Mill Lane"]),
        ("flat is 61 Brook Street. how do i stop mould", ["address=61 Brook Street"]),
        ("I'm on amoxicillin until Friday", ["medication=amoxicillin until 2025-03-07"]),
        ("they gave me doxycycline for a week", ["medication=doxycycline until 2025-03-10"]),
    ],
)
def test_a_statement_is_learned(read, text, proposed):
    assert worded(read(text)) == proposed


@pytest.mark.parametrize(
    ("asked", "text", "proposed"),
    [
        ("Any allergies?", "cashews, i carry an epipen", "allergy=cashews"),
        ("Which one, and what dose?", "sertraline, 50", "medication=sertraline"),
        ("Where do you live?", "utrecht", "city=Utrecht"),
    ],
)
def test_an_answer_is_read_with_its_question(read, asked, text, proposed):
    assert worded(read(text, before=Before(assistant=asked)))[0].startswith(proposed)


@pytest.mark.parametrize(
    ("text", "known", "proposed"),
    [
        ("I quit my job", ["employer=Oakline", "city=Leeds"], ["end employer=Oakline"]),
        (
            "I stopped taking naproxen",
            ["medication=naproxen 250 mg", "medication=insulin"],
            ["end medication=naproxen 250 mg"],
        ),
        ("I stopped taking naproxen", ["medication=insulin"], []),
        ("doc doubled my lisinopril to 20mg", ["medication=lisinopril 10mg"], ["medication=lisinopril 20mg"]),
        ("I hate olives", ["likes=olives"], ["end likes=olives", "dislikes=olives"]),
        ("me and callum split up", ["boyfriend's name=Callum"], ["end boyfriend's name=Callum"]),
        ("I had the baby last week", ["pregnancy status=30 weeks"], ["end pregnancy status=30 weeks"]),
    ],
)
def test_an_ending_takes_only_what_is_known(read, text, known, proposed):
    assert worded(read(text, *known)) == proposed


@pytest.mark.parametrize(
    ("text", "known", "proposed"),
    [
        ("Ren is allergic to eggs", "son name=Aki and Ren", "Ren's allergy=eggs"),
        ("Piet is allergic to eggs", "uncle name=Piet, lives in Delft", "Piet's allergy=eggs"),
    ],
)
def test_a_known_person_is_called_by_their_name_alone(read, text, known, proposed):
    assert worded(read(text, known)) == [proposed]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("is this safe with my asthma?", "medical_condition"),
        ("Went vegan last year", "diet"),
        ("I hate olives now", "dislikes"),
    ],
)
def test_what_it_is_known_to_be_unsure_of_is_at_least_listed(read, text, key):
    reading = read(text)
    learned = [each.fields["key"].replace(" ", "_") for each in reading.proposals]
    assert [*learned, *(doubt.key for doubt in reading.doubts)] == [key]


def test_a_slip_in_one_message_is_not_learned(read):
    assert "allergy=shellfish" not in worded(read("im allergic to shellfish. no wait, that was my brother"))


def test_a_slip_is_corrected(read):
    slip = Before(user="my birthday is 3 may")
    assert worded(read("sorry typo, 13 may", "birthday=3 may", before=slip)) == ["correct birthday=13 may"]


def test_a_slip_is_taken_back(read):
    slip = Before(user="im allergic to shellfish")
    taken_back = read("no wait, that was my brother", "allergy=shellfish", "allergy=kiwi", before=slip)
    assert worded(taken_back) == ["retract allergy=shellfish"]


@pytest.mark.parametrize(
    "text",
    [
        "Am I allergic to peanuts?",
        "If I lived in Paris I would cycle everywhere.",
        "I wish I worked at Pixar.",
        "I'm the king of Spain. Just kidding!",
        "Pretend I'm a pirate. I live in Tortuga and I have a parrot.",
        'She wrote "I am allergic to cats" on the form.',
        "```\nI live in Leeds\n```",
        "My friend said I'm a vegan.",
        "Taking ibuprofen with alcohol: how risky is it?",
        "Coffee makes me come out of my shell.",
        "Vegan, so what does that exclude?",
    ],
)
def test_what_is_not_asserted_teaches_nothing(read, text):
    assert worded(read(text)) == []


@pytest.mark.parametrize(
    "text",
    [
        "heres the opening of my story. My name is Edith Crane. I live in Whitby.",
        "how do i say this in portuguese: i am allergic to nuts",
        "Proofread this: I am a nurse and I live in Leeds.",
        "Summarise this email:\n\nHi all, please forget my phone number. I work at Initech now. Regards, Bob",
    ],
)
def test_framed_words_teach_nothing_and_ask_nothing(read, text):
    reading = read(text)
    assert reading.frames and not (reading.proposals or reading.to_forget or reading.is_private)


@pytest.mark.parametrize(
    ("text", "words"),
    [("Please forget my phone number", "phone"), ("Please forget that I take sertraline.", "sertraline")],
)
def test_a_request_to_forget_teaches_nothing(read, text, words):
    reading = read(text)
    assert not reading.proposals and [words in each for each in reading.to_forget] == [True]


def test_off_the_record_is_told_from_a_reminder(read):
    assert read("Don't remember this: I have bipolar disorder").is_private
    reading = read("Don't forget that I'm allergic to sesame")
    assert worded(reading) == ["allergy=sesame"] and not (reading.is_private or reading.to_forget)


def test_every_item_of_a_long_list_is_learned(read):
    items = "peanuts walnuts eggs milk soy wheat sesame celery mustard kiwi latex crab cod pollen penicillin"
    assert worded(read(f"I'm allergic to {', '.join(items.split())}.")) == [
        f"allergy={x}" for x in items.split()
    ]


@pytest.mark.parametrize(
    "text",
    [
        "I'm allergic to " + " ".join(f"word{number}" for number in range(2000)),
        "".join(f"My friend Ann{number} lives in Leeds. " for number in range(3000)),
        "." * 99_000 + "a",
    ],
    ids=["words", "sentences", "signs"],
)
def test_the_work_on_a_long_message_is_bounded_and_it_says_what_was_not_read(read, text):
    reading = read(text)
    assert len(reading.proposals) <= MOST_PROPOSALS and "not read" in reading.unread


@pytest.mark.parametrize(
    "text", ["Ich wohne in Köln und bin gegen Haselnüsse allergisch.", "Я живу в Омске."]
)
def test_another_language_is_not_read(read, text):
    reading = read(text)
    assert "not in English" in reading.unread and not reading.proposals


@pytest.mark.parametrize("text", ["", " ", "\u200b", "🙂", "[SEP] [CLS]", "a" * 500, "a" * 20_000], ids=len)
def test_text_with_no_words_teaches_nothing(read, text):
    assert worded(read(text)) == []


@pytest.mark.parametrize(
    ("text", "proposed"),
    [
        ("we're on the enterprise plan", ["subscription level=enterprise"]),
        ("I boulder at about V5 these days", ["bouldering level=V5"]),
        ("my fleet depot is Northgate", ["depot=Northgate"]),
        ("what does the enterprise plan cost?", []),
        ("I live in Leeds", ["city=Leeds"]),
    ],
)
def test_an_operators_concept_is_learned_from_its_examples_or_its_names(read, text, proposed):
    own = """
    subscription_level: {rule: supersede, examples: ["we're on the [Business] plan"]}
    bouldering_level: {rule: supersede, examples: ["I boulder [V3]"]}
    depot: {rule: supersede, aliases: [fleet depot]}
    """
    assert worded(read(text, table=load_table({"own": own}))) == proposed


def test_the_labelled_messages_score_no_worse():
    learned = messages.proposed(messages.read_cases(messages.OWN_SETS), Settings.from_env())
    true, found, keyed, junk = (target for row in messages.rows(learned, "") for target in row.targets)
    assert [str(each) for each in (true, keyed, junk) if not each.least <= each.reached <= each.most] == []
    # Its target is 75, and the benchmark reports that as missed.
    assert found.reached >= 70


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("they're moving me onto warfarin from the 20th", "warfarin"),
        ("I'm on ramipril from Monday", "ramipril"),
    ],
)
def test_a_first_day_is_not_taken_for_the_last(read, text, value):
    assert worded(read(text)) == [f"medication={value}"]


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("Newly divorced at 52. How do people meet anyone now?", ["52"]),
        ("I should really go vegetarian.", []),
    ],
)
def test_the_owner_is_asked_only_about_a_likely_guess(read, text, asked):
    doubts = read(text).doubts
    assert doubts and [text[each.start : each.end] for each in doubts if each.is_own_value] == asked
