from datetime import date

import pytest

from concepts.language.days import before_days, days_in, weekly_days
from concepts.language.until import last_day

MONDAY, FRIDAY = date(2025, 3, 3), date(2025, 3, 7)


@pytest.mark.parametrize(
    ("words", "day"),
    [
        ("until Friday", "2025-03-07"),
        ("till fri", "2025-03-07"),
        ("til next wednesday", "2025-03-12"),
        ("for a week", "2025-03-10"),
        ("10 day course", "2025-03-13"),
        ("for a couple of months", "2025-05-03"),
        ("for another two weeks", "2025-03-17"),
        ("until the end of June", "2025-06-30"),
        ("until the end of the month", "2025-03-31"),
        ("until 14 Feb", "2026-02-14"),
        ("through the 20th", "2025-03-20"),
        ("until Christmas", "2025-12-25"),
        ("this week", "2025-03-09"),
        ("until 2040", "2040-12-31"),
        ("until mid-October", "2025-10-31"),
        ("for January", "2026-01-31"),
        ("until yesterday", None),
        ("two weeks ago", None),
        ("until it heals", None),
        ("until 2001", None),
        ("for now", None),
    ],
)
def test_a_period_gives_its_last_day(words, day):
    assert last_day(words, MONDAY) == (day and date.fromisoformat(day))


@pytest.mark.parametrize(
    ("words", "day"),
    [
        ("until Friday", "2025-03-07"),
        ("till fri", "2025-03-07"),
        ("until next Friday", "2025-03-14"),
        ("until 14 Feb", "2026-02-14"),
        ("through February", "2026-02-28"),
        ("until the end of June", "2025-06-30"),
        ("until the summer", "2025-08-31"),
        ("until Easter", "2025-04-20"),
        ("till 2029", "2029-12-31"),
    ],
)
def test_an_end_is_the_same_day_alone_and_in_a_sentence(words, day):
    (mention,) = days_in(f"I am off coffee {words}.", FRIDAY)
    assert mention.is_end
    assert mention.last == last_day(words, FRIDAY) == date.fromisoformat(day)


def test_an_end_in_the_past_tense_may_have_passed():
    assert days_in("I was in Rome until 14 Feb", FRIDAY)[0].last == date(2025, 2, 14)


@pytest.mark.parametrize(
    "text",
    [
        "in the office tues thru thurs",
        "Monday through Friday",
        "open April through October",
        "works until 1900",
    ],
)
def test_a_range_that_recurs_is_no_end(text):
    assert not any(mention.is_end for mention in days_in(text, FRIDAY))


def test_number_words_count_alike_for_a_length_and_for_a_day():
    (mention,) = days_in("in fourteen days", FRIDAY)
    assert mention.last == last_day("for fourteen days", FRIDAY) == date(2025, 3, 21)


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Ramipril last week", "Ramipril"),
        ("squash in March 2024", "squash"),
        ("yoga on Monday for good", "yoga"),
        ("İzmir trips from May", "İzmir trips"),
        ("3 weeks ago", ""),
        ("yoga a while ago", "yoga"),
        ("hot yoga years ago", "hot yoga"),
        ("Friday yoga", "Friday yoga"),
        ("working on holiday", "working on holiday"),
    ],
)
def test_the_words_that_say_when_are_cut_off(text, left):
    assert before_days(text) == left


def test_weekly_days():
    assert weekly_days("Choir on Mondays, and swimming every other Friday. Dentist on Tuesday.") == {0, 4}


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("I see her on Tuesday", "2025-03-11 2025-03-11"),
        ("I saw her on Tuesday", "2025-03-04 2025-03-04"),
        ("two weeks ago", "2025-02-18 2025-02-24"),
        ("Monday to Friday", "2025-03-10 2025-03-14"),
        ("03/04/2025", ""),
        ("on 31 February", ""),
    ],
)
def test_the_days_that_a_text_names(text, days):
    assert " ".join(f"{each.first} {each.last}" for each in days_in(text, FRIDAY)) == days
