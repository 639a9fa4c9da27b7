"""Honouring what a message asks of the memory: that it not be kept, or that something be forgotten."""

import json

from concepts.language import quotes
from memhouse import limits
from memhouse.contract.common import Status, Vertical
from memhouse.contract.conversations import FORGOTTEN, SPEC
from memhouse.contract.memories import Forget
from memory.base.service import Dependencies
from memory.core.record import EVERY
from memory.core.unit_of_work import UnitOfWork
from memory.forgetting import mentions
from memory.forgetting.service import Forgetting
from memory.verticals.conversations.order import previous_of_user
from memory.verticals.conversations.record import FORGET_WORDS, OFF_RECORD, MessageRecord, Proposed

# A request becomes a plain forget once it is known which memory it means.
REQUEST_TASKS = (OFF_RECORD, FORGET_WORDS, Forget.task)
_LOOK_BACK = 50
# The source of a message that was typed on the page, which previews a forget before it sends one.
_PAGE = "page"


class ForgetRequests:
    def __init__(self, dependencies: Dependencies, forgetting: Forgetting) -> None:
        self._dependencies = dependencies
        self._messages = dependencies.services[SPEC.name].repository
        self._sources, self._tombstones = forgetting.sources, forgetting.tombstones

    def carry_out(
        self, work: UnitOfWork, user: str, message: MessageRecord, request: Proposed
    ) -> MessageRecord | None:
        """The message afterwards. None if the forget needs another step."""
        fields = json.loads(request.fields_json)
        if request.task == OFF_RECORD:
            return self._off_record(work, message, fields["previous"])
        if request.task == FORGET_WORDS:
            return self._forget_words(work, message, fields["words"], request.quote or message.text)
        if (outcome := self._dependencies.apply(work, Forget(user=user, id=fields["id"]))) is None:
            return None
        forgot = message.forgot + [fields["id"]] * (outcome.status == Status.DELETED)
        return (work.planned(message) or message).but(proposals=message.proposals, forgot=forgot)

    def _off_record(self, work: UnitOfWork, message: MessageRecord, previous: bool) -> MessageRecord:
        drops_previous = previous and not message.framed
        if drops_previous and (earlier := previous_of_user(self._messages, work.keys, message, _LOOK_BACK)):
            return message.but(proposals=[_forget(earlier.id), Proposed.off_record()])
        self._discard_replies(work, message)
        return message.discarded(work.now).but(off_record=True)

    def _discard_replies(self, work: UnitOfWork, message: MessageRecord) -> None:
        """They would repeat what is to be forgotten."""
        work.put(*(each.but(off_record=True) for each in self._sources.discard_replies(work, message)))

    def _forget_words(
        self, work: UnitOfWork, message: MessageRecord, named: str, quote: str
    ) -> MessageRecord:
        # Pasted text must not be able to delete anything.
        if message.framed or message.role != "user":
            return message
        self._discard_replies(work, message)
        request = quotes.clauses_of(message.text, quote).strip() or quote
        message = message.without(request, [named], work.now).but(cut_at=work.now)
        if message.source != _PAGE and (fitting := self._fitting(work, message, named)):
            return message.but(proposals=[*map(_forget, fitting), *message.proposals])
        if named == FORGOTTEN or self._tombstones.finder(work, message.project).holds(named):
            return message
        return message.but(unmet=[*message.unmet, named])

    def _fitting(self, work: UnitOfWork, message: MessageRecord, named: str) -> list[str]:
        """The records of the one fact that the words name best, if there is one."""
        matcher = self._dependencies.catalogue.matcher()
        key = matcher.resolve(named[: limits.KEY_LENGTH]).key
        fits: dict[int, dict[tuple[str, str], list[str]]] = {}
        for fact in self._dependencies.services[Vertical.FACTS].repository.scan(work.keys, EVERY):
            shown = fact.shown()
            concept = matcher.table.concepts.get(shown["attribute"])
            spare = mentions.spare_words(named, key, shown, concept.aliases if concept else ())
            # An old chat that is imported asks nothing of what was said since.
            if (
                spare is not None
                and fact.valid_from <= message.valid_from
                and fact.project in (None, message.project)
            ):
                identity = (shown["key"], str(shown["value"]).casefold())
                fits.setdefault(spare, {}).setdefault(identity, []).append(fact.id)
        best = list(fits[min(fits)].values()) if fits else []
        return best[0] if len(best) == 1 else []


def _forget(memory_id: str) -> Proposed:
    return Proposed(task=Forget.task, fields_json=json.dumps({"id": memory_id}), quote=None)
