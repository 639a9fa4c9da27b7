"""Which of the facts that are stated in a project are general, and which general ones it overrides."""

from collections.abc import Iterable, Sequence

from concepts.personal import is_vague, personal_concepts
from memory.people import roles
from memory.verticals.facts.people import People
from memory.verticals.facts.record import FactRecord


def is_personal(key: str, general: People) -> bool:
    """Whether a key is about the user's own life: themselves, their family, their doctor."""
    if is_vague(key):
        return False
    reading = general.read(key)
    is_listed = reading.match.key in personal_concepts()
    if reading.role:
        # A "parent branch" is nobody's.
        is_close = roles.is_family(reading.role.term) and (is_listed or "'" in key or "\u2019" in key)
        return is_close or (is_listed and general.resolve(reading.role.term).key in personal_concepts())
    if reading.name:
        return is_listed and bool(general.named(reading.name))
    return is_listed or bool(reading.gives and roles.is_family(reading.gives))


def overlaid(general: Sequence[FactRecord], own: Sequence[FactRecord]) -> list[FactRecord]:
    """A project's facts, after the general ones that they do not override."""
    overridden = keys_of(own)
    return [*(record for record in general if record.label not in overridden), *own]


def keys_of(own: Iterable[FactRecord]) -> frozenset[str]:
    return frozenset(key for record in own if (key := record.overriding_key))
