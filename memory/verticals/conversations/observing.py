"""The first stage of an observe: storing the messages that are new, a batch to a transaction."""

import json
from collections.abc import Sequence
from datetime import datetime

from memhouse import writes
from memhouse.contract.conversations import DEFAULT_CONVERSATION, SPEC
from memhouse.contract.ids import derived_id, digest, normalise
from memhouse.results import Outcome, Status
from memhouse.transport.clock import to_micros
from memhouse.transport.inbox import once_token
from memory.learning.stages import Entry
from memory.storage.marks import scope
from memory.storage.repository import Repository, id_in, lex_range
from memory.storage.unit_of_work import UnitOfWork
from memory.verticals.conversations.record import IN, PROPOSED, SENT, WAITING, MessageRecord
from memory.verticals.conversations.repeats import Sent, matched

_BATCH_MESSAGES, _BATCH_CHARACTERS = 50, 50_000
_HASH_LENGTH = 16


class Observer:
    def __init__(self, repository: Repository[MessageRecord]) -> None:
        self._repository = repository
        self._redis = repository.redis

    def observe(self, work: UnitOfWork, write: writes.Observe) -> Outcome | None:
        entry = Entry(self._redis, work)
        conversation = write.conversation or DEFAULT_CONVERSATION
        times = [min(said.at or write.at or work.now, work.now) for said in write.messages]
        transcript = _transcript(write, times)
        # Worked out once: the later steps would find the earlier ones' messages.
        noted = entry.note("known")
        known = json.loads(noted) if noted else self._known(work, write, transcript)
        new = [number for number, found in enumerate(known) if found is None]
        ids = [found or derived_id(SPEC.id_prefix, work.seed, str(n)) for n, found in enumerate(known)]

        done, size = int(entry.note("done") or 0), 0
        for number in new[done : done + _BATCH_MESSAGES]:
            if size >= _BATCH_CHARACTERS:
                break
            fields = work.new_fields(SPEC.name, write) | {"pk": ids[number], "conversation": conversation}
            fields |= {"confirmations": [times[number]], "seen_at": times[number], "position": number}
            sent, text = transcript[number], write.messages[number].content
            work.put(MessageRecord(**fields, text=text, digest=sent.digest, follows=sent.follows))
            done, size = done + 1, size + len(text)
        if done < len(new):
            entry.keep(known=json.dumps(known), done=done)
            return None

        # The receipt also waits for repeats that an earlier observe is still learning.
        waiting = self._waiting(work) if any(known) else set()
        counts = {"repeated": len(known) - len(new), "skipped": write.skipped}
        if not (to_learn := [i for i, found in zip(ids, known, strict=True) if not found or i in waiting]):
            return Outcome(status=Status.UNCHANGED, count=0, **counts)
        if token := once_token(write):
            work.also(lambda pipe: pipe.sadd(work.keys.once, token))
        sender = {"user": write.user, "agent": write.agent, "conversation": conversation}
        entry.hand_to_learner(writes.LearnMessages(**sender, ids=to_learn, stored=len(new), **counts))
        return None

    def _known(self, work: UnitOfWork, write: writes.Observe, transcript: Sequence[Sent]) -> list[str | None]:
        where = scope(write.conversation or DEFAULT_CONVERSATION, write.agent)
        digests = list(dict.fromkeys(sent.digest for sent in transcript))
        reads = self._redis.pipeline(transaction=False)
        for each in digests:
            reads.zrangebylex(work.keys.lookup(SPEC.name), *lex_range(f"{SENT}{where}{each}|"))
        stored = {
            each: [_sent(member.decode()) for member in members]
            for each, members in zip(digests, reads.execute(), strict=True)
        }
        is_lone_repeat = len(transcript) == 1 and bool(stored[digests[0]])
        has_moved_on = is_lone_repeat and self._has_moved_on(work, where, stored[digests[0]])
        return matched(transcript, stored, write.conversation is not None, has_moved_on)

    def _has_moved_on(self, work: UnitOfWork, where: str, known: Sequence[Sent]) -> bool:
        """A host that sends each message by itself sends no old one again, so the user repeated it."""
        first, last = lex_range(IN + where)
        newest = self._redis.zrevrangebylex(work.keys.lookup(SPEC.name), last, first, 0, 1)
        return any(
            not message.follows and to_micros(message.valid_from) > max(each.at for each in known)
            for message in self._repository.get(work.keys, [id_in(member.decode()) for member in newest])
        )

    def _waiting(self, work: UnitOfWork) -> set[str]:
        # In this order, since a message moves from the first to the second.
        return {
            id_in(m) for prefix in (WAITING, PROPOSED) for m in self._repository.members(work.keys, prefix)
        }


def _transcript(write: writes.Observe, times: Sequence[datetime]) -> list[Sent]:
    digests = [digest(normalise(said.content), _HASH_LENGTH) for said in write.messages]
    return [
        Sent(each, follows, max(0, to_micros(at)))
        for each, follows, at in zip(digests, ["", *digests], times, strict=False)
    ]


def _sent(member: str) -> Sent:
    *_, each, follows, at, record_id = member.split("|")
    return Sent(each, follows, int(at), record_id)
