"""What a search entry holds. None of it is readable text.

    scope    tag      the owner, the kind and any project
    terms    text     one hash for each distinct term
    vector   vector   see vectors.py
    source   tag      hashes of the source, the metadata, the marks, and the agent that it is private to
    first    numeric  when it was first stated, in microseconds since 1970
    last     numeric  when it was last confirmed
    place    -        its member in the user's `search:order`
    recipe   -        the stamp of the recipe that it was made by; format 1 has none

A long memory's entry has no terms and no vector. It is found through its pieces.
Each is an entry too, named `id#start-end`, under a scope of their own.
Of a long reply's pieces only the first has a vector.

`search:order` is a sorted set of `thread:position:id`, and of `~id#start-end` for pieces, all with score 0.
Its order gives each memory's neighbours in a thread, and its size the number of texts that the user has.
"""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from memhouse.contract.common import Kind
from memhouse.transport.clock import to_micros
from memory.core.keys import UserKeys
from memory.core.searchable import Searchable
from memory.search.pieces import Span
from memory.search.weeks import marks

# Sorts after every thread.
PIECES = "~"


@dataclass(frozen=True)
class Piece:
    span: Span
    terms: list[str]
    vector: bytes


@dataclass(frozen=True)
class Prepared:
    searchable: Searchable
    terms: list[str]
    vector: bytes
    pieces: Sequence[Piece] = ()


def scope(keys: UserKeys, kind: Kind, project: str | None = None, *, of_pieces: bool = False) -> str:
    # One tag for both: intersecting with a house-wide kind tag would slow down as other users grow.
    return f"{'piece' * of_pieces}{kind}{_holder(keys, project)}"


def reply_scope(keys: UserKeys, project: str | None = None) -> str:
    """For the assistant's replies and their pieces, which would crowd out the user's own words."""
    return f"reply{_holder(keys, project)}"


def _holder(keys: UserKeys, project: str | None) -> str:
    return keys.owner if project is None else keys.owner + hashed(keys, [project])[0]


def piece_name(record_id: str, span: Span) -> str:
    return f"{record_id}#{span[0]}-{span[1]}"


def named(name: str) -> tuple[str, Span | None]:
    """The memory that an entry is for, and the part of its text if it is a piece."""
    if "#" not in name:
        return name, None
    record_id, _, span = name.partition("#")
    start, _, end = span.partition("-")
    return record_id, (int(start), int(end)) if start.isdecimal() and end.isdecimal() else None


def hashed(keys: UserKeys, words: Iterable[str]) -> list[str]:
    """Stand-ins for words, different for each user.

    So no text reaches the query parser or lingers in the term dictionary, and a term's count is the
    user's own. The letter keeps Redis from reading one as a number.
    """
    return ["t" + hashlib.blake2b(f"{keys.owner}{w}".encode(), digest_size=7).hexdigest() for w in words]


def place(keys: UserKeys, searchable: Searchable) -> str:
    if searchable.thread is None:
        return f"::{searchable.id}"
    return f"{hashed(keys, [searchable.thread])[0]}:{max(searchable.position, 0):016x}:{searchable.id}"


def label_tags(keys: UserKeys, labels: Iterable[str]) -> list[str]:
    return [f"m{tag}" for tag in hashed(keys, labels)]


def mark_tags(keys: UserKeys, names: Iterable[str]) -> list[str]:
    return [f"k{tag}" for tag in hashed(keys, sorted(names))]


def agent_tag(keys: UserKeys, agent: str | None) -> str:
    """Marks what is private to this agent, or with None, to any agent."""
    return f"a{hashed(keys, [agent or ''])[0]}"


def filter_fields(keys: UserKeys, searchable: Searchable) -> dict[str, str | int]:
    """The fields that can change while the text stays the same."""
    tags = [] if searchable.source is None else hashed(keys, [searchable.source])
    tags += label_tags(keys, sorted(searchable.labels))
    tags += mark_tags(keys, marks(searchable))
    if searchable.private_to is not None:
        tags += [agent_tag(keys, None), agent_tag(keys, searchable.private_to)]
    return {
        "source": ",".join(tags),
        "first": to_micros(searchable.first_at),
        "last": to_micros(searchable.last_at),
    }
