"""Measure a real house beside mem0 and LangGraph's RedisStore. docs/benchmarks.md has the method."""

import argparse
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path

from benchmarks import peers, report, saved
from benchmarks.part import Bench, Part, all_parts
from benchmarks.report import Row
from benchmarks.subject import MEM0, PLAIN, REDIS_STORE, SAME_MODEL

_PEERS = {"redis-store": REDIS_STORE, "same-model": SAME_MODEL, "mem0": MEM0, "plain": PLAIN}


def _parser(parts: Mapping[str, Part]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.run", description=__doc__)
    parser.add_argument("--data", type=Path, metavar="DIR", help="the folder that holds the data sets")
    parser.add_argument("--locomo", type=Path, metavar="DIR", help="LoCoMo's folder, if it is not in --data")
    parser.add_argument("--only", nargs="*", choices=parts, help="run only these parts")
    parser.add_argument("--peers", nargs="+", choices=_PEERS, default=[*_PEERS], help="run only these peers")
    parser.add_argument("--no-peers", dest="peers", action="store_const", const=[], help="run Memhouse alone")
    parser.add_argument("--peer-threads", type=int, metavar="N", help="for their models; default: every core")
    parser.add_argument("--model", help="Memhouse's embedding model, if not the default")
    parser.add_argument("--profile", choices=("fresh", "tuning"), default="fresh", help="whose facts to ask")
    parser.add_argument("--save", action="store_true", help="rewrite these parts' figures in docs/")
    return parser


def _data(part: Part, arguments: argparse.Namespace) -> Path | None:
    """What the part reads, or None if that is missing."""
    if part.data is None:
        return Path()
    path: Path | None = arguments.data and arguments.data / part.data
    if part.name == "locomo":
        path = arguments.locomo or path
    return path if path and (path.is_file() or any(path.glob("*.json"))) else None


def _chosen(parts: Mapping[str, Part], arguments: argparse.Namespace) -> Iterator[tuple[Part, Path]]:
    for option in (arguments.data, arguments.locomo):
        if option and not option.is_dir():
            sys.exit(f"{option} is not a folder.")
    if arguments.locomo and not _data(parts["locomo"], arguments):
        sys.exit(f"{arguments.locomo} holds no .json file.")
    if arguments.save and (arguments.model or arguments.peer_threads or arguments.profile != "fresh"):
        sys.exit("--save is for default settings.")
    for name in parts if arguments.only is None else arguments.only:
        part = parts[name]
        if data := _data(part, arguments):
            yield part, data
        elif arguments.only:
            sys.exit(f"{name} needs --data, with a folder that holds {part.data}.")
        else:
            print(f"Leaving out {name}, which needs {part.data} in --data.", file=sys.stderr)


def _measure(part: Part, data: Path, arguments: argparse.Namespace) -> Iterator[Row]:
    names = [name for option, name in _PEERS.items() if part.compares and option in arguments.peers]
    if {*names} - {PLAIN}:
        peers.install()
    # Where nothing is timed, the stores run side by side.
    threads = arguments.peer_threads if part.timed else 1
    start = time.monotonic()
    with ExitStack() as running:
        for row in part.measure(Bench(running, data, arguments.model, names, threads, arguments.profile)):
            figures = ", ".join(f"{name} {value:.4g}" for name, value in row.values.items())
            print(
                f"[{part.name}, {time.monotonic() - start:.0f} s] {row.measure}: {figures}", file=sys.stderr
            )
            yield row


def main() -> None:
    parts = all_parts()
    arguments = _parser(parts).parse_args()
    rows = []
    for part, data in list(_chosen(parts, arguments)):
        measured = list(_measure(part, data, arguments))
        rows += measured
        if arguments.save:
            saved.keep(part, measured)
    print(f"{report.machine()}\n\n{report.table(rows)}")
    if arguments.save:
        saved.publish(parts.values())


if __name__ == "__main__":
    main()
