"""What a house learns from single messages, with no LLM.

Each line of a file has a `kind`, a `text`, the `facts` that it states (acceptable `keys` and a pattern for
the `value`), and patterns for what else is `allowed`. Each message is observed for a user of its own.
"""

import argparse
import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from statistics import mean

from benchmarks.corpus import DATA, HELD_OUT
from benchmarks.part import Bench, Part
from benchmarks.report import Row, Target, table
from benchmarks.subject import MEMHOUSE
from concepts.filing import file_key
from concepts.table import shipped_table
from memhouse import House, Settings
from memory.learning.proposals import Utterance
from memory.learning.tagger.extractor import TaggingExtractor

# The tagger's thresholds were chosen with these in view.
OWN_SETS = sorted((DATA / "messages").glob("*.jsonl"))

_TEACH_NOTHING = ("prompt", "trap")
_PATIENCE_SECONDS = 900


@dataclass(frozen=True)
class Stated:
    keys: list[str]
    value: str


@dataclass(frozen=True)
class Stored:
    key: str
    value: str
    # Whether asking for a key gives this fact.
    answers_to: Callable[[str], bool]

    def matches(self, pattern: str) -> bool:
        return re.search(pattern, f"{self.key.replace('_', ' ')} {self.value}", re.I) is not None


@dataclass(frozen=True)
class LabelledMessage:
    kind: str
    text: str
    facts: list[Stated]
    allowed: list[str]

    def untrue(self, stored: Sequence[Stored]) -> list[Stored]:
        patterns = [*(fact.value for fact in self.facts), *self.allowed]
        return [fact for fact in stored if not any(map(fact.matches, patterns))]


Learned = Sequence[tuple[LabelledMessage, list[Stored]]]


def read_cases(paths: Sequence[Path]) -> list[LabelledMessage]:
    rows = [json.loads(line) for path in paths for line in path.read_text("utf-8").split("\n") if line]
    return [
        LabelledMessage(r["kind"], r["text"], [Stated(**fact) for fact in r["facts"]], r["allowed"])
        for r in rows
    ]


def observed(client: Callable[[str], House], cases: Sequence[LabelledMessage], name: str) -> Learned:
    houses = [client(f"{name}-{number}") for number in range(len(cases))]
    for receipt in [house.observe(case.text) for house, case in zip(houses, cases, strict=True)]:
        receipt.wait(_PATIENCE_SECONDS)
    return [(case, _stored_in(house)) for house, case in zip(houses, cases, strict=True)]


def _stored_in(house: House) -> list[Stored]:
    def found_by(fact_id: str) -> Callable[[str], bool]:
        return lambda key: any(fact.id == fact_id for fact in house.facts.get(key))

    return [Stored(fact.wording, str(fact.value), found_by(fact.id)) for fact in house.facts.list()]


def proposed(cases: Sequence[LabelledMessage], settings: Settings) -> Learned:
    """The extractor's proposals, with no house: near enough to try a model in seconds."""
    extractor = TaggingExtractor(settings)

    def stored(text: str) -> Iterator[Stored]:
        roles: dict[str, str] = {}
        for proposal in extractor.extract(Utterance(text, datetime.now(UTC))).proposals:
            if proposal.task == "facts.remember":
                owner, mark, attribute = proposal.fields["key"].partition("'s ")
                roles |= {proposal.fields["value"]: owner} if attribute == "name" else {}
                key = f"{roles.get(owner, owner)}{mark}{attribute}"
                yield Stored(key, proposal.fields["value"], _files_with(key))

    return [(case, list(stored(case.text))) for case in cases]


def _files_with(key: str) -> Callable[[str], bool]:
    return lambda other: file_key(shipped_table(), other).key == file_key(shipped_table(), key).key


def _finding(stated: Stated, stored: Sequence[Stored]) -> tuple[bool, bool]:
    """Whether the fact is stored, and whether under an acceptable key."""
    found = [fact for fact in stored if fact.matches(stated.value)]
    return bool(found), any(fact.answers_to(key) for fact in found for key in stated.keys)


def rows(learned: Learned, title: str) -> Iterator[Row]:
    count = sum(len(stored) for _, stored in learned)
    true = 100 - 100 * sum(len(case.untrue(stored)) for case, stored in learned) / max(count, 1)
    findings = [_finding(stated, stored) for case, stored in learned for stated in case.facts]
    found = 100 * mean(is_stored for is_stored, _ in findings)
    keyed = 100 * mean([is_keyed for is_stored, is_keyed in findings if is_stored] or [0])
    junk = [bool(case.untrue(stored)) for case, stored in learned if case.kind in _TEACH_NOTHING]
    for measure, value, target in [
        (f"{count} stored facts that are true", true, Target("92 or more", true, 92)),
        (f"{len(findings)} stated facts that are stored", found, Target("75 or more", found, 75)),
        ("of those, under an acceptable key", keyed, Target("80 or more", keyed, 80)),
    ]:
        yield Row(f"{title}: {measure}, %", {MEMHOUSE: value}, [target])
    if junk:
        share = 100 * mean(junk)
        measure = f"{title}: {len(junk)} prompts and traps that store junk, %"
        yield Row(measure, {MEMHOUSE: share}, [Target("3 or less", share, most=3)])


def faults(learned: Learned) -> Iterator[str]:
    for case, stored in learned:
        found = [f"UNTRUE {fact.key}" for fact in case.untrue(stored)]
        for stated in case.facts:
            is_stored, is_keyed = _finding(stated, stored)
            found += [] if is_keyed else [f"{'key' if is_stored else 'missed'} {stated.keys[0]}"]
        if found:
            yield f"{case.text!r} {[f'{fact.key}: {fact.value}' for fact in stored]} {'; '.join(found)}"


def _given(bench: Bench) -> Iterator[Row]:
    return rows(observed(bench.house.client, read_cases([bench.data]), "message"), "Messages")


def _own(bench: Bench) -> Iterator[Row]:
    return rows(
        observed(bench.house.client, read_cases([HELD_OUT / "messages.jsonl"]), "message"), "Our messages"
    )


PARTS = [Part("messages", _given, data="messages.jsonl"), Part("own-messages", _own)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.messages", description=proposed.__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="default: all of benchmarks/data/messages")
    parser.add_argument("--show", action="store_true", help="print each message that went wrong")
    given = parser.parse_args()
    learned = proposed(read_cases(given.files or OWN_SETS), Settings.from_env())
    if given.show:
        print(*faults(learned), sep="\n")
    print(table(list(rows(learned, "Proposals"))))


if __name__ == "__main__":
    main()
