"""How long Claude Code waits for each hook, beside the start of a bare Python."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks import corpus
from benchmarks.house import Memhouse
from benchmarks.part import Part
from benchmarks.report import Row, Target
from benchmarks.speed import milliseconds
from benchmarks.subject import MEMHOUSE, timed
from memhouse import House, writes

_USER, _PROJECT, _NOTES, _CALLS, _MOST_MS = "hooks", "shop", 500, 30, 333


def measure(house: Memhouse) -> Iterator[Row]:
    house.write(_USER, corpus.profile("fresh").items)
    notes = [writes.NoteDiscovery(user=_USER, text=item.text) for item in corpus.notes(_NOTES)]
    house.settle(House(_USER, settings=house.settings, project=_PROJECT).submit_many(notes))
    environment = {"PATH": os.environ["PATH"], "MEMHOUSE_HOME": str(house.settings.home)}
    connect = [sys.executable, "-m", "memhouse", "connect", "claude-code", "--user", _USER]
    hooks = json.loads(subprocess.run(connect, env=environment, capture_output=True, check=True).stdout)[
        "hooks"
    ]
    texts = corpus.queries(_CALLS, "hooks")
    bare = milliseconds(
        timed(lambda _: subprocess.run([sys.executable, "-IS", "-c", ""], check=True), texts).seconds
    )
    yield Row("A bare Python's start, p50, ms", {MEMHOUSE: bare})
    with tempfile.TemporaryDirectory() as parent:
        (folder := Path(parent, _PROJECT, ".git")).mkdir(parents=True)
        for name, (group,) in hooks.items():

            def fire(text: str, name: str = name, command: str = group["hooks"][0]["command"]) -> None:
                said = {"prompt": text, "last_assistant_message": text}
                event = {"hook_event_name": name, "session_id": "s", "cwd": str(folder.parent), **said}
                given = json.dumps(event).encode()
                output = subprocess.check_output(["/bin/sh", "-c", command], input=given, env=environment)
                if b'"systemMessage"' in output:
                    raise RuntimeError(f"The hook failed: {output.decode()}")

            p50 = milliseconds(timed(fire, texts).seconds)
            yield Row(
                f"The `{name}` hook, p50, ms", {MEMHOUSE: p50}, [Target("333 or less", p50, most=_MOST_MS)]
            )


PARTS = [Part("hooks", lambda bench: measure(bench.house), timed=True)]
