"""Score the key matcher on files of key pairs, and time it against one embedding.

    python -m benchmarks.keys benchmarks/data/held-out/keys.jsonl [--errors] [--no-timing]

Each line is {"a": KEY, "b": KEY, "same": true or false, "kind": LABEL}. A pair is merged when both
keys are filed under one key.
"""

import argparse
import json
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.corpus import HELD_OUT
from benchmarks.part import Bench, Part
from benchmarks.report import Row
from benchmarks.subject import MEMHOUSE
from concepts.filing import file_key
from concepts.matcher import KEY_MODEL, Embed, Matcher
from concepts.table import load_table
from memhouse.local.settings import Settings
from memory.search.embedding import load_embedder

# From least to most bold. A merge is credited to the boldest step that either key needed.
STAGES = ("literal", "alias", "wording", "question", "translation", "typo", "embedding")


@dataclass(frozen=True)
class Pair:
    a: str
    b: str
    same: bool
    kind: str


def read_pairs(path: Path) -> list[Pair]:
    rows = [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]
    return [Pair(row["a"], row["b"], row["same"], row.get("kind", "all")) for row in rows]


def is_merged(matcher: Matcher, pair: Pair) -> bool:
    return matcher.resolve(pair.a).full_key == matcher.resolve(pair.b).full_key


def stage(matcher: Matcher, pair: Pair) -> str:
    matches = {key: matcher.resolve(key) for key in (pair.a, pair.b)}
    steps = [
        match.how if match.matched else file_key(matcher.table, key).step for key, match in matches.items()
    ]
    return max(steps, key=STAGES.index)


def share(part: int, whole: int) -> str:
    return f"{part:4}/{whole:<4} {part / whole:6.1%}" if whole else "none"


def report_merges(matcher: Matcher, pairs: Sequence[Pair]) -> None:
    for same, title in [(True, "Same pairs merged"), (False, "Different pairs merged")]:
        group = [pair for pair in pairs if pair.same == same]
        merged = [pair for pair in group if is_merged(matcher, pair)]
        print(f"{title:26}{share(len(merged), len(group))}")
        for kind, count in sorted(Counter(pair.kind for pair in group).items()):
            print(f"  {kind:24}{share(sum(pair.kind == kind for pair in merged), count)}")
    right = [pair for pair in pairs if pair.same and is_merged(matcher, pair)]
    stages = Counter(stage(matcher, pair) for pair in right)
    print("Right merges by stage")
    for name in sorted(stages, key=STAGES.index):
        print(f"  {name:24}{share(stages[name], len(right))}")
    outside = sum(not matcher.resolve(pair.a).matched for pair in right)
    print(f"{'Of them outside the table':26}{share(outside, len(right))}")


def report_errors(matcher: Matcher, pairs: Sequence[Pair]) -> None:
    for pair in pairs:
        if is_merged(matcher, pair) != pair.same:
            a, b = matcher.resolve(pair.a), matcher.resolve(pair.b)
            print(
                f"{'missed' if pair.same else 'WRONG '} {pair.a} -> {a.key} | {pair.b} -> {b.key} ({b.how})"
            )


def seconds(call: Callable[[str], object], key: str) -> float:
    """Processor time, which other work on the machine disturbs far less than it does the clock."""
    started = time.process_time()
    call(key)
    return time.process_time() - started


def report_speed(matcher: Matcher, embed: Embed, pairs: Sequence[Pair]) -> None:
    """The matcher must be new, so that it remembers no key. Each key is embedded right beside its lookup."""
    ratios: dict[str, list[float]] = {"Known alias": [], "Unseen key": []}
    embeddings = []
    for key in dict.fromkeys(key for pair in pairs for key in (pair.a, pair.b)):
        resolving, embedding = seconds(matcher.resolve, key), seconds(lambda text: embed([text]), key)
        match = matcher.resolve(key)
        embeddings.append(embedding)
        if match.how == "alias" or not match.matched:
            ratios["Known alias" if match.matched else "Unseen key"].append(resolving / embedding)
    print(f"Time to resolve, in embeddings (median embedding: {statistics.median(embeddings) * 1000:.1f} ms)")
    for name, measured in ratios.items():
        if len(measured) > 1:
            high = statistics.quantiles(measured, n=10)[-1]
            print(f"  {name:24}median {statistics.median(measured):.3f}, 90th percentile {high:.3f}")


def _matcher() -> tuple[Matcher, Embed]:
    settings = Settings.from_env()
    embed = load_embedder(KEY_MODEL, settings).embed_queries
    matcher = Matcher(load_table(), embed, settings.cache / "concepts")
    matcher.warm()
    return matcher, embed


def measure(_: Bench) -> Iterator[Row]:
    matcher, pairs = _matcher()[0], read_pairs(HELD_OUT / "keys.jsonl")
    for same, meaning in [(True, "mean the same"), (False, "differ")]:
        merged = [is_merged(matcher, pair) for pair in pairs if pair.same == same]
        title = f"Keys: {len(merged)} pairs that {meaning}, merged, %"
        yield Row(title, {MEMHOUSE: 100 * statistics.mean(merged)})


PARTS = [Part("keys", measure)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path, help="JSON Lines files of pairs, scored together")
    parser.add_argument("--errors", action="store_true", help="list the missed and the wrong merges")
    parser.add_argument("--no-timing", action="store_true", help="score only")
    arguments = parser.parse_args()

    matcher, embed = _matcher()
    pairs = [pair for path in arguments.files for pair in read_pairs(path)]
    if not arguments.no_timing:
        report_speed(matcher, embed, pairs)
    report_merges(matcher, pairs)
    if arguments.errors:
        report_errors(matcher, pairs)


if __name__ == "__main__":
    main()
