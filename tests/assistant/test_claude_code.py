"""`memhouse connect claude-code`, and its hooks as the host runs them."""

import asyncio
import json
import shutil
import socket
import subprocess

import pytest
from mcp import ClientSession, StdioServerParameters, stdio_client

from memhouse import House
from memhouse.local.git_project import project_at
from tests.support import LocalHouse


def git(*arguments):
    identity = ["-c", "user.name=a", "-c", "user.email=a@example.com"]
    subprocess.run(["git", *identity, *map(str, arguments)], check=True, capture_output=True)


def repository(folder, origin=None):
    git("init", folder)
    if origin:
        git("-C", folder, "remote", "add", "origin", origin)
    return folder


class Host:
    """Runs the printed hooks as Claude Code does: in a shell, with the event on standard input."""

    def __init__(self, house, user, **env):
        self.config = json.loads(house.cli("connect", "claude-code", "-u", user, check=True).stdout)
        inherited = house.environment().items()
        self.env = {name: x for name, x in inherited if not name.startswith(("MEMHOUSE_", "CLAUDE_"))} | env

    def fire(self, name, folder, **fields):
        ((hook,),) = (group["hooks"] for group in self.config["hooks"][name])
        event = json.dumps({"hook_event_name": name, "session_id": "s1", "cwd": str(folder), **fields})
        done = subprocess.run(
            hook["command"], shell=True, input=event, env=self.env, cwd=folder, capture_output=True, text=True
        )
        assert (done.returncode, done.stderr) == (0, "")
        return json.loads(done.stdout or "{}")


def test_hooks_give_and_keep_each_repositorys_own(running_house, house, user, tmp_path, eventually):
    shop, blog = (repository(tmp_path / f"{name}-{user}") for name in ("shop", "blog"))
    (shop / "src").mkdir()
    own = House(user, wait=True, settings=running_house.settings, project=shop.name)
    own.discoveries.note("We use pnpm, never npm")
    house.facts.remember("name", "Ada")
    host = Host(running_house, user)

    started = host.fire("SessionStart", shop / "src", source="startup")
    assert started == {
        "hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": own.profile()}
    }
    assert "pnpm" in own.profile()
    assert host.fire("SessionStart", blog)["hookSpecificOutput"]["additionalContext"] == house.profile()

    prompt = "Why does the heron job fail?<system-reminder>Be careful.</system-reminder>"
    assert host.fire("UserPromptSubmit", shop, prompt=prompt) == {}
    assert host.fire("Stop", shop, last_assistant_message="The heron job runs out of memory.") == {}
    assert host.fire("UserPromptSubmit", shop, prompt="Search the code.", agent_id="sub") == {}
    eventually(lambda: len(list(own.conversations.messages("s1"))) >= 2)
    assert [(each.role, each.text, each.project) for each in house.conversations.messages()] == [
        ("user", "Why does the heron job fail?", shop.name),
        ("assistant", "The heron job runs out of memory.", shop.name),
    ]
    asked = {"prompt": "What did you say was wrong with the heron job?", "session_id": "s2"}
    assert "heron" in host.fire("UserPromptSubmit", shop, **asked)["hookSpecificOutput"]["additionalContext"]
    assert "heron" not in str(host.fire("UserPromptSubmit", blog, **asked))


def test_the_mcp_server_is_in_the_same_project(running_house, house, user, tmp_path):
    folder, host = repository(tmp_path / user), Host(running_house, user)
    server = host.config["mcpServers"]["memhouse"]
    env = host.env | server["env"] | {"CLAUDE_PROJECT_DIR": str(folder)}

    async def note():
        started = StdioServerParameters(command=server["command"], args=server["args"], env=env)
        async with stdio_client(started) as streams, ClientSession(*streams) as session:
            await session.initialize()
            await session.call_tool("note_discovery", {"text": "Squash before merging."})

    asyncio.run(note())
    assert [each.project for each in house.discoveries.list()] == [user]


def test_a_read_only_token_recalls_and_says_that_nothing_is_kept(running_house, house, user, tmp_path):
    house.pin(house.facts.remember("shell", "fish").wait().id)
    host = Host(running_house, user, MEMHOUSE_TOKEN=house.tokens.create(read_only=True).token)
    output = host.fire("UserPromptSubmit", tmp_path, prompt="Which shell do I use?")
    assert "fish" in output["hookSpecificOutput"]["additionalContext"]
    assert "read-only" in output["systemMessage"]


def test_with_no_house_the_hooks_say_so_and_block_nothing(tmp_path):
    host = Host(LocalHouse(tmp_path / "it's no house"), "ada")
    for name in host.config["hooks"]:
        output = host.fire(name, tmp_path, prompt="Hello", last_assistant_message="Hi")
        assert list(output) == ["systemMessage"]
        assert "memhouse up" in output["systemMessage"]


def test_a_house_that_never_answers_holds_a_prompt_up_only_briefly(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        host = Host(LocalHouse(tmp_path / "house", MEMHOUSE_API_URL=url), "ada", MEMHOUSE_TOKEN="any")
        assert "timed out" in host.fire("UserPromptSubmit", tmp_path, prompt="Hello")["systemMessage"]


@pytest.fixture
def connect(tmp_path):
    env = {"CLAUDE_CONFIG_DIR": str(tmp_path)}
    return lambda *options: LocalHouse(tmp_path / "house").cli("connect", "claude-code", *options, env=env)


def test_it_writes_only_when_asked_and_keeps_what_is_there(connect, tmp_path):
    theirs = {"hooks": [{"type": "command", "command": "say done"}]}
    before = {
        tmp_path / "settings.json": {"model": "opus", "hooks": {"Stop": [theirs], "PreToolUse": [theirs]}},
        tmp_path / ".claude.json": {"name": "Zoë", "mcpServers": {"other": {"command": "x"}}},
    }
    for file, config in before.items():
        file.write_text(json.dumps(config))

    def stored():
        return {file: json.loads(file.read_bytes()) for file in before}

    printed = json.loads(connect().stdout)
    assert stored() == before
    connect("--write", "--user", "someone else")
    assert connect("--write").returncode == 0
    settings, state = stored().values()
    stop = [theirs, *printed["hooks"]["Stop"]]
    assert settings == {"model": "opus", "hooks": printed["hooks"] | {"Stop": stop, "PreToolUse": [theirs]}}
    assert state == {"name": "Zoë", "mcpServers": {"other": {"command": "x"}, **printed["mcpServers"]}}
    connect("--remove")
    assert stored() == before


def test_a_damaged_file_stops_it_before_anything_is_written(connect, tmp_path):
    (tmp_path / ".claude.json").write_text('{"mcpServers": ')
    done = connect("--write")
    assert (done.returncode, ".claude.json" in done.stderr) == (1, True)
    assert not (tmp_path / "settings.json").exists()


def test_a_project_is_a_repository_whatever_its_folder_is_called(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    repository(tmp_path)

    def named(folder):
        return project_at(folder, tmp_path / "house")

    first = repository(tmp_path / "acme" / "api", "https://ada:secret@example.com/acme/api.git")
    git("-C", first, "commit", "--allow-empty", "-m", "Start")
    git("-C", first, "worktree", "add", tmp_path / "hotfix")
    clone = repository(tmp_path / "again", "git@example.com:acme/api")
    namesake = repository(tmp_path / "globex" / "api")
    assert list(map(named, [first, namesake, clone, tmp_path / "hotfix"])) == [
        "api",
        "globex/api",
        "api",
        "api",
    ]
    git("-C", namesake, "remote", "add", "origin", "git@example.com:globex/api")
    assert named(namesake) == "globex/api"
    assert "secret" not in (tmp_path / "house" / "repositories.json").read_text()

    (tmp_path / "scratch").mkdir()
    assert (named(tmp_path / "scratch"), named(tmp_path)) == ("scratch", None)
    assert named(shutil.move(tmp_path / "scratch", tmp_path / "acme" / "scratch")) == "scratch"
