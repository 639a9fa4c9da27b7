"""Honouring what a message asks of the memory: that it not be kept, or that something be forgotten."""

import json
from typing import Any

from concepts.language import quotes
from memhouse import limits, writes
from memhouse.contract.conversations import FORGOTTEN, SPEC
from memhouse.contract.registry import vertical_of
from memhouse.results import ForgetRequest, Outcome, Reached, Status, Vertical
from memhouse.transport.clock import to_micros
from memory.base.service import Dependencies
from memory.core.keys import FORGETTING
from memory.core.record import EVERY
from memory.core.repository import Repository, id_in, lex_range
from memory.core.unit_of_work import UnitOfWork
from memory.forgetting import mentions, sweeping
from memory.forgetting.links import Links
from memory.verticals.conversations.record import (
    FORGET_WORDS,
    IN,
    OFF_RECORD,
    MessageRecord,
    Proposed,
    answering,
)

OFF_RECORD_REASON = "The user asked that some words not be kept, so they are not, and nor is the reply."
_UNMET_REASON = "A message asks to forget something that no one stored fact fits, so nothing was forgotten."
_LOOK_BACK = 50


class Wishes:
    def __init__(
        self,
        repository: Repository[MessageRecord],
        dependencies: Dependencies,
        links: Links,
        sweeper: sweeping.Sweeper,
    ) -> None:
        self._repository = repository
        self._dependencies = dependencies
        self._links = links
        self._sweeper = sweeper

    def intercept(self, work: UnitOfWork, write: writes.LearnMessages, message: MessageRecord) -> bool:
        """Take the step for a message's next proposal, if that is a request or has been forgotten since."""
        proposed, *rest = message.proposals
        fields, message = json.loads(proposed.fields_json), message.but(proposals=rest)
        if proposed.task == OFF_RECORD:
            message = self._off_record(work, message, fields["previous"])
        elif proposed.task == FORGET_WORDS:
            message = self._forget_words(work, message, fields["words"], proposed.quote or message.text)
        elif proposed.task == writes.Forget.task:
            outcome = self._dependencies.apply(work, writes.Forget(user=write.user, id=fields["id"]))
            if outcome is None:
                return True
            forgot = [fields["id"]] * (outcome.status == Status.DELETED)
            message = (work.planned(message) or message).but(proposals=rest, forgot=message.forgot + forgot)
        else:
            since = to_micros(message.created_at)
            later = [
                x
                for x in self._sweeper.remembered(work, message.project)
                if x.at > since and not x.replies_only
            ]
            if not (later and sweeping.proposes(proposed.fields_json, sweeping.sieve_of(work, later))):
                return False
        work.put(message if message.proposals else message.but(learning="done"))
        work.also(lambda pipe: pipe.hincrby(FORGETTING, "asked"))
        return True

    def reported(self, work: UnitOfWork, write: writes.LearnMessages, outcome: Outcome) -> Outcome:
        """An observe's outcome, with what came of its messages' requests."""
        messages = self._repository.get(work.keys, write.ids)
        discarded = [each for each in messages if each.off_record and not each.text]
        asking = [each for each in messages if each.cut_at and not (each.off_record and each.text)]
        ids = [id_in(m) for each in asking for m in self._repository.members(work.keys, answering(each.id))]
        replies = self._repository.get(work.keys, ids)
        lost = sum(each.stored_at == work.now and not each.text and each.off_record for each in replies)
        update: dict[str, Any] = {
            "count": max(0, (outcome.count or 0) - len(discarded)),
            "replies": max(0, write.replies - lost),
            "off_record": write.off_record + sum(each.off_record for each in messages),
            "requests": [ForgetRequest(message=each.id) for each in messages for _ in each.unmet],
            "forgotten": [
                Reached(id=forgot, vertical=spec.name)
                for each in messages
                for forgot in each.forgot
                if (spec := vertical_of(forgot))
            ],
        }
        reasons = [OFF_RECORD_REASON] * bool(update["off_record"]) + [_UNMET_REASON] * bool(
            update["requests"]
        )
        update["reason"] = " ".join(filter(None, [outcome.reason, *reasons])) or None
        if outcome.status != Status.FAILED:
            update["status"] = Status.CREATED if update["count"] or update["replies"] else Status.UNCHANGED
        return outcome.model_copy(update=update)

    def _off_record(self, work: UnitOfWork, message: MessageRecord, previous: bool) -> MessageRecord:
        if previous and not message.framed and (earlier := self._previous(work, message)):
            return message.but(proposals=[_forget(earlier), Proposed.off_record()])
        self._discard_replies(work, message)
        return message.discarded(work.now).but(off_record=True)

    def _discard_replies(self, work: UnitOfWork, message: MessageRecord) -> None:
        """They would repeat what is to be forgotten."""
        work.put(*(each.but(off_record=True) for each in self._links.discard_replies(work, message)))

    def _previous(self, work: UnitOfWork, message: MessageRecord) -> str | None:
        own = next(each for each in message.lookups() if each.startswith(IN))
        first, _ = lex_range(IN + message.where)
        members = self._dependencies.redis.zrevrangebylex(
            work.keys.lookup(SPEC.name), f"({own}", first, 0, _LOOK_BACK
        )
        earlier = self._repository.get(work.keys, [id_in(member.decode()) for member in members])
        return next((each.id for each in earlier if each.role == "user"), None)

    def _forget_words(
        self, work: UnitOfWork, message: MessageRecord, named: str, quote: str
    ) -> MessageRecord:
        # Pasted text must not be able to delete anything.
        if message.framed or message.role != "user":
            return message
        self._discard_replies(work, message)
        request = quotes.clauses_of(message.text, quote).strip() or quote
        message = message.without(request, [named], work.now).but(cut_at=work.now)
        fitting = self._fitting(work, message, named)
        if fitting:
            return message.but(proposals=[*map(_forget, fitting), *message.proposals])
        if named == FORGOTTEN or sweeping.sieve_of(
            work, self._sweeper.remembered(work, message.project)
        ).holds(named):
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
    return Proposed(task=writes.Forget.task, fields_json=json.dumps({"id": memory_id}), quote=None)
