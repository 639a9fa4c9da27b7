"""Puts the words into what a message taught, and into outcomes.

An outcome is kept for a day, so it holds only ids. Its words are read from the records each time that it is
asked for, and a forget therefore leaves no copy of them.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from concepts.language import quotes
from memhouse.contract.common import Guess, Learned, LearnedState, Outcome, State, Status, Vertical
from memhouse.contract.conversations import SPEC
from memhouse.contract.registry import vertical_of
from memory.base.service import Service
from memory.core.keys import UserKeys
from memory.core.provenance.marks import WROTE
from memory.core.record import Record, slot, within
from memory.core.versions import version_of
from memory.verticals.conversations.record import MessageRecord, rejected_id

_SHOWN = 300
_STATES: dict[State, LearnedState] = {
    State.LIVE: "live",
    State.SUSPENDED: "suspended",
    State.SUPERSEDED: "replaced",
    State.ENDED: "ended",
    State.CORRECTED: "corrected",
    State.REJECTED: "rejected",
}


class Describer:
    def __init__(self, services: Mapping[Vertical, Service[Any]]) -> None:
        self._services = services

    def messages(self, keys: UserKeys, messages: Sequence[MessageRecord]) -> list[dict[str, Any]]:
        """The fields of a `Message` for each."""
        memories = self._load(keys, (link.id for message in messages for link in message.lessons))
        return [
            {
                **message.shown(),
                "version": version_of(message),
                "learned": [self._learned(keys, item, message, memories) for item in message.learned()],
                "held_back": [self.guess(keys, each, message) for each in message.held_back],
            }
            for message in messages
        ]

    def outcome(self, keys: UserKeys, outcome: Outcome) -> Outcome:
        if not outcome.has_words:
            return outcome
        learned = {name: getattr(outcome, name) for name in ("learned", "retracted", "doubted")}
        guesses = {name: getattr(outcome, name) for name in ("held_back", "proposed")}
        items = [item for group in learned.values() for item in group]
        quoting = [*items, *outcome.held_back, *outcome.proposed, *outcome.requests]
        # Only a dry run leaves what it reached to be read.
        reached = outcome.forgotten if outcome.status == Status.UNCHANGED else []
        records = self._load(keys, [*(x.message for x in quoting), *(x.id for x in (*items, *reached))])
        update: dict[str, Any] = {}
        for name, group in learned.items():
            update[name] = [self._learned(keys, x, records.get(x.message), records) for x in group]
        for name, group in guesses.items():
            update[name] = [self.guess(keys, x, records.get(x.message)) for x in group]
        unmet = {x.message: iter(records[x.message].unmet) for x in outcome.requests if x.message in records}
        update["requests"] = [
            x.model_copy(update={"words": next(unmet[x.message], None)}) if x.message in unmet else x
            for x in outcome.requests
        ]
        if reached:
            update["forgotten"] = [
                x.model_copy(update={"text": one_line(records[x.id])[:_SHOWN]}) if x.id in records else x
                for x in reached
            ]
        return outcome.model_copy(update=update)

    def guess(self, keys: UserKeys, guess: Guess, message: MessageRecord | None) -> Guess:
        """It keeps its `id` only while there is something to confirm."""
        start, end, length = guess.place
        if message is None or len(message.text) != length or start == end:
            return guess.model_copy(update={"id": None})
        value = message.text[start:end]
        fields = {
            "value": value,
            "quote": quotes.clauses_of(message.text, value).strip()[:_SHOWN],
            "conversation": message.conversation,
            "project": message.project,
            "at": message.valid_from,
        }
        facts = self._services[Vertical.FACTS].repository
        waits = guess.id is not None and any(each.id == guess.id for each in message.held_back)
        if waits and (held_in := rejected_id(guess)):
            rejected = [fact for fact in facts.get(keys, [held_in]) if fact.state == State.REJECTED]
            for fact in rejected:
                fields |= {"key": fact.wording, "value": str(fact.value)}
            waits = bool(rejected)
        elif waits:
            slots = {within(project, slot(str(guess.key))) for project in (None, message.project)}
            known = (fact for prefix in slots for fact in facts.find(keys, prefix))
            waits = not any(quotes.mentions(str(fact.value), [value]) for fact in known)
        return guess.model_copy(update={**fields, "id": guess.id if waits else None})

    def _learned(
        self, keys: UserKeys, item: Learned, message: MessageRecord | None, memories: Mapping[str, Record]
    ) -> Learned:
        lessons = message.lessons if message else []
        quote = next((x.quote for x in reversed(lessons) if (x.id, x.status) == (item.id, item.status)), "")
        memory = memories.get(item.id)
        if memory is None and message and quote:
            memory = self._merged_into(keys, item.id, message)
        if memory is None:
            # A rejected write is deleted once the owner, or another conversation, has decided on it.
            was_rejected = item.status == Status.REJECTED and quote
            return item.model_copy(update={"state": "rejected" if was_rejected else "forgotten"})
        shown = memory.shown()
        key, value = _key_and_value(shown)
        is_retracted = memory.state == State.CORRECTED and not memory.superseded_by
        return item.model_copy(
            update={
                "id": memory.id,
                "key": key,
                "value": value,
                "quote": quote or None,
                "state": "retracted" if is_retracted else _STATES[shown["state"]],
            }
        )

    def _merged_into(self, keys: UserKeys, memory_id: str, message: MessageRecord) -> Record | None:
        """The memory that took in another has its marks too, so the conversation's lookup leads to it."""
        written = self._service_of(memory_id).repository.scan(keys, WROTE + message.where)
        return next((record for record in written if memory_id in record.formerly), None)

    def _load(self, keys: UserKeys, ids: Iterable[str | None]) -> dict[str, Any]:
        groups: dict[Service[Any], list[str]] = {}
        for record_id in set(filter(None, ids)):
            groups.setdefault(self._service_of(record_id), []).append(record_id)
        return {x.id: x for service, own in groups.items() for x in service.repository.get(keys, own)}

    def _service_of(self, record_id: str) -> Service[Any]:
        return self._services[(vertical_of(record_id) or SPEC).name]


def one_line(record: Record) -> str:
    shown = record.shown()
    if "text" in shown:
        return str(shown["text"])
    return ": ".join(str(part) for part in _key_and_value(shown) if part is not None)


def _key_and_value(shown: Mapping[str, Any]) -> tuple[str | None, Any]:
    """A fact's key and value, or else a name and its details."""
    if "value" in shown:
        return shown["written_key" if shown.get("person") else "key"], shown["value"]
    details = [shown.get("address"), *shown.get("emails", ()), *shown.get("phones", ())]
    return shown.get("name"), ", ".join(filter(None, details)) or None
