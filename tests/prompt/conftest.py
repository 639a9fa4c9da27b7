import pytest


@pytest.fixture
def tell(house):
    """`tell("key=value", ...)` stores facts in order, and gives their ids."""
    return lambda *facts, **options: [house.facts.remember(*f.split("="), **options).wait().id for f in facts]
