"""Tools for facts. They read a model's call as a person would, and change nothing when in doubt."""

from datetime import UTC, datetime, timedelta
from functools import partial
from heapq import nlargest
from itertools import islice

from concepts.language.negation import Negation, negation_in
from memhouse import limits
from memhouse.contract import tools
from memhouse.contract.common import Outcome, Rule, State, Status
from memhouse.contract.concepts import ResolveKey
from memhouse.contract.discoveries import NoteDiscovery
from memhouse.contract.facts import CorrectFact, EndFact, Fact, ListFacts, RememberFact, RetractFact
from memhouse.contract.fields import Scalar
from memory.tools import endings, matching
from memory.tools.replies import fact_lines, listing, quote
from memory.tools.session import Session, ToolError
from memory.tools.times import end_of, ended_at, said_at

_REMEMBERED = {
    Status.CREATED: "Stored.",
    Status.ADDED: "Added. This key holds several values, and the others still stand.",
    Status.REINFORCED: "Already known, and now confirmed again.",
    Status.REFINED: "Refined: the stored value is now the more precise one.",
    Status.UPDATED: "Already known. Its end is changed.",
    Status.SUPERSEDED: "Stored. It superseded the earlier value, which is kept as history.",
    Status.OUTDATED: "Outdated: a different value was confirmed later, so this one is kept only as history.",
    Status.REJECTED: (
        "Rejected: this fact cannot change, and a different value is stored. Ask the user which is right. "
        "If the stored value is wrong, call correct_fact."
    ),
}
_CORRECTED = {Status.CREATED: "Stored. There was no value to correct.", Status.REINFORCED: "Already right."}
_SUSPENDS = "Stored for that time. The earlier value is current again afterwards."
_KEEP_BOTH = " If both are true, remember the earlier value again with keep_both."
_EVERY_VALUE = ("all", "everything", "*")
_MOST_SUGGESTED = 5


def get(house: Session, call: tools.GetFact) -> str:
    lines = _current(house, call.key)
    for fact in reversed(house.history(call.key)):
        if fact.suspended_until:
            lines += fact_lines("set aside for now", [fact])
        elif fact.state in (State.SUPERSEDED, State.ENDED):
            lines += fact_lines("no longer true", [fact])
    if not lines:
        return f"No fact is stored under {quote(call.key)}. It may be under another name: try recall."
    return listing("In memory", lines)


def remember(house: Session, call: tools.RememberFact) -> str:
    if isinstance(call.value, str) and not call.keep_both:
        if endings.says_nothing(call.value):
            live = house.values(call.key)
            if not all(endings.says_nothing(fact.value) for fact in live):
                raise matching.unchanged("If these values are no longer true, call end_fact", live)
        elif not call.until and (negation := negation_in(call.value)):
            return _remember_negation(house, call, negation, call.value)
    return _store(house, call, call.value)


def _remember_negation(house: Session, call: tools.RememberFact, negation: Negation, value: str) -> str:
    filed, live = house.read(ResolveKey, key=call.key), house.values(call.key)
    stopped = endings.stopped_by(negation, value, live, filed.key, filed.rule)
    if stopped is False and negation.instead:
        return _store(house, call, negation.instead)
    if stopped is False and (filed.matched or filed.how == "qualified" or filed.rule == Rule.COEXIST):
        raise _nothing_to_end(house, negation.what, live)
    if isinstance(stopped, bool):
        return _store(house, call, value)
    replies = [_end_one(house, stopped, ended_at(house, call.at, [stopped]))]
    if endings.keeps_its_words(filed.key):
        return "\n".join([*replies, _store(house, call, value)])
    if negation.instead:
        replies.append(_store(house, call, negation.instead))
    if negation.says_more:
        remark = f"{call.key.replace('_', ' ')}: {value}"
        replies.append(house.write(NoteDiscovery, _remark_noted, text=remark, at=said_at(house, call.at)))
    return "\n".join(replies)


def _remark_noted(outcome: Outcome) -> str:
    return f"The whole remark is noted as [{outcome.id}]."


def _store(house: Session, call: tools.RememberFact, value: Scalar | list[Scalar]) -> str:
    keep_both = call.keep_both
    if isinstance(value, list) and not keep_both:
        filed = house.read(ResolveKey, key=call.key)
        if filed.rule != Rule.COEXIST and filed.matched:
            raise ToolError("Nothing was stored: this key holds one value. Give one, or set keep_both.")
        keep_both = filed.rule != Rule.COEXIST
    times = {"at": said_at(house, call.at), "until": end_of(house, call.until)}
    explain = partial(_stored, house, call, value)
    return house.write(RememberFact, explain, key=call.key, value=value, keep_both=keep_both, **times)


def _stored(house: Session, call: tools.RememberFact, value: Scalar | list[Scalar], outcome: Outcome) -> str:
    _refuse_if_unclear(house, outcome)
    if outcome.status == Status.REJECTED and (call.until or not outcome.id):
        raise ToolError(f"Nothing was stored. {outcome.reason}")
    live = house.values(call.key)
    stated = [f for f in live if f.id == outcome.id or (isinstance(value, list) and f.value in value)]
    over = [] if call.keep_both or call.until else endings.contradicted(stated, live, house.facts_with)
    ended = [_end_one(house, old, said_at(house, call.at)) for old in over]
    said, lines = _REMEMBERED.get(outcome.status, outcome.status), _current(house, call.key)
    if outcome.status == Status.SUPERSEDED:
        if doses := _replaced(house, call.key, outcome, State.ENDED):
            said, lines = f"Stored. {outcome.reason}", lines + doses
        elif call.until:
            said = _SUSPENDS
        else:
            said += "" if house.read(ResolveKey, key=call.key).matched else _KEEP_BOTH
            lines += _replaced(house, call.key, outcome, State.SUPERSEDED)
    elif outcome.status != Status.REJECTED and outcome.reason:
        said = f"{said.partition(':')[0].rstrip('.')}. {outcome.reason}"
    if ended:
        said = "Stored. It contradicts an earlier value, which is ended below."
    return "\n".join([said, *([listing("In memory", lines)] if lines else []), *ended])


def end(house: Session, call: tools.EndFact) -> str:
    at = said_at(house, call.at)
    if at and at > datetime.now(UTC) + timedelta(seconds=limits.CLOCK_SKEW_SECONDS):
        raise ToolError("Nothing was changed: `at` is still to come. Use remember_fact with `until`.")
    live = house.values(call.key)
    text = "" if call.value is None else str(call.value)
    # A value that was sent and is None was a placeholder, which does not say "all of them".
    if call.value is None and "value" in call.model_fields_set and len(live) > 1:
        raise matching.unchanged('Say which value has ended, or "all"', live)
    if not live:
        raise _nothing_to_end(house, text, live)
    if call.value is None or (text.lower() in _EVERY_VALUE and not matching.fitting(text, live, "")):
        explain = partial(_ended, house, call.key, live, "")
        return house.write(EndFact, explain, key=call.key, at=ended_at(house, call.at, live))
    negation = None if matching.fitting(text, live, live[0].key) else negation_in(text)
    if fact := matching.the_one(negation.what if negation else text, live, live[0].key):
        return _end_one(house, fact, ended_at(house, call.at, [fact]))
    # The house knows that 68 °F is 20 °C, which the words do not show.
    explain = partial(_ended, house, call.key, [], text)
    return house.write(EndFact, explain, key=call.key, value=call.value, at=at)


def _end_one(house: Session, fact: Fact, at: datetime | None) -> str:
    # The wording names the person, where the call's key may give only a role that several hold.
    key = fact.wording or fact.key
    return house.write(EndFact, partial(_ended, house, key, [fact], ""), key=key, value=fact.value, at=at)


def _ended(house: Session, key: str, meant: list[Fact], asked: str, outcome: Outcome) -> str:
    _refuse_if_unclear(house, outcome)
    live = house.values(key)
    if outcome.status == Status.REJECTED:
        advice = "This fact cannot change, so it cannot end. If it is wrong, use correct_fact"
        raise matching.unchanged(advice, live)
    if outcome.status == Status.OUTDATED:
        advice = "The value began or was confirmed later than `at`. If it has ended since, omit `at`"
        raise matching.unchanged(advice, live)
    if outcome.status != Status.ENDED:
        raise _nothing_to_end(house, asked, live)
    ids = {outcome.id, *(fact.id for fact in meant)}
    ended = [fact for fact in house.history(key) if fact.id in ids]
    lines = fact_lines("ended", ended) + fact_lines("current", reversed(live))
    return f"Ended, and kept as history.\n{listing('In memory', lines)}"


def _nothing_to_end(house: Session, text: str, live: list[Fact]) -> ToolError:
    """Says what the key holds, and where else such a value is."""
    name, here = matching.own_name(text).strip(), {fact.id for fact in live}
    found = islice(house.facts_with(name), _MOST_SUGGESTED) if name else []
    elsewhere = [fact for fact in found if fact.id not in here]
    said = "Nothing was changed: this key has no such current value. To record the change, use note_discovery"
    lines = fact_lines("current", live) + fact_lines("under another key", elsewhere)
    return ToolError(listing(said, lines) if lines else f"{said}.")


def correct(house: Session, call: tools.CorrectFact) -> str:
    old = None if call.old is None else matching.in_full(call.old, house.values(call.key))
    explain = partial(_corrected, house, call.key)
    return house.write(CorrectFact, explain, key=call.key, value=call.value, old=old)


def _corrected(house: Session, key: str, outcome: Outcome) -> str:
    _refuse_if_unclear(house, outcome)
    lines = _current(house, key)
    if outcome.status == Status.NOT_FOUND and not lines:
        raise ToolError("Nothing was corrected: this key has no value. Use remember_fact, or recall.")
    if outcome.status == Status.NOT_FOUND:
        raise ToolError(listing("Nothing was corrected: `old` must be one of these values", lines))
    if outcome.status in (Status.REJECTED, Status.OUTDATED):
        raise ToolError(listing(f"Nothing was corrected. {outcome.reason}", lines))
    if outcome.status == Status.SUPERSEDED:
        lines += _replaced(house, key, outcome, State.CORRECTED)
    return f"{_CORRECTED.get(outcome.status, 'Corrected.')}\n{listing('In memory', lines)}"


def retract(house: Session, call: tools.RetractFact) -> str:
    is_past = call.value in [str(fact.value) for fact in house.history(call.key)]
    value = call.value if is_past else matching.in_full(call.value, house.values(call.key))
    return house.write(RetractFact, partial(_retracted, house, call.key), key=call.key, value=value)


def _retracted(house: Session, key: str, outcome: Outcome) -> str:
    _refuse_if_unclear(house, outcome)
    lines = _current(house, key)
    if outcome.status == Status.NOT_FOUND:
        said = "Nothing was changed: this key has no such value"
        raise ToolError(listing(said, lines) if lines else f"{said}. Try recall.")
    return f"Retracted.\n{listing('In memory', lines)}" if lines else "Retracted. The key has no value now."


def _refuse_if_unclear(house: Session, outcome: Outcome) -> None:
    """A write about one of several people stores nothing, and gives the facts that name them."""
    if outcome.status == Status.REJECTED and outcome.look_alikes:
        pages = (house.read(ListFacts, id=id) for id in outcome.look_alikes[:_MOST_SUGGESTED])
        advice = "It could be about several people. Ask the user who, and put that name in the key"
        raise matching.unchanged(advice, house.local([fact for page in pages for fact in page.items]))


def _current(house: Session, key: str) -> list[str]:
    return fact_lines("current", reversed(house.values(key)))


def _replaced(house: Session, key: str, outcome: Outcome, state: State) -> list[str]:
    past = [f for f in house.history(key) if f.superseded_by == outcome.id and f.state == state]
    # The first of those closed last: a correction also closes the rejected writes that followed the value.
    return fact_lines("replaced", nlargest(1, past, key=lambda fact: fact.valid_to or fact.valid_from))
