"""The named features by which the scorer weighs each candidate. None is a weight, or a raw cosine. Pure."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from memhouse.contract.common import Kind
from memory.people.references import STRANGER
from memory.prompt.candidate import SAME_OCCASION, Candidate
from memory.prompt.gathering import Evidence
from memory.prompt.request import Request
from memory.prompt.snapshot import Snapshot
from memory.prompt.timing import speaks_of, written_in
from memory.search.embedding import Vectors

Features = dict[str, ArrayLike]

# How many of the nearest candidates show what the subject is.
_LEADERS = 3


def features(request: Request, evidence: Evidence, snapshot: Snapshot) -> Features:
    """A value for each candidate, or one for all. A name's first word is its group, which `why` reports."""
    candidates = evidence.candidates
    return {
        **_of_request(request, evidence, snapshot),
        **_meaning(evidence),
        **_words(request, evidence),
        **_key(request, candidates),
        **_person(request, candidates, snapshot),
        **_period(request, candidates, snapshot),
        **_age(candidates, snapshot),
        **_sort(candidates),
    }


def matrix(found: Features, names: Sequence[str], count: int) -> Vectors:
    rows = np.empty((count, len(names)), dtype=np.float32)
    for column, name in enumerate(names):
        rows[:, column] = found[name]
    return rows


def _of_request(request: Request, evidence: Evidence, snapshot: Snapshot) -> Features:
    sort = request.intents
    return {
        "request personal": sort.personal,
        "request asks": sort.asks,
        "request past": sort.past,
        "request said": sort.said,
        "request length": math.log1p(len(request.terms)),
        "request is a key": request.is_concept,
        "request names someone": bool(request.named),
        "request names days": bool(request.periods),
        "request names days ahead": any(each.last >= snapshot.today for each in request.periods),
        "request among": math.log1p(min(evidence.words.total, 600)),
    }


def _meaning(evidence: Evidence) -> Features:
    near, candidates = evidence.nearness, evidence.candidates
    sorts = np.array([each.is_note + each.indexed.is_reply for each in candidates])
    same_sort = sorts[:, None] == sorts
    ahead = near > near[:, None]
    others = ~np.eye(len(near), dtype=bool)
    threads = np.array([each.indexed.thread or each.id for each in candidates])
    # A reply repeats its request, so it would vouch for itself.
    beside = (threads[:, None] == threads) & others & (sorts != 2)
    leaders = np.argsort(-np.where(sorts == 2, -np.inf, near))[:_LEADERS]
    times = np.array([each.indexed.last_at.timestamp() for each in candidates])
    later = times - times[:, None] > SAME_OCCASION.total_seconds()
    alike = evidence.likeness * others
    return {
        "meaning": near,
        "meaning behind the best": near.max() - near,
        "meaning behind its sort": (near * same_sort).max(axis=1) - near,
        "meaning rank": np.log1p(ahead.sum(axis=1)),
        "meaning rank in its sort": np.log1p((ahead & same_sort).sum(axis=1)),
        "meaning of its thread": (near * beside).max(axis=1),
        "meaning like the best": alike[:, leaders].max(axis=1),
        "meaning follows the best": (alike * later.T)[:, leaders].max(axis=1),
        "age followed by the best": (alike * later)[:, leaders].max(axis=1),
    }


def _words(request: Request, evidence: Evidence) -> Features:
    words = evidence.words
    rarest = max(words.rarities.values(), default=1)

    def weight(terms: frozenset[str]) -> float:
        return sum(words.rarities.get(term, 0) for term in terms) / rarest

    whole, main = weight(request.terms) or 1, weight(request.main_terms) or 1
    held = np.array([weight(each.terms & request.terms) for each in evidence.candidates])
    return {
        "words": np.minimum(held, 4),
        "words share": held / whole,
        "words share of the question": [
            weight(each.terms & request.main_terms) / main for each in evidence.candidates
        ],
        "words behind the best": (held.max() - held) / whole,
        "words rank": np.log1p((held >= held[:, None]).sum(axis=1)),
        "words of its title": [
            len(each.title_gist.terms & request.terms) / (len(each.title_gist.terms) or 1)
            for each in evidence.candidates
        ],
        "request unknown words": weight(words.unknown & request.main_terms) / main,
    }


def _key(request: Request, candidates: Sequence[Candidate]) -> Features:
    named = [
        bool(request.key) and request.key in (each.key, each.fact and each.fact.label) for each in candidates
    ]
    return {
        "key asked for": named,
        "key akin": [each.key in request.kin for each in candidates],
        "key mentioned": [each.key in request.concepts for each in candidates],
        "request has its key": any(named),
    }


def _person(request: Request, candidates: Sequence[Candidate], snapshot: Snapshot) -> Features:
    people, named = snapshot.people, request.named
    owners = [people.owner(each) for each in candidates]
    strangers = {each.removeprefix(STRANGER): each for each in named if each.startswith(STRANGER)}
    mentioned = [
        people.mentioned(each) | {handle for name, handle in strangers.items() if name in each.gist.words}
        for each in candidates
    ]
    return {
        "person named": [bool(each & named) for each in mentioned],
        "person named is its owner": [bool(each & named) for each in owners],
        "person named is introduced": [bool(people.introduced_by(each) & named) for each in candidates],
        "person named is missing": [bool(named) and not each & named for each in mentioned],
        "person other": [bool(each) and not each & named for each in mentioned],
        "person other is its owner": [bool(each) and not each & named for each in owners],
        "person at home": [bool(each & people.at_home) for each in owners],
        "age former holder": [
            bool(each) and (each <= people.former or people.has_passed_on(candidate))
            for each, candidate in zip(owners, candidates, strict=True)
        ],
    }


def _period(request: Request, candidates: Sequence[Candidate], snapshot: Snapshot) -> Features:
    periods, zone = request.periods, snapshot.zone
    spoken = np.array([speaks_of(each, periods, zone) for each in candidates])
    written = np.array([written_in(each, periods, zone) for each in candidates])
    return {
        "period spoken of": spoken,
        "period written in": written,
        "period missed": bool(periods) & ~spoken & ~written,
    }


def _age(candidates: Sequence[Candidate], snapshot: Snapshot) -> Features:
    ageing, zone, today = snapshot.ageing, snapshot.zone, snapshot.today
    return {
        "age past value": [each.id in snapshot.past_ids for each in candidates],
        "age speaks of a past value": [
            each.is_note and bool(ageing.outdated_terms(each)) for each in candidates
        ],
        "age its day is over": [bool(ageing.over_since(each)) for each in candidates],
        "sort day to come": [any(day.last >= today for day in each.days(zone)) for each in candidates],
    }


def _sort(candidates: Sequence[Candidate]) -> Features:
    said = [each.gist.intents if each.is_note and not each.indexed.is_reply else None for each in candidates]
    return {
        **{f"sort {kind}": [each.kind == kind for each in candidates] for kind in Kind},
        "sort reply": [each.indexed.is_reply for each in candidates],
        "sort answer": [bool(each.question) for each in candidates],
        "sort length": [math.log1p(min(len(each.text), 300)) for each in candidates],
        "sort lasting": [each.lasting if each else 0 for each in said],
        "sort often needed": [each.needed if each else 0 for each in said],
        "sort request": [each.requests if each else 0 for each in said],
    }
