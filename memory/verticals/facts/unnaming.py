"""When someone's name is forgotten, the facts about them keep only their role."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

from concepts.dictionary import is_word
from concepts.language.roles import Role
from memhouse.limits import KEY_LENGTH
from memory.core.provenance.marks import Mark
from memory.people import lookups
from memory.people.names import Name
from memory.people.resolver import Person, names_given
from memory.verticals.facts.placement import Filer, Placement
from memory.verticals.facts.record import FactRecord

_MAY_HOLD_A_NAME = frozenset({"written_key", "former_key", "label", "person", "person_name"})


def unname(filer: Filer, forgotten: Sequence[FactRecord]) -> None:
    """Word each key by the role. `moving.follow` then files it as it does any fact of that role."""
    # The latest role of each comes last, and so counts.
    namings = sorted(forgotten, key=lambda record: (record.is_live, record.confirmed_at))
    roles = {person: Role(naming.role) for naming in namings if naming.role for person in naming.holders}
    for person, role in roles.items():
        if not filer.people.holder(person):
            for record in filer.store.find(lookups.about(person)):
                filer.store.put(_by_role(filer, record, role))
    for naming in namings:
        for name in names_given(naming):
            if not filer.people.named(name):
                _replace_in_own_keys(filer, name, Role(naming.role or ""))


def _replace_in_own_keys(filer: Filer, name: Name, role: Role) -> None:
    """The user's own `gift for Ysolde` becomes `gift for wife`. With a dog called Max, `max weight` stays."""
    first, *rest = map(re.escape, name.text.split())
    surname = "".join(rf"(?:[\W_]+{word})?" for word in rest)
    flags = re.NOFLAG if is_word(name.words[0], "en") else re.IGNORECASE
    written = re.compile(rf"(?<![^\W_]){first}{surname}(?![^\W_])", flags)
    for record in filer.store.find(lookups.word(name.words[0])):
        key = written.sub(role.wording, record.written_key)[:KEY_LENGTH]
        if key != record.written_key:
            filer.store.put(_without_old_keys(record).but(written_key=key))


def _by_role(filer: Filer, record: FactRecord, role: Role) -> FactRecord:
    record = _without_old_keys(record)
    parsed = filer.parse(record.written_key)
    if parsed.role and not parsed.name:
        return record
    attribute = filer.place_as_filed(record).match
    key = f"{role.wording}'s {(record.attribute or '').replace('_', ' ')}"[:KEY_LENGTH]
    record = record.but(written_key=key)
    if filer.parse(key).role:
        return record
    # Words such as "doctor's phone" name a concept of the user's own, so they would not lead it anywhere.
    place = Placement.about(
        Person.unnamed(role), replace(attribute, key=record.attribute or "", matched=False)
    )
    return filer.filed(record, place)


def _without_old_keys(record: FactRecord) -> FactRecord:
    return record.but(former_key=None, marks=[_without_names(mark) for mark in record.marks])


def _without_names(mark: Mark) -> Mark:
    """A mark holds what a conversation changed, such as the key that the fact had before."""
    changes = json.loads(mark.changes_json)
    kept = {part: change for part, change in changes.items() if json.loads(part)[0] not in _MAY_HOLD_A_NAME}
    return mark.model_copy(update={"changes_json": json.dumps(kept, sort_keys=True)})
