"""`memhouse connect`: the configuration that gives a coding agent memory."""

import json
import os
import shlex
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from memhouse.cli.terminal import DEFAULT_USER, User, print_json, say
from memhouse.client import House
from memhouse.errors import InvalidInput
from memhouse.hooks import run
from memhouse.hooks.claude_code import EVENTS
from memhouse.local.settings import Settings
from memhouse.transfer import disk

_SERVER = "memhouse"
_HOOK_SECONDS = 10
# By these, what an earlier run wrote is told from the user's own.
_OUR_HOOK, _OUR_SERVER = "memhouse/hooks/run.py", "--here"

Config = dict[str, Any]


class Host(StrEnum):
    CLAUDE_CODE = "claude-code"


def connect(
    host: Annotated[Host, typer.Argument(help="The coding agent.")],
    write: Annotated[bool, typer.Option("--write", help="Add it to the agent's own files.")] = False,
    remove: Annotated[bool, typer.Option("--remove", help="Take it out of them again.")] = False,
    user: User = DEFAULT_USER,
) -> None:
    """Print the hooks and the MCP server that give a coding agent memory, by repository."""
    if write and remove:
        raise InvalidInput("give --write or --remove, and not both")
    # Made only to refuse a bad user id or setting now.
    House(user)
    settings = Settings.from_env()
    hooks, server = _hooks(user, settings), _server(user, settings)
    hooks_file, servers_file = _files()
    if not (write or remove):
        print_json({"hooks": hooks, "mcpServers": {_SERVER: server}})
        say(f"Nothing was written. --write adds these to {hooks_file} and {servers_file}.", err=True)
        return
    # Both are read before either is written, so that a damaged one stops it all.
    before = {file: _read(file) for file in (hooks_file, servers_file)}
    after = {
        hooks_file: _with_hooks(before[hooks_file], hooks if write else {}, hooks_file),
        servers_file: _with_server(before[servers_file], server if write else None, servers_file),
    }
    for file, config in after.items():
        if config != before[file]:
            _save(config, file)
        say(f"{'Unchanged' if config == before[file] else 'Updated'}: {file}")
    if write:
        say(f"Claude Code's next session remembers, as user '{user}'.")
    if write and settings.token and settings.token != Settings(home=settings.home).with_local_house().token:
        say("No token was written. Start Claude Code with MEMHOUSE_TOKEN set.")


def _files() -> tuple[Path, Path]:
    """Where Claude Code keeps the user's hooks, and their MCP servers."""
    if moved := os.environ.get("CLAUDE_CONFIG_DIR"):
        return Path(moved, "settings.json"), Path(moved, ".claude.json")
    return Path.home() / ".claude" / "settings.json", Path.home() / ".claude.json"


def _home(settings: Settings) -> str:
    return str(settings.home.expanduser().resolve())


def _hooks(user: str, settings: Settings) -> Config:
    script = [Path(each).as_posix() for each in (sys.executable, run.__file__)]
    words = [script[0], "-I", "-S", script[1], f"--user={user}", f"--home={_home(settings)}"]
    words += [f"--url={url}"] if (url := _other_house(settings)) else []
    # Python ends with status 2 if its script is gone, and to Claude Code that means "block the prompt".
    hook = {"type": "command", "command": f"{shlex.join(words)} || exit 1", "timeout": _HOOK_SECONDS}
    return {event: [{"hooks": [hook]}] for event in EVENTS}


def _server(user: str, settings: Settings) -> Config:
    environment = {"MEMHOUSE_HOME": _home(settings), "MEMHOUSE_API_URL": _other_house(settings)}
    return {
        "type": "stdio",
        "command": sys.executable,
        # With -P, no folder of the repository can pass for a package.
        "args": ["-P", "-m", "memhouse", "mcp", f"--user={user}", _OUR_SERVER],
        "env": {name: value for name, value in environment.items() if value},
    }


def _other_house(settings: Settings) -> str | None:
    """The local house's address is not written down, since its next start may change it."""
    return (
        None
        if settings.api_url == Settings(home=settings.home).with_local_house().api_url
        else settings.api_url
    )


def _with_hooks(config: Config, ours: Config, file: Path) -> Config:
    hooks = dict(_part(config, "hooks", dict, file))
    for event in EVENTS:
        groups = [left for group in _part(hooks, event, list, file) if (left := _others(group)) is not None]
        hooks[event] = groups + ours.get(event, [])
        if not hooks[event]:
            del hooks[event]
    return _with_part(config, "hooks", hooks)


def _others(group: Any) -> Any:
    """A group of hooks without ours, or None if it held no other."""
    hooks = group.get("hooks") if isinstance(group, dict) else None
    if not isinstance(hooks, list) or not hooks:
        return group
    others = [
        each for each in hooks if not (isinstance(each, dict) and _OUR_HOOK in str(each.get("command")))
    ]
    return group | {"hooks": others} if others else None


def _with_server(config: Config, ours: Config | None, file: Path) -> Config:
    servers = dict(_part(config, "mcpServers", dict, file))
    known = _part(servers, _SERVER, dict, file)
    if known and _OUR_SERVER not in _part(known, "args", list, file):
        say(f"Kept your own MCP server '{_SERVER}'. To use the repository's project, it needs {_OUR_SERVER}.")
    elif ours:
        # A token that the user has added stays.
        added = {name: x for name, x in _part(known, "env", dict, file).items() if name != "MEMHOUSE_API_URL"}
        servers[_SERVER] = known | ours | {"env": added | ours["env"]}
    else:
        servers.pop(_SERVER, None)
    return _with_part(config, "mcpServers", servers)


def _part(config: Config, name: str, kind: type, file: Path) -> Any:
    part = config.get(name) or kind()
    if not isinstance(part, kind):
        raise InvalidInput(f"nothing was written: `{name}` in {file} is not what Claude Code expects")
    return part


def _with_part(config: Config, name: str, part: Config) -> Config:
    if part or not config.get(name):
        return config | {name: part} if part else config
    return {each: value for each, value in config.items() if each != name}


def _read(file: Path) -> Config:
    try:
        config = json.loads(data) if file.exists() and (data := file.read_bytes()).strip() else {}
    except (OSError, ValueError, RecursionError) as error:
        raise InvalidInput(f"nothing was written: cannot read {file}: {error}") from None
    if not isinstance(config, dict):
        raise InvalidInput(f"nothing was written: {file} is not a JSON object")
    return config


def _save(config: Config, file: Path) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        mode = file.stat().st_mode if file.exists() else None
        # A lone surrogate goes back as the JSON escape that it was read from.
        text = json.dumps(config, indent=2, ensure_ascii=False).encode(errors="backslashreplace").decode()
        disk.save([text, "\n"], file)
        if mode is not None:
            file.chmod(mode)
    except OSError as error:
        raise InvalidInput(f"cannot write {file}: {error.strerror}") from None
