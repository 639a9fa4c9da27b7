from datetime import date

import pytest

from memory.learning.periods import last_day

MONDAY = date(2025, 3, 3)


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
        ("until it heals", None),
        ("until 2001", None),
        ("for now", None),
    ],
)
def test_a_period_gives_its_last_day(words, day):
    assert last_day(words, MONDAY) == (day and date.fromisoformat(day))
