"""The configuration of a Redis that the house owns."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from workers.launcher.redis_stack import RedisStack

# By default a search that times out answers with partial hits and no error. The low threshold has the
# index drop the words of a forgotten memory at its next collection, not after a hundred more deletions.
SEARCH_OPTIONS = ("ON_TIMEOUT", "FAIL", "TIMEOUT", "3000", "FORK_GC_CLEAN_THRESHOLD", "1")

Directive = Sequence[str | Path]


def redis_config(stack: RedisStack, data: Path, socket: Path, extra: Iterable[Directive] = ()) -> str:
    directives: list[Directive] = [
        ("loadmodule", stack.search_module, *SEARCH_OPTIONS),
        ("loadmodule", stack.json_module),
        ("port", "0"),
        ("unixsocket", socket),
        ("unixsocketperm", "600"),
        ("dir", data),
        # One file to rewrite after a forget: a snapshot would keep the text until the next one.
        ("appendonly", "yes"),
        ("save", ""),
        # Not everysec, which can acknowledge a write before handing it to the kernel. The flusher syncs.
        ("appendfsync", "no"),
        # Uncompressed, so that the owner can check with grep that forgotten text is gone.
        ("rdbcompression", "no"),
        ("maxmemory-policy", "noeviction"),
        # The slow log and the crash report would both hold the arguments of commands: stored text.
        ("slowlog-log-slower-than", "-1"),
        ("crash-log-enabled", "no"),
        # The launcher knows its processes by their environment, which a new title would overwrite.
        ("set-proc-title", "no"),
        *extra,
    ]
    return "".join(f"{name} {' '.join(map(_quoted, values))}\n" for name, *values in directives)


def _quoted(value: str | Path) -> str:
    plain = frozenset(range(0x20, 0x7F)) - frozenset(b'"\\')
    return '"' + "".join(chr(b) if b in plain else f"\\x{b:02x}" for b in os.fsencode(value)) + '"'
