import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from memhouse.cli.app import app
from memhouse.cli.terminal import print_json, print_table, say

HOSTILE = "[bold red]x[/] [/nope] :smile: \x1b]0;title\x07 \x9b2J \u202eevil\rgone"


@pytest.mark.parametrize("terminal", [False, True])
def test_stored_text_is_shown_and_never_acted_on(capsys, monkeypatch, terminal):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    monkeypatch.setenv("COLUMNS", "200")
    print_table(["value"], [[HOSTILE + "\nrow"]])
    heading, row = capsys.readouterr().out.splitlines()
    assert "value" in heading
    assert row.strip() == r"[bold red]x[/] [/nope] :smile: \x1b]0;title\x07 \x9b2J \u202eevil\rgone\nrow"


def test_plain_text_keeps_only_its_line_breaks(capsys):
    say("one\x1b[2J\ntwo")
    assert capsys.readouterr().out == "one\\x1b[2J\ntwo\n"


def test_json_is_harmless_on_a_terminal_and_loses_nothing(capsys):
    print_json([HOSTILE, "陶芸\n"])
    printed = capsys.readouterr().out
    assert json.loads(printed) == [HOSTILE, "陶芸\n"]
    assert printed.replace("\n", "").isprintable()


@pytest.mark.parametrize("command", [["recall", "x"], ["remember", "a", "b"], ["facts"], ["env"], ["decay"]])
def test_with_no_house_a_command_says_how_to_start_one(run_main, command):
    done = run_main(*command)
    assert (done.status, done.out) == (1, "")
    assert re.fullmatch(r"memhouse: .*`memhouse up`.*\n", done.err)


def test_status_reports_when_there_is_no_house(run_main):
    done = run_main("status", "--json")
    assert (done.status, json.loads(done.out)["ok"]) == (1, False)


def test_the_command_starts_without_the_heavy_packages():
    heavy = {"celery", "fastapi", "mcp", "numpy", "onnxruntime", "psutil", "redis_om", "torch", "workers"}
    code = "import sys, memhouse.cli.app; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert heavy & set(loaded.split()) == set()


def test_the_manual_names_every_command():
    manual = (Path(__file__).parents[2] / "docs/cli.md").read_text()
    names = [
        f"{name} {inner}".strip()
        for name, command in typer.main.get_command(app).commands.items()
        for inner in getattr(command, "commands", [""])
    ]
    assert [name for name in names if not re.search(f"`{name}[ `]", manual)] == []
