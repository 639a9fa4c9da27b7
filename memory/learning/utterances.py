"""Gives the extractor one stored message, with the exchange before it and what is known of the user."""

import functools
import json
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta

from concepts.language.zones import zone_named
from memhouse.contract.common import Vertical
from memhouse.contract.conversations import DEFAULT_CONVERSATION
from memhouse.contract.copies import unlabelled
from memhouse.contract.facts import CorrectFact, RememberFact
from memhouse.transport.redis import outages
from memory.base.service import Dependencies
from memory.core.keys import UserKeys
from memory.core.record import LIVE, slot
from memory.core.repository import id_in
from memory.learning.proposals import Before, Utterance
from memory.verticals.conversations.order import previous_of_user
from memory.verticals.conversations.record import PROPOSED, MessageRecord

_ZONE_KEY = "timezone"
_MOST_KNOWN = 1000
_MOST_PENDING = 200
_LOOK_BACK = 8
# Messages that came with no conversation share one. After this long, the next is about something else.
_SITTING = timedelta(hours=6)
# A note has no subject, and is known to be about the user. So it is read as the answer to this.
_BEFORE_A_NOTE = Before(assistant="Tell me about yourself.")


class Utterances:
    def __init__(self, dependencies: Dependencies) -> None:
        self._messages = dependencies.services[Vertical.CONVERSATIONS].repository
        self._facts = dependencies.services[Vertical.FACTS].repository
        self._catalogue = dependencies.catalogue

    def of(self, keys: UserKeys, message: MessageRecord, batch: Mapping[str, MessageRecord]) -> Utterance:
        """`batch` holds the messages that have been read, and are not yet stored as such."""
        known = functools.cache(lambda: self._known(keys, message.project, batch))
        with outages():
            at, table = self._local_time(keys, message), self._catalogue.matcher().table
            if message.is_copy:
                return Utterance(unlabelled(message.text), at, _BEFORE_A_NOTE, known, table)
            return Utterance(message.text, at, self._before(keys, message, batch), known, table)

    def _before(self, keys: UserKeys, message: MessageRecord, batch: Mapping[str, MessageRecord]) -> Before:
        previous = previous_of_user(self._messages, keys, message, _LOOK_BACK)
        is_unnamed = message.conversation in (None, DEFAULT_CONVERSATION)
        if previous is None or (is_unnamed and message.valid_from - previous.valid_from > _SITTING):
            return Before(assistant=message.before)
        previous = batch.get(previous.id, previous)
        return Before(previous.text, message.before, previous.frame_open)

    def _local_time(self, keys: UserKeys, message: MessageRecord) -> datetime:
        """Which day "tomorrow" is depends on the zone: the one in its metadata, or else the user's."""
        at = message.valid_from
        facts = self._facts.find(keys, slot(_ZONE_KEY, live=True))
        names = [message.metadata.get(_ZONE_KEY), *(fact.value for fact in facts if fact.holds_at(at))]
        zone = next((zone_named(str(name)) for name in names if name), None)
        return at.astimezone(zone) if zone and at.year > 1 else at

    def _known(
        self, keys: UserKeys, project: str | None, batch: Mapping[str, MessageRecord]
    ) -> list[tuple[str, str]]:
        """The live facts, as the messages that wait to be applied will leave them."""
        with outages():
            # First, so that a fact that is applied meanwhile is in one of the two.
            ids = [id_in(member) for member in self._messages.members(keys, PROPOSED)[-_MOST_PENDING:]]
            pending = [x for x in (*self._messages.get(keys, ids), *batch.values()) if x.project == project]
            ids = [id_in(member) for member in self._facts.members(keys, LIVE)[-_MOST_KNOWN:]]
            now = datetime.now(UTC)
            facts = [fact for fact in self._facts.get(keys, ids) if fact.holds_at(now)]
            facts = [fact for fact in facts if fact.project in (None, project)]
        known = dict.fromkeys((fact.wording.replace("_", " "), str(fact.value)) for fact in facts)
        for each in (each for message in pending for each in message.proposals):
            fields = json.loads(each.fields_json)
            key, value = str(fields.get("key")), str(fields.get("value"))
            if each.task in (RememberFact.task, CorrectFact.task):
                known.pop((key, str(fields.get("old"))), None)
                known[key, value] = None
            else:
                known.pop((key, value), None)
        return list(known)
