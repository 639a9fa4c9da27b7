"""A real part of the house with traps in it: `python -m tests.faults.rigged TRAPS <workers.run arguments>`.

A trap is a file in the folder TRAPS. Its name says what happens, and it holds the word that springs it.
A worker is started again when it dies, by a fork, which saves the seconds that imports take.
"""

import os
import signal
import sys
import time
from pathlib import Path

import celery.bin.celery  # noqa: F401

from memory.core import task_results
from memory.intake.erasing import Eraser
from memory.search.embedding.compiled import CompiledEmbedder
from workers import run

TRAPS = Path(sys.argv.pop(1))


def _is_set(trap, text):
    try:
        word = (TRAPS / trap).read_text()
    except FileNotFoundError:
        return False
    return bool(word) and word in text


def _spring(text):
    if _is_set("raise", text):
        # As libraries do, it quotes its input.
        raise RuntimeError(f"cannot embed {text}")
    if _is_set("raise-once", text):
        (TRAPS / "raise-once").write_text("")
        raise RuntimeError("not now")
    if _is_set("die", text):
        os.kill(os.getpid(), signal.SIGKILL)
    if _is_set("stall-deaf", text):
        # As in a long call into C, where Python handles no signal.
        signal.signal(signal.SIGALRM, signal.SIG_IGN)
    for stall in ("stall", "stall-deaf"):
        if _is_set(stall, text):
            (TRAPS / "stalled").write_text(str(os.getpid()))
        while _is_set(stall, text):
            time.sleep(0.01)


def _trap(owner, name, text_of):
    original = getattr(owner, name)

    def trapped(*arguments, **options):
        _spring(text_of(*arguments))
        return original(*arguments, **options)

    setattr(owner, name, trapped)


_trap(CompiledEmbedder, "embed_passages", lambda _, texts: " ".join(texts))
_trap(Eraser, "_delete_records", lambda _, work, service: f"(erasing {service.repository.vertical})")
_trap(task_results, "note_result", lambda *_: "(storing a result)")

if sys.argv[1] == "worker":
    # SIGTERM reaches the whole group: the worker ends cleanly, and this process follows it.
    signal.signal(signal.SIGTERM, lambda *_: None)
    while worker := os.fork():
        if not os.WIFSIGNALED(status := os.waitpid(worker, 0)[1]) or os.WTERMSIG(status) != signal.SIGKILL:
            sys.exit()
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
run.main()
