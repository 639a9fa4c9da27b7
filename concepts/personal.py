"""Which concepts are about the person, and so belong to no project. personal.yaml has the lists."""

from functools import cache

from concepts import shipped


@cache
def _lists() -> dict[str, frozenset[str]]:
    rows = shipped.load(shipped.DATA / "personal.yaml")
    return {name: frozenset(words.split()) for name, words in rows.items()}


@cache
def personal_concepts() -> frozenset[str]:
    lists = _lists()
    filed = {row.key for row in shipped.entries() if row.file.removesuffix(".yaml") in lists["files"]}
    return lists["also"] | filed - lists["except"]


def is_vague(key: str) -> bool:
    return key.strip().casefold() in _lists()["vague"]


def is_catch_all(key: str) -> bool:
    return key in _lists()["catch_all"]
