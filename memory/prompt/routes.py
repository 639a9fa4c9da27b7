"""The ways in which a memory can earn its place in a prompt. Each scores it by itself. Pure.

The weights were set by hand, on the lives in benchmarks/data/lives.
"""

from collections.abc import Iterator

from concepts.prose.topics import Topic
from memhouse.contract.prompt import Reason
from memhouse.results import Kind
from memory.prompt.case import Case, Relation
from memory.prompt.timing import fit

# The score that a memory needs.
BAR = 0.5

_PLACES_KEYS = {"home": "address", "work": "work_address"}

Claim = tuple[float, Reason, str]


def claims(case: Case, related: Relation) -> Iterator[Claim]:
    yield from _by_key(case, related)
    yield from _by_likeness(case, related)
    if case.message.is_task or "nearby" in case.asked_topics:
        yield from _for_the_task(case, related)
    if not case.named.isdisjoint(related.mentioned):
        yield _of_people(case, related)
    yield from _in_period(case, related)


def _by_key(case: Case, related: Relation) -> Iterator[Claim]:
    card = related.card
    if card.fact and (case.message.is_personal or not case.message.is_english):
        if card.fact.label in case.keys or card.attribute in case.keys:
            yield 2.0, Reason.ASKED_FOR, "the message names its key"
        elif card.fact.label in case.kin:
            yield 1.5, Reason.ASKED_FOR, "the message names a key like its own"
    elif card.kind == Kind.PLACE and _PLACES_KEYS.get(card.place_name) in case.keys | case.kin:
        yield 1.5, Reason.ASKED_FOR, "the message asks for this address"


def _by_likeness(case: Case, related: Relation) -> Iterator[Claim]:
    message, card = case.message, related.card
    is_concept = card.attribute in message.concepts and (
        related.share > 0.6 or related.held == related.telling
    )
    if not (message.terms or message.needs_background or is_concept) and (message.periods or message.named):
        return
    closeness = related.cosine + 0.35 * related.share**1.5 - case.cosine_bar
    closeness += (0.3 if message.needs_background else 0.1) * related.share_aside
    shares_a_name = message.is_english and not message.proper_names.isdisjoint(card.terms)
    closeness += 0.12 * shares_a_name
    if not message.is_personal:
        closeness -= 0.05 if related.share >= (0.6 if message.is_english else 0.5) else 0.15
    elif message.recalls:
        closeness += _as_an_answer(case, related, is_concept)
    elif card.is_note and not card.stands:
        closeness -= 0.05
    if not message.terms and not message.aside:
        closeness -= 0.2 * (not message.asks[-1].asks)
    yield BAR + 2 * closeness, Reason.ASKED_FOR, "close to the message in words or meaning"


def _as_an_answer(case: Case, related: Relation, is_concept: bool) -> float:
    """What speaks for or against a memory as the answer to a question about the user, in cosines."""
    message, card = case.message, related.card
    is_named = not message.named.isdisjoint(related.mentioned)
    bearing = max((each for topic, each in related.bearings if topic.name in case.asked_topics), default=0)
    gain = 0.1 * is_named + 0.15 * is_concept + 0.05 * bool(related.telling)
    if related.is_past and (is_concept or bearing or related.telling or is_named):
        gain += 0.25 if message.asks_formerly else 0.15
    if is_concept or related.share == 1:
        return gain + 0.1
    if related.held and not related.telling:
        is_vouched_for = is_named or related.share_aside
        return gain - 0.25 + (0.15 if is_vouched_for else -0.1 * message.names_one_thing)
    if message.names_one_thing and message.terms and not related.telling:
        # Whatever has a date looks like an answer to "when".
        return gain - (0.12 if card.days(case.zone) else 0.06)
    is_another_concept = card.fact is not None and card.fact.matched
    if case.is_exact and (is_another_concept or not related.telling):
        return gain - 0.12 + (0.2 * bearing + 0.3 * related.topical) * (not is_another_concept)
    return gain + 0.22 * bearing + 0.3 * related.topical + 0.03


def _for_the_task(case: Case, related: Relation) -> Iterator[Claim]:
    message, card, people = case.message, related.card, case.people
    is_wish = card.is_note and card.stands
    reason = Reason.PREFERENCE if is_wish else Reason.TOPIC
    if is_wish and message.is_personal:
        yield (
            BAR + 2 * (related.cosine - 0.24) + related.topical / 2,
            reason,
            "a preference close to the request",
        )
    if not case.topics:
        return
    is_anothers = bool(related.owner) and case.named.isdisjoint(related.owner)
    if message.is_personal and not is_anothers:
        near = related.cosine + related.topical
        yield (
            near + (0.1 if card.fact else 0.05 if card.stands else -0.05),
            reason,
            "close to the message's topic",
        )
    for topic in case.topics:
        if not case.reached[topic.name].isdisjoint(people.introduced_by(card)):
            score = 0.8 * case.evidence.topics[topic.name] + related.cosine
            yield score, Reason.TOPIC, f"someone to reach about {_spoken(topic)}"
    for topic, bearing in related.bearings:
        needed = bearing * case.evidence.topics[topic.name]
        needed *= _share_of_others(case, related, topic) if is_anothers else 1
        if not message.is_personal:
            needed *= 0.7 if bearing > 0.75 else 0
        score = (
            needed * (0.75 if card.is_message else 0.6 if card.is_note else 1)
            + 0.8 * related.cosine
            + 0.5 * related.topical
        )
        if needed:
            yield score + 0.5 * related.cosine * is_wish, reason, f"bears on {_spoken(topic)}"


def _spoken(topic: Topic) -> str:
    return topic.name.replace("_", " ")


def _share_of_others(case: Case, related: Relation, topic: Topic) -> float:
    """How much a fact counts that is about someone whom the message does not name."""
    if related.card.kind == Kind.CONTACT:
        return 0.7
    if not topic.shared:
        return 0.0
    return (
        0.95 if related.owner & case.people.at_home else 0.5 if related.owner & case.people.relatives else 0.0
    )


def _of_people(case: Case, related: Relation) -> Claim:
    message, card = case.message, related.card
    weight = 1 if message.named & related.mentioned else 0.85 if message.is_task else 0.5
    is_open = not message.terms and not message.periods
    if case.named & case.people.introduced_by(card):
        score = 1.1
    elif message.is_task or is_open:
        is_vital = card.stands or bool(card.gist.topics.signs)
        score = (
            (0.35 if card.is_note else 0.55) + 0.2 * is_vital + 0.2 * is_open + 0.25 * bool(related.bearings)
        )
    elif card.is_note:
        score = 0.42 if message.looks_back else 0.2
    else:
        score = 0.25
    return weight * score + 0.8 * related.cosine, Reason.PERSON, "about someone whom the message names"


def _in_period(case: Case, related: Relation) -> Iterator[Claim]:
    message = case.message
    if related.is_past and not message.terms:
        return
    for period in message.periods:
        if not (sureness := fit(related.card, period, message, case.zone)):
            continue
        if message.recalls:
            is_wanted = not message.terms or related.held or related.bearings
            weight = 1.2 if is_wanted else 0.8 if message.is_personal or period.last >= message.today else 0
        else:
            is_soon = period.last >= message.today and (period.last - period.first).days < 7
            weight = 0.55 if is_soon and message.is_personal else 0
            weight += 0.4 * ("scheduling" in case.asked_topics and period.last >= message.today)
        yield weight * sureness + 0.5 * related.cosine, Reason.IN_PERIOD, f"falls in {period.words!r}"
