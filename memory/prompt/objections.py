"""What can speak against a memory that has earned a place: whose it is, and when it was true. Pure."""

from functools import cache

from concepts.prose.topics import topics
from concepts.prose.words import word_set
from memhouse.contract.prompt import Reason
from memory.prompt.case import FORM, Case, Relation
from memory.prompt.timing import fit

Objection = tuple[Reason, str]

_ASKS_WHAT_WAS_SAID = word_set("ask asked asking talk talked discuss discussed chat conversation")


def objection(case: Case, related: Relation, reason: Reason) -> Objection | None:
    return (
        _says_nothing(case, related)
        or _someone_elses(case, related, reason)
        or _not_current(case, related)
        or _at_another_time(case, related)
    )


def _says_nothing(case: Case, related: Relation) -> Objection | None:
    card, message = related.card, case.message
    if card.is_message and card.memory.text.strip() == message.text.strip():
        return Reason.REPEATED, "it is this very message"
    if card.is_idle and not (message.looks_back and _ASKS_WHAT_WAS_SAID.intersection(message.words)):
        return Reason.UNRELATED, "an earlier request, which tells nothing of the user"
    return None


def _someone_elses(case: Case, related: Relation, reason: Reason) -> Objection | None:
    card, message = related.card, case.message
    if message.subject and not message.is_task:
        return (
            None
            if _is_the_subjects(case, related)
            else (Reason.SOMEONE_ELSE, "not about the one asked about")
        )
    if case.named & related.mentioned or reason == Reason.IN_PERIOD:
        return None
    touched = card.gist.topics
    if (
        "gifts" in case.evidence.topics
        and "gifts" in touched.signs | touched.cues
        and case.named
        and related.mentioned
    ):
        return Reason.SOMEONE_ELSE, "a gift for someone else"
    if (
        not related.owner
        or message.is_task
        or not message.is_personal
        or related.telling - card.title_gist.terms
    ):
        return None
    # "Who treats my cat" asks for a person, and "which school" may ask about a child.
    introduces = bool(case.people.introduced_by(card))
    if "who" in message.words or (not message.named and (introduces or card.attribute in _of_dependants())):
        return None
    return Reason.SOMEONE_ELSE, "about someone whom the message does not name"


def _is_the_subjects(case: Case, related: Relation) -> bool:
    card, subject = related.card, case.message.subject
    strangers = {handle.removeprefix("stranger:") for handle in subject}
    if subject & related.mentioned or strangers.intersection(card.gist.words):
        return True
    if not subject & case.people.at_home:
        return False
    # A child's school or a pet's vet is often stored with no name.
    if case.message.named & case.people.introduced_by(card):
        return True
    if related.mentioned:
        return False
    return card.attribute in _of_dependants() if card.fact and card.fact.matched else bool(related.telling)


@cache
def _of_dependants() -> frozenset[str]:
    return frozenset(
        key
        for topic in map(topics().named.get, ("children", "pets"))
        if topic
        for key in topic.needs | topic.helps
    )


def _not_current(case: Case, related: Relation) -> Objection | None:
    card, message = related.card, case.message
    if message.looks_back:
        return None
    if related.is_past or case.ageing.is_overtaken(card):
        return Reason.NOT_CURRENT, "it has ended or been replaced"
    if message.is_task and case.people.has_passed_on(card):
        return Reason.NOT_CURRENT, "its role has been given to another since"
    if related.owner and related.owner <= case.people.former and not related.owner & case.named:
        return Reason.NOT_CURRENT, "about someone whose role has passed to another"
    if case.ageing.over_since(card) and not (message.recalls and _holds_every_term(case, related)):
        return Reason.NOT_CURRENT, "its day has passed"
    if card.is_note and (terms := case.ageing.outdated_terms(card)) and not terms & message.terms:
        return Reason.NOT_CURRENT, "it speaks of a value that has ended since"
    return None


def _at_another_time(case: Case, related: Relation) -> Objection | None:
    card, message = related.card, case.message
    if message.is_task or not message.periods or not card.is_note or card.stands:
        return None
    if _holds_every_term(case, related) or any(
        fit(card, each, message, case.zone) for each in message.periods
    ):
        return None
    return Reason.OUTSIDE_PERIOD, "from another time than the one asked about"


def _holds_every_term(case: Case, related: Relation) -> bool:
    return bool(related.telling) and case.message.terms - FORM <= related.held
