import json
import sys
from typing import NamedTuple

import pytest

from memhouse.cli import main


class Done(NamedTuple):
    status: int
    out: str
    err: str

    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def run_main(monkeypatch, capsys):
    """Run the command in this process, which spares each call the start of an interpreter."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["memhouse", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return Done(ended.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def memhouse(run_main, monkeypatch, running_house, user):
    """The command, against the shared house and for a fresh user."""
    monkeypatch.setenv("MEMHOUSE_HOME", str(running_house.home))
    monkeypatch.setenv("MEMHOUSE_USER", user)
    return run_main
