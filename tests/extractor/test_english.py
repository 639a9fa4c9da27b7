"""What the default extractor proposes for a message, with the real tagger."""

from datetime import UTC, datetime

import pytest

from benchmarks import messages
from memhouse import Settings
from memory.learning import english

# A Monday.
SAID_AT = datetime(2025, 3, 3, 12, tzinfo=UTC)


@pytest.fixture(scope="module")
def propose():
    extractor = english.load(Settings.from_env())

    def propose(text, *known):
        """`known` and the result are short: "key=value", and "end key=value" for an ending."""
        proposals = extractor.extract(text, SAID_AT, lambda: [fact.split("=") for fact in known])
        assert all(each.quote and each.quote in text for each in proposals)
        return [worded(each) for each in proposals]

    return propose


def worded(proposal):
    fields = proposal.fields
    if "key" not in fields:
        details = [*fields.get("phones", ()), *fields.get("emails", ()), fields.get("address")]
        return f"{proposal.task} {fields['name']}={details[0]}"
    until = f" until {fields['until']}" if "until" in fields else ""
    return f"{'end ' * (proposal.task == 'facts.end')}{fields['key']}={fields['value']}{until}"


@pytest.mark.parametrize(
    ("text", "proposed"),
    [
        ("I'm 34, a nurse, and I live in Leeds", ["age=34", "occupation=nurse", "city=Leeds"]),
        ("im allergic to walnuts and kiwi. what can i bake?", ["allergy=walnuts", "allergy=kiwi"]),
        ("is this safe with my asthma?", ["medical condition=asthma"]),
        ("I can't stand coriander", ["dislikes=coriander"]),
        ("From now on, keep your answers short", ["response style=From now on, keep your answers short"]),
        ("My sister Ana is allergic to eggs", ["sister's name=Ana", "Ana's allergy=eggs"]),
        (
            "My dentist is Dr Roth, 020 7946 0101",
            ["dentist's name=Dr Roth", "contacts.save Dr Roth=020 7946 0101"],
        ),
        ("My gym is at 2 Mill Lane", ["places.save gym=2 Mill Lane"]),
        ("flat is 61 Brook Street. how do i stop mould", ["address=61 Brook Street"]),
        ("Went vegan last year", ["diet=vegan"]),
        ("codeine makes me stop breathing", ["allergy=codeine"]),
        ("my dispatcher is Carl, 555 0151", ["dispatcher's name=Carl", "contacts.save Carl=555 0151"]),
        ("My mum Ada is in Whitby, phone is 555 0152", ["mother's name=Ada"]),
        ("I'm on amoxicillin until Friday", ["medication=amoxicillin until 2025-03-07"]),
    ],
)
def test_a_statement_is_learned(propose, text, proposed):
    assert propose(text) == proposed


@pytest.mark.parametrize(
    ("text", "known", "proposed"),
    [
        ("I quit my job", ["employer=Oakline", "city=Leeds"], ["end employer=Oakline"]),
        (
            "I stopped taking naproxen",
            ["medication=naproxen 250 mg", "medication=insulin"],
            ["end medication=naproxen 250 mg"],
        ),
        (
            "doc doubled my lisinopril to 20mg",
            ["medication=lisinopril 10mg"],
            ["end medication=lisinopril 10mg", "medication=lisinopril 20mg"],
        ),
        ("I hate olives now", ["likes=olives"], ["end likes=olives", "dislikes=olives"]),
        ("I stopped taking naproxen", ["medication=insulin"], []),
    ],
)
def test_an_ending_takes_only_what_is_known(propose, text, known, proposed):
    assert propose(text, *known) == proposed


@pytest.mark.parametrize(
    "text",
    [
        "Am I allergic to peanuts?",
        "If I lived in Paris I would cycle everywhere.",
        "I wish I worked at Pixar.",
        "I'm the king of Spain. Just kidding!",
        "Pretend I'm a pirate. I live in Tortuga and I have a parrot.",
        'She wrote "I am allergic to cats" on the form.',
        "Proofread this: I am a nurse and I live in Leeds.",
        "```\nI live in Leeds\n```",
        "My friend said I'm a vegan.",
        "Taking ibuprofen with alcohol: how risky is it?",
        "Coffee makes me come out of my shell.",
        "Vegan, so what does that exclude?",
        "My editor is Grammarly.",
        "Ich wohne in Köln.",
    ],
)
def test_what_is_not_asserted_teaches_nothing(propose, text):
    assert propose(text) == []


def test_the_labelled_messages_still_meet_their_targets():
    learned = messages.proposed(messages.read_cases(messages.OWN_SETS), Settings.from_env())
    targets = [target for row in messages.rows(learned, "Proposals") for target in row.targets]
    assert len(targets) == 4
    assert [str(each) for each in targets if not each.least <= each.reached <= each.most] == []
