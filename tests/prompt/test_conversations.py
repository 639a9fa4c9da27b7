"""Both sides of a conversation, as they reach the prompt."""

from memhouse import reads
from tests.house.workbench import days_on


def exchange(*texts):
    return [{"role": ("user", "assistant")[at % 2], "content": text} for at, text in enumerate(texts)]


def test_a_reply_is_shown_as_the_assistants(house):
    house.observe(exchange("need a novel for the flight", "Try The Glass Orchard, by Imke Verhulst."))
    lines = house.context("what was that book you recommended").splitlines()
    assert any(line.startswith("- the assistant said") and "Glass Orchard" in line for line in lines)
    hit = house.recall("which novel did you suggest")[0]
    assert (hit.role, "Glass Orchard" in hit.text) == ("assistant", True)


def test_the_part_of_a_long_reply_that_is_asked_for_is_found_by_its_words(house):
    filler = " ".join(f"Day {day} is for walking along the river and resting." for day in range(1, 40))
    house.observe(exchange("plan six weeks in Lisbon", f"{filler} For sardines, go to Tasca Quimera."))
    assert "Tasca Quimera" in house.context("where did you say to go for sardines in Lisbon", 1000)


def test_a_short_answer_comes_with_its_question(house):
    house.observe(exchange("the gp gave me tablets", "Have you ever had gout?", "yeah, since my twenties"))
    assert 'asked "Have you ever had gout?": "yeah, since my twenties"' in house.context("have i had gout")


def test_all_of_a_message_is_searched_for(house):
    house.observe(exchange("my boiler shows F22", "Open the filling loop until the gauge reads 1.5 bar."))
    assert "filling loop" in house.context(
        "boilers doing the F22 thing again, what did you tell me to do last time"
    )


def test_a_message_whose_day_has_passed_is_still_brought(house):
    house.observe("starting escitalopram 10mg tomorrow", at=days_on(-60))
    assert "escitalopram" in house.context("what meds am i on")


def test_a_contact_is_found_by_its_organisation(house):
    house.contacts.save("Dr Anand", organisation="Oakfield Vets", phones=["0113 496 0000"])
    assert "496 0000" in house.context("what's the vet's number?")


def test_a_later_word_on_the_subject_comes_too_and_last(house):
    house.discoveries.note("Choir practice has moved to the church hall", at=days_on(-10))
    house.discoveries.note("Choir practice is in the school gym", at=days_on(-90))
    context = house.context("do I need indoor shoes for the school gym")
    assert 0 < context.index("school gym") < context.index("church hall")


def test_recall_puts_the_days_that_are_asked_about_first(house):
    house.discoveries.note("Ate at the restaurant Marrow, and it was a fine restaurant", at=days_on(-100))
    house.discoveries.note("Had supper at Pellam's, the new restaurant", at=days_on(-7))
    assert "Pellam" in house.recall("which restaurant did I eat at last week")[0].text


def test_a_hosts_wrapping_is_not_searched_for(house, tell):
    tell("allergy=walnuts", "shoe size=41")
    wrapped = "<system-reminder>The user's shoe size may matter.</system-reminder>\nWhat should I bake?"
    assert house.context(wrapped) == house.context("What should I bake?") != ""


def test_a_context_over_http_touches_if_asked_and_allowed(running_house, house, user, eventually):
    house.facts.remember("city", "Ghent", at=days_on(-30))
    before = house.facts.get("city")[0].seen_at
    asking = reads.BuildContext(user=user, query="where do I live", touch=True)
    assert "Ghent" in running_house.http_client(user, read_only=True).read(asking).text
    house.facts.remember("employer", "Larkspur")
    assert house.facts.get("city")[0].seen_at == before
    running_house.http_client(user).read(asking)
    eventually(lambda: house.facts.get("city")[0].seen_at > before)
