"""Says in everyday words what became of each memory that was weighed for a message.

The scorer's choice is explained by asking what it would have been without some features.
"""

from collections.abc import Iterator, Sequence

from concepts.language.words import written_words
from memhouse.contract.prompt import Considered, Context, Explanation, Period, Reason
from memory.people.references import ROLE
from memory.prompt.candidate import Candidate
from memory.prompt.choosing import Choice, Why
from memory.prompt.presenting import shown
from memory.prompt.profile import Profile
from memory.prompt.request import Request
from memory.prompt.scorer import scorer
from memory.prompt.snapshot import Snapshot
from memory.search.terms import query_terms

_FOR = {
    "key": (Reason.ASKED_FOR, "the message asks for it by name"),
    "person": (Reason.PERSON, "it is about someone whom the message names"),
    "period": (Reason.IN_PERIOD, "it belongs to the days that the message names"),
}
_AGAINST = {
    "person": (Reason.SOMEONE_ELSE, "it is about someone else"),
    "period": (Reason.OUTSIDE_PERIOD, "it is from other days than the message names"),
    "age": (Reason.NOT_CURRENT, "something later has overtaken it"),
}
# A group is the reason if the score would be this many times lower without it.
_DECISIVE = 2
# A memory lost to a better one if, with no such rival, it would have had this score.
_LIKELY = 0.1
_MOST_WORDS = 4


def explanation(
    request: Request, snapshot: Snapshot, choices: Sequence[Choice], profile: Profile, context: Context
) -> Explanation:
    roles = sorted(each.removeprefix(ROLE) for each in request.named if each.startswith(ROLE))
    return Explanation(
        **vars(context),
        prompt="\n\n".join(filter(None, (profile.context.text, context.text))),
        profile=profile.context,
        searched_for=[request.focus] if request.focus else [],
        read_in_part=request.is_partial,
        topics=sorted(each.replace("_", " ") for each in request.concepts),
        people=snapshot.people.names(request.named) + roles,
        periods=[Period(first=each.first, last=each.last) for each in request.periods],
        time_zone=str(snapshot.zone),
        memories=sorted(
            _considered(request, snapshot, choices, profile, context),
            key=lambda each: (0, 0) if each.brought else (1 if each.in_profile else 2, -each.score),
        ),
    )


def _considered(
    request: Request, snapshot: Snapshot, choices: Sequence[Choice], profile: Profile, context: Context
) -> Iterator[Considered]:
    # A long memory may have been weighed in several pieces. The one that did best speaks for it.
    best: dict[str, Choice] = {}
    for choice in sorted(choices, key=lambda each: not each.wanted):
        best.setdefault(choice.candidate.id, choice)
    for memory in profile.memories:
        best.setdefault(memory.id, Choice(memory, 0, wanted=False))
    brought, given, listed = set(context.ids), set(profile.context.ids), {x.id for x in profile.memories}
    for id, choice in best.items():
        if id in brought:
            why = choice.rule or _why_brought(choice, request, snapshot)
        elif id in given and choice.wanted:
            why = Reason.NO_ROOM, "the profile has it, and there was no room to say it again"
        elif id in given:
            why = Reason.IN_PROFILE, "it is in the profile, which goes with every message"
        elif choice.wanted:
            why = Reason.NO_ROOM, "it bears on the message, but there was no room left for it"
        elif id in listed:
            why = Reason.NO_ROOM, "it belongs in the profile, which had no room left for it"
        else:
            why = choice.rule or _why_left_out(choice)
        yield Considered(
            **vars(shown(choice.candidate, snapshot)),
            brought=id in brought,
            in_profile=id in given,
            reason=why[0],
            detail=why[1],
            score=round(choice.score, 3),
        )


def _why_left_out(choice: Choice) -> Why:
    without = {group: scorer().without(group, choice.features) for group in _AGAINST}
    group = max(without, key=without.__getitem__)
    if without[group] >= max(choice.bar, _DECISIVE * choice.score):
        return _AGAINST[group]
    if choice.score >= choice.bar or scorer().unrivalled(choice.features) >= max(choice.bar, _LIKELY):
        return Reason.OUTRANKED, "another memory fits the message much better"
    return Reason.UNRELATED, "it has too little to do with the message"


def _why_brought(choice: Choice, request: Request, snapshot: Snapshot) -> Why:
    candidate = choice.candidate
    if candidate.id in snapshot.past_ids:
        return Reason.HISTORY, "it was true once, and the message is about the past"
    without = {group: scorer().without(group, choice.features) for group in _FOR}
    group = min(without, key=without.__getitem__)
    if without[group] * _DECISIVE < choice.score:
        return _FOR[group]
    shared = _shared_words(request, candidate)
    if request.intents.asks > 0.5:
        return Reason.ASKED_FOR, f"it may answer the question{shared}"
    if candidate.is_note and candidate.gist.intents.lasting > 0.5:
        return Reason.PREFERENCE, f"it states a taste or a limit that bears on the message{shared}"
    return Reason.TOPIC, f"it bears on the message{shared}"


def _shared_words(request: Request, candidate: Candidate) -> str:
    words = [
        each.lower()
        for each in written_words(request.focus)
        if candidate.terms.intersection(query_terms(each))
    ]
    return f", and has the same words: {', '.join([*dict.fromkeys(words)][:_MOST_WORDS])}" if words else ""
