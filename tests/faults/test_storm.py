"""The short form of `python -m tests.faults.storm`, and proof that its model would notice a fault."""

import pytest

from tests.faults.model import SUBJECTS, disagreement
from tests.faults.storm import storm

CITY = SUBJECTS[0]


def test_every_acknowledged_write_is_applied_once_while_parts_are_killed(start_house):
    report = storm(start_house(), writes=300, kills=4, seed=1)
    assert report.problems == []
    assert report.acknowledged == 300
    assert [report.faults[f"{part} kills"] for part in ("worker", "beat", "redis")] == [2, 1, 1]
    assert report.faults["messages dropped"]


@pytest.mark.parametrize(
    "stored",
    [(("Ghent", 1),), (("Ghent", 2), ("Lyon", 1)), (("Lyon", 1), ("Ghent", 1))],
    ids=["lost", "applied twice", "out of order"],
)
def test_the_model_notices(stored):
    sent = [("Ghent", "created"), ("Lyon", "superseded")]
    assert disagreement(CITY, sent, (("Ghent", 1), ("Lyon", 1))) is None
    assert disagreement(CITY, sent, stored)


def test_the_model_lets_a_write_that_raised_land_once_or_never():
    sent = [("Ghent", "created"), ("Ghent", None)]
    assert [disagreement(CITY, sent, (("Ghent", times),)) is None for times in (1, 2, 3)] == [
        True,
        True,
        False,
    ]
