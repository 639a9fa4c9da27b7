"""What the tables in the last release's docs name is still there."""

import re
import subprocess
import sys

import pytest
import typer.main

import memhouse
import workers.periodic_tasks
import workers.write_tasks
from api.app import create_app
from memhouse import House, Settings
from memhouse.cli.app import app as cli
from memhouse.contract.registry import VERTICALS, WRITES
from memory.bootstrap import Backend
from tests.contract.release import blocks, code_in, rows


def named_in(page):
    return [name for first, *_ in rows(page) for name in code_in(first)]


def test_its_commands_and_their_options():
    program = typer.main.get_command(cli)
    for usage in named_in("cli"):
        command = program
        for word in re.match(r"[a-z ]+", usage)[0].split():
            command = command.commands[word]
        options = {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}
        assert set(re.findall(r"--[a-z-]+", usage)) <= options, usage


def test_its_routes():
    app = create_app(Backend(Settings(redis_url="unix:///never-opened", token="unused")))
    tasks = [task for task in named_in("tasks") if task in WRITES]
    routes = {f"/v1/{name.replace('.', '/')}" for name in (*named_in("http"), *tasks, "batch")}
    assert routes | {"/alive", "/health", "/metrics"} <= app.openapi()["paths"].keys()


def test_its_tasks_and_their_fields():
    for first, second, *is_periodic in rows("tasks"):
        for task in {name.replace("<vertical>", each) for name in code_in(first) for each in VERTICALS}:
            assert task in workers.app.app.tasks
            if not is_periodic:
                fields = {*code_in(second), *(("at", "source", "metadata") if "†" in second else ())}
                assert fields <= WRITES[task].model_fields.keys(), task


def test_its_tools_and_which_arguments_they_require():
    today = {tool["name"]: tool["input_schema"] for tool in House.tools("anthropic")}
    for name, arguments, *_ in rows("assistants"):
        schema = today[code_in(name)[0]]
        assert set(re.findall(r"\w+", arguments)) <= schema["properties"].keys(), name
        assert re.findall(r"\*\*(\w+)", arguments) == schema["required"], name


def test_its_errors():
    assert all(issubclass(getattr(memhouse, name), memhouse.MemhouseError) for name in named_in("client"))
    assert issubclass(memhouse.Overloaded, memhouse.Unavailable)
    assert issubclass(memhouse.Forbidden, memhouse.Unauthorized)


def test_its_settings():
    names = {name.removeprefix("MEMHOUSE_").lower() for name in named_in("settings")}
    # The command line reads the user itself, and the password is put into the Redis URL.
    assert names - Settings.model_fields.keys() == {"user", "redis_password"}


@pytest.mark.parametrize("server", ["workers.run worker", "workers.run flower", "api"])
def test_its_servers_options(server):
    lines = [
        line for line in blocks("tasks", "sh")[0].splitlines() if line.startswith(f"python -m {server} ")
    ]
    usage = subprocess.check_output([sys.executable, "-m", *server.split(), "--help"], text=True)
    assert lines and [flag for flag in re.findall(r"--\w+", " ".join(lines)) if flag not in usage] == []
