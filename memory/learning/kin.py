"""How concepts bear on each other when something is learned. `kin.yaml` holds the lists."""

import functools
from pathlib import Path

import yaml


@functools.cache
def _lists() -> dict[str, list[list[str]]]:
    lists = yaml.safe_load(Path(__file__).with_name("kin.yaml").read_text(encoding="utf-8"))
    return {name: [line.split() for line in lines] for name, lines in lists.items()}


@functools.lru_cache(maxsize=2048)
def kin_of(key: str) -> frozenset[str]:
    """The key, and those under which its value would be as true."""
    member = "favorite" if key.startswith("favorite_") else key
    return frozenset([key]).union(*(group for group in _lists()["alike"] if member in group))


def are_kin(key: str, other: str) -> bool:
    return other in kin_of(key) or key in kin_of(other)


def ending_with(key: str) -> set[str]:
    """The key, and those that cannot outlast it."""
    return {key}.union(*(group for group in _lists()["end_together"] if key == group[0]))


def is_listed(name: str, key: str) -> bool:
    return any(key in group for group in _lists()[name])
