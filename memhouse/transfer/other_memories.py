"""The memories of mem0 and of the MCP memory server, as discoveries. mem0's also teach facts."""

from collections.abc import Iterator
from typing import Any

from memhouse.contract.copies import NOTE_CONVERSATION, NOTE_SOURCE
from memhouse.errors import InvalidInput
from memhouse.transfer import moments
from memhouse.transfer.items import (
    DISCOVERIES,
    MESSAGES,
    WHOLE_FILE,
    Draft,
    Found,
    Hints,
    Notice,
    Problem,
    Record,
)
from memhouse.transfer.text import one_line, tidy

MEM0, MCP = "mem0", "MCP memory"
# mem0's own bookkeeping, and what is read by name. Any other member of a record is kept as metadata.
_NOT_METADATA = {
    *("id", "memory", "hash", "score", "metadata", "created_at", "user_id", "agent_id", "run_id"),
    "structured_attributes",
}


def format_of(records: list[Record]) -> str | None:
    objects = [record for _, record in records if isinstance(record, dict)]
    if any(_is_mem0(record) for record in objects):
        return MEM0
    if any("entityType" in record or "relationType" in record for record in objects):
        return MCP
    return None


def _is_mem0(record: dict[str, Any]) -> bool:
    return "memory" in record and any(name in record for name in ("id", "user_id", "created_at", "hash"))


def read(records: list[Record], hints: Hints) -> Iterator[Found]:
    owners = {str(r["user_id"]) for _, r in records if isinstance(r, dict) and r.get("user_id")}
    # As with the house's own export, --user renames one user's file, and picks from one of several users.
    only = hints.user if len(owners) > 1 else None
    if only is not None and only not in owners:
        raise InvalidInput(
            f"the records are of {len(owners)} users, and none is {only!r}; name one of them with --user, "
            "or name none to give each their own"
        )
    others = 0
    to_learn: list[Draft] = []
    for position, record in records:
        try:
            if not isinstance(record, dict):
                raise record if isinstance(record, InvalidInput) else InvalidInput("not a JSON object")
            if only is not None and str(record.get("user_id") or only) != only:
                others += 1
            elif "memory" in record:
                note = _memory(position, record, hints)
                yield note
                to_learn += _to_learn(note, record)
            elif "entityType" in record or record.get("type") == "entity":
                yield from _entity(position, record)
            elif "relationType" in record or "relationship" in record:
                yield _relation(position, record, owners if hints.user is None else set())
            else:
                raise InvalidInput("not a memory, an entity or a relation")
        except InvalidInput as error:
            yield Problem(position, str(error))
    # In order of time, so that "No longer works at Acme" meets the job that it ends.
    yield from sorted(to_learn, key=lambda draft: draft.fields.get("at", "~"))
    if others:
        yield Notice(WHOLE_FILE, f"left out: {others} records that are not this user's")


def _text(record: dict[str, Any], *names: str) -> str:
    value = next((record[name] for name in names if name in record), None)
    if not isinstance(value, str) or not value.strip():
        raise InvalidInput(f"{names[0]}: must be text, and not blank")
    return tidy(value)


def _draft(position: str, text: str, metadata: dict[str, Any], **more: object) -> Draft:
    fields = {"text": text, "metadata": {k: v for k, v in metadata.items() if v not in (None, "", [], {})}}
    return Draft(position, DISCOVERIES, {name: value for name, value in (fields | more).items() if value})


def _memory(position: str, record: dict[str, Any], hints: Hints) -> Draft:
    own = record.get("metadata")
    metadata = {name: value for name, value in record.items() if name not in _NOT_METADATA}
    metadata |= {"mem0_id": record.get("id"), **(own if isinstance(own, dict) else {"metadata": own})}
    scopes = {"user": "user_id", "agent": "agent_id", "conversation": "run_id"}
    scope = {field: str(record[name]) for field, name in scopes.items() if record.get(name)}
    if hints.user is not None:
        scope.pop("user", None)
    at = moments.read(record.get("created_at") or record.get("updated_at"))
    return _draft(position, _text(record, "memory"), metadata, at=at and at.isoformat(), **scope)


def _to_learn(note: Draft, record: dict[str, Any]) -> Iterator[Draft]:
    """The note's words as a message, which is what the house learns from, unless they are another's."""
    is_agents = record.get("agent_id") and not record.get("user_id")
    if is_agents or record.get("actor_id") or record.get("role") not in (None, "user"):
        return
    fields = {name: value for name, value in note.fields.items() if name not in ("text", "metadata", "at")}
    # mem0 rewrites a memory in place, so its words are as old as its last change.
    if at := moments.read(record.get("updated_at") or record.get("created_at")):
        fields["at"] = at.isoformat(timespec="microseconds")
    fields = {
        "conversation": NOTE_CONVERSATION,
        **fields,
        "messages": note.fields["text"],
        "source": NOTE_SOURCE,
    }
    # A later export may date the same words anew. They must not then outrank what was said meanwhile.
    yield Draft(note.position, MESSAGES, fields, fields | {"at": note.fields.get("at")}, is_aside=True)


def _entity(position: str, entity: dict[str, Any]) -> Iterator[Found]:
    name, kind = one_line(_text(entity, "name")), entity.get("entityType")
    metadata = {"entity": name, "entity_type": kind}
    observations = entity.get("observations") or []
    if not isinstance(observations, list):
        observations = [observations]
    at = moments.read(entity.get("createdAt"))
    # The server's guide has models write names as John_Smith, and an observation seldom repeats the name.
    spoken = name.replace("_", " ")
    for number, observation in enumerate(observations, 1):
        where = f"{position}, observation {number}"
        if isinstance(observation, str) and observation.strip():
            yield _draft(where, f"{spoken}: {tidy(observation)}", metadata, at=at and at.isoformat())
        else:
            yield Problem(where, "an observation must be text, and not blank")
    if not observations:
        yield _draft(position, f"{spoken} ({kind})" if kind else spoken, metadata, at=at and at.isoformat())


def _relation(position: str, relation: dict[str, Any], owners: set[str]) -> Draft:
    if len(owners) > 1:
        raise InvalidInput("a relation names no user, and the file has several")
    start, end = _text(relation, "from", "source"), _text(relation, "to", "target", "destination")
    kind = _text(relation, "relationType", "relationship")
    text = one_line(f"{start} {kind} {end}".replace("_", " "))
    return _draft(position, text, {"entity": [start, end], "relation": kind}, user=next(iter(owners), None))
