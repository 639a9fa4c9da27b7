"""A program written against a release keeps working. Never edit released/: add a file for a new release."""

from pathlib import Path

import pytest

import workers.periodic_tasks
import workers.write_tasks
from api.app import create_app
from memhouse import Settings
from memory.bootstrap import Backend
from tests.contract.surface import surface

RELEASES = sorted(Path(__file__).with_name("released").glob("*.txt"))


@pytest.fixture(scope="module")
def today():
    api = create_app(Backend(Settings(redis_url="unix:///never-opened", token="unused")))
    return surface(api.openapi(), workers.app.app.tasks)


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_nothing_that_a_release_offered_is_gone(today, release):
    assert [line for line in release.read_text(encoding="utf-8").splitlines() if line not in today] == []
