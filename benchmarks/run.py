"""Measure a real house beside mem0 and LangGraph's RedisStore. docs/benchmarks.md has the method."""

import argparse
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from benchmarks import peers, quality, report, scale, speed
from benchmarks.house import running_house
from benchmarks.report import Row
from benchmarks.subject import MEM0, MEMHOUSE, REDIS_STORE, Measurable

PARTS = ("locomo", "facts", "speed", "scale")


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.run", description=__doc__)
    parser.add_argument("--locomo", type=Path, metavar="DIR", help="a folder of LoCoMo conversations")
    parser.add_argument("--only", nargs="+", choices=PARTS, help="run only these parts")
    parser.add_argument("--no-peers", action="store_true", help="measure Memhouse alone")
    parser.add_argument("--peer-threads", type=int, metavar="N", help="for torch; default: every core")
    parser.add_argument("--model", help="Memhouse's embedding model, if not the default")
    parser.add_argument("--profile", choices=("fresh", "tuning"), default="fresh", help="whose facts to ask")
    parser.add_argument("--save", action="store_true", help="rewrite the figures and the chart in docs/")
    arguments = parser.parse_args()
    if arguments.locomo and not any(arguments.locomo.glob("*.json")):
        parser.error(f"{arguments.locomo} holds no .json file")
    if not arguments.locomo and (arguments.save or "locomo" in (arguments.only or ())):
        parser.error("this needs --locomo")
    if arguments.save and (arguments.only or arguments.no_peers or arguments.model or arguments.peer_threads):
        parser.error("--save is for a whole run with default settings")
    return arguments


def _part(part: str, arguments: argparse.Namespace) -> Iterator[Row]:
    """Each part starts with empty stores."""
    with ExitStack() as running:
        house = running.enter_context(running_house(arguments.model))
        subjects: dict[str, Measurable] = {MEMHOUSE: house}
        if part != "scale" and not arguments.no_peers:
            threads = arguments.peer_threads if part == "speed" else 1
            for name in (REDIS_STORE, MEM0):
                subjects[name] = running.enter_context(peers.running_peer(name, threads))
        if part == "locomo":
            yield from quality.locomo(subjects, arguments.locomo)
        elif part == "facts":
            yield from quality.facts(subjects, house, arguments.profile)
        elif part == "speed":
            yield from speed.measure(subjects, house)
        else:
            yield from scale.measure(house)


def main() -> None:
    arguments = _arguments()
    if not arguments.no_peers:
        peers.install()
    rows = []
    start = time.monotonic()
    for part in arguments.only or [part for part in PARTS if arguments.locomo or part != "locomo"]:
        for row in _part(part, arguments):
            rows.append(row)
            figures = ", ".join(f"{name} {value:.4g}" for name, value in row.values.items())
            print(f"[{time.monotonic() - start:4.0f} s] {row.measure}: {figures}", file=sys.stderr)
    print(f"{report.machine()}\n\n{report.table(rows)}")
    if arguments.save:
        report.save(rows)


if __name__ == "__main__":
    main()
