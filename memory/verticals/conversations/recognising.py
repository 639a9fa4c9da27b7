"""Working out which messages of a transcript are stored, edited, forgotten or new."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from pydantic import BaseModel

from memhouse.contract.chat import text_digest
from memhouse.contract.conversations import DEFAULT_CONVERSATION, FORGOTTEN, SPEC, Observe, Role, Said
from memhouse.transport.clock import to_micros
from memory.core.keys import UserKeys
from memory.core.provenance.marks import scope
from memory.core.repository import Repository, id_in, lex_range
from memory.verticals.conversations.order import is_reply, newest_first
from memory.verticals.conversations.record import CUT, GONE, IN, SENT, MessageRecord, with_host_id
from memory.verticals.conversations.repeats import Sent, matched, matched_reply

# With no conversation to tell them apart, a host's "1" and "2" of one chat would replace another's.
_UNIQUE_ID_LENGTH = 12
_LOOK_BACK = 20
_MOST_ECHOES = 50


class Recognised(BaseModel):
    """Each list has an item for each message of the transcript."""

    roles: list[Role]
    digests: list[str]
    follows: list[str]
    # The stored message that it is, or that it is an edit of.
    known: list[str | None]
    edits: set[int] = set()
    # New here, but the same as this message of another conversation, which lost words to a forget.
    echoes: dict[int, str] = {}


class Recogniser:
    """For one observe."""

    def __init__(self, repository: Repository[MessageRecord], keys: UserKeys, write: Observe) -> None:
        self._repository = repository
        self._keys = keys
        self._lookup = keys.lookup(SPEC.name)
        self._is_named = write.conversation is not None
        self._where = scope(write.conversation or DEFAULT_CONVERSATION, write.agent, write.project)

    def recognise(self, messages: Sequence[Said], times: Sequence[datetime], roles: list[Role]) -> Recognised:
        # A reply never passes for a person's message with the same words.
        digests = [
            text_digest(f"assistant\0{said.content}" if said.role == "assistant" else said.content)
            for said in messages
        ]
        hashes = [*digests, *(said.sent_as for said in messages if said.sent_as)]
        stored = {
            prefix.split("|")[-2]: sorted(map(_sent, members), key=lambda each: each.at)
            for prefix, members in self._members(f"{SENT}{self._where}{each}|" for each in hashes).items()
        }
        transcript, follows = [], ""
        for said, own, at in zip(messages, digests, times, strict=True):
            # Format 2 kept a message with its host's wrappers on.
            own = said.sent_as if said.sent_as and stored[said.sent_as] and not stored[own] else own
            transcript.append(Sent(own, follows, max(0, to_micros(at))))
            follows = follows if said.role == "assistant" else own
        found = Recognised(
            roles=roles,
            digests=[sent.digest for sent in transcript],
            follows=[sent.follows for sent in transcript],
            known=[None] * len(messages),
        )
        self._by_host_id(messages, stored, found)
        self._people(messages, transcript, stored, found)
        self._replies(messages, transcript, stored, found)
        self._echoes(messages, transcript, found)
        return found

    def host_id(self, said: Said) -> str | None:
        return said.id if said.id and (self._is_named or len(said.id) >= _UNIQUE_ID_LENGTH) else None

    def latest(self, until: datetime | None = None, *, people_only: bool = False) -> str | None:
        """The id of the conversation's last message, even if its words are gone."""
        # A place begins with its time, and "~" sorts behind all that can follow that.
        end = "~" if until is None else f"{max(0, to_micros(until)):017}|~"
        places = [
            member.partition("|")[2]
            for prefix in (IN + self._where, GONE + self._where)
            for member in newest_first(self._repository, self._keys, prefix, _LOOK_BACK, prefix + end)
        ]
        last = max((each for each in places if not (people_only and is_reply(each))), default=None)
        return last and id_in(last)

    def _by_host_id(self, messages: Sequence[Said], stored: dict[str, list[Sent]], found: Recognised) -> None:
        prefixes = {
            number: with_host_id(self._where, host_id)
            for number, said in enumerate(messages)
            if (host_id := self.host_id(said))
        }
        members = self._members(prefixes.values())
        for number, prefix in prefixes.items():
            ids, same = [id_in(member) for member in members[prefix]], stored[found.digests[number]]
            if match := next((each for each in same if each.id in ids), None):
                same.remove(match)
                found.known[number] = match.id
                continue
            said = messages[number]
            for record in self._repository.get(self._keys, ids):
                is_same_side = (record.role == "assistant") == (said.role == "assistant")
                if is_same_side and record.speaker in (None, said.speaker):
                    found.known[number] = record.id
                    found.edits.add(number)

    def _people(
        self,
        messages: Sequence[Said],
        transcript: Sequence[Sent],
        stored: dict[str, list[Sent]],
        found: Recognised,
    ) -> None:
        """They are matched as if there were no replies, as format 2 stored them."""
        numbers = [number for number, said in enumerate(messages) if said.role != "assistant"]
        has_moved_on = False
        if len(numbers) == 1 and (same := stored[transcript[number := numbers[0]].digest]):
            if messages[number].is_held:
                timed = [each for each in same if each.at == transcript[number].at]
                found.known[number] = found.known[number] or (timed or same)[-1].id
                return
            if messages[number].private and messages[number].content == FORGOTTEN:
                # All that is wholly private looks alike.
                return
            asks_anew = number > 0 and not stored[transcript[number - 1].digest]
            has_moved_on = self._has_moved_on(same, len(messages) == 1, asks_anew)
        ids = matched([transcript[number] for number in numbers], stored, self._is_named, has_moved_on)
        for number, each in zip(numbers, ids, strict=True):
            found.known[number] = found.known[number] or each

    def _has_moved_on(self, same: Sequence[Sent], is_alone: bool, asks_anew: bool) -> bool:
        """A host that sends each message by itself sends no old one again, so the user repeated it."""
        if asks_anew and any(each.answers for each in self._repository.get(self._keys, [same[-1].id])):
            return True
        members = newest_first(self._repository, self._keys, IN + self._where, _LOOK_BACK)
        newest = [member for member in members if not is_reply(member)][:1] + members[:is_alone]
        return any(
            not message.follows and to_micros(message.valid_from) > same[-1].at
            for message in self._repository.get(self._keys, [id_in(member) for member in newest])
        )

    def _replies(
        self,
        messages: Sequence[Said],
        transcript: Sequence[Sent],
        stored: dict[str, list[Sent]],
        found: Recognised,
    ) -> None:
        is_request_new = False
        for number, (said, sent) in enumerate(zip(messages, transcript, strict=True)):
            if said.role != "assistant":
                is_request_new = found.known[number] is None
                continue
            same = stored[sent.digest]
            if found.known[number] or is_request_new or not same:
                continue
            if len(messages) == 1:
                latest = self.latest()
                match = next((each for each in same if each.at == sent.at or each.id == latest), None)
            else:
                match = matched_reply(sent, same)
            if match:
                same.remove(match)
                found.known[number] = match.id

    def _echoes(self, messages: Sequence[Said], transcript: Sequence[Sent], found: Recognised) -> None:
        """The user may say the same anew, so words alone are not enough: what lies around them must fit."""
        new = [number for number, each in enumerate(found.known) if each is None]
        members = self._members((f"{CUT}{transcript[number].digest}|" for number in new), _MOST_ECHOES)
        people = [number for number, said in enumerate(messages) if said.role != "assistant"]
        claimed = set(found.known)
        for number in new:
            sent, said = transcript[number], messages[number]
            ids = [id_in(member) for member in members[f"{CUT}{sent.digest}|"]]
            for cut in self._repository.get(self._keys, [each for each in ids if each not in claimed]):
                if said.private or (said.at and cut.cut_at and said.at > cut.cut_at):
                    continue
                if sent.follows:
                    fits = sent.follows == cut.follows or (not cut.follows and self._has(cut, sent.follows))
                else:
                    after = transcript[number + 1 : number + 2]
                    fits = any(each > number for each in people[-1:]) or any(
                        self._has(cut, x.digest) for x in after
                    )
                if fits or sent.at == to_micros(cut.valid_from):
                    found.echoes[number] = cut.id
                    break

    def _has(self, message: MessageRecord, digest: str) -> bool:
        """Whether its conversation holds such a message too."""
        return bool(self._repository.members(self._keys, f"{SENT}{message.where}{digest}|", 1))

    def _members(self, prefixes: Iterable[str], limit: int = -1) -> dict[str, list[str]]:
        wanted = list(dict.fromkeys(prefixes))
        reads = self._repository.redis.pipeline(transaction=False)
        for prefix in wanted:
            reads.zrangebylex(self._lookup, *lex_range(prefix), 0, limit)
        return {p: [m.decode() for m in members] for p, members in zip(wanted, reads.execute(), strict=True)}


def _sent(member: str) -> Sent:
    *_, each, follows, at, record_id = member.split("|")
    return Sent(each, follows, int(at), record_id)
