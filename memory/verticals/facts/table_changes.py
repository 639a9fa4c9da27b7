"""Whether a change to the concept table is allowed, and what it does to stored facts. Pure functions."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime

from concepts.language import roles
from concepts.matcher import Matcher
from concepts.spelling import split
from concepts.table import ConceptTable, TableError
from memhouse.contract.common import State
from memhouse.contract.concepts import LosingValue, Move
from memory.people.fact_keys import ParsedKey, Resolve, parse_key
from memory.verticals.facts.record import FactRecord
from memory.verticals.facts.refiling import refile

# A list that loses to one value would otherwise be named once for each of its values.
_MOST_KEPT_NAMED = 5


def check_new_aliases(old: Matcher, table: ConceptTable) -> None:
    """Refuse one by which someone else's value, or a past one, would replace the user's own."""
    for key, concept in table.concepts.items():
        known = old.table.concepts.get(key)
        for alias in sorted(set(concept.aliases).difference(known.aliases if known else ())):
            if problem := _problem(old, alias, key):
                raise TableError(f"{alias!r} cannot be a name for {key!r}: {problem}")


def _problem(matcher: Matcher, alias: str, key: str) -> str | None:
    if matcher.resolve(alias).full_key == matcher.resolve(key).full_key:
        return None
    parsed, concept = (parse_key(name, matcher.resolve) for name in (alias, key))
    if parsed.is_about_someone and not _is_of_the_same(parsed, concept, key):
        return "it is about someone else, whose value would replace each user's own"
    if parsed.match.past and not concept.match.past:
        return "it names a past value, which would replace each user's present one"
    return None


def _is_of_the_same(alias: ParsedKey, concept: ParsedKey, key: str) -> bool:
    """`dog's kibble` may be a name for `pet_food`."""
    if alias.name or not alias.role:
        return bool(alias.name and concept.name and alias.name.words == concept.name.words)
    own = filter(None, [concept.role, *(roles.role_in([word]) for word in split(key))])
    return any(role.term in roles.with_wider(alias.role.term) for role in own)


def moves(user: str, records: Sequence[FactRecord], resolve: Resolve, now: datetime) -> Iterator[Move]:
    """For one project's facts. A value that loses where it is counts with the key that displaces it."""
    store, labels = refile(records, resolve, now)
    kept, moving, losing = defaultdict(list), defaultdict(list), defaultdict(list)
    for record in store.everything():
        if record.is_live:
            kept[record.label].append(record.value)
    for record in records:
        if labels[record.id] != record.label:
            moving[record.label, labels[record.id]].append(record)
    arrives_from = {new: old for (old, new), moved in sorted(moving.items()) if any(r.is_live for r in moved)}
    for record in records:
        closed = store.get(record.id)
        if record.is_live and closed and not closed.is_live and not closed.has_expired:
            key = closed.label
            old_key = record.label if record.label != key else arrives_from.get(key, key)
            loser = LosingValue(value=record.value, state=closed.state, kept=kept[key][:_MOST_KEPT_NAMED])
            losing[old_key, key].append(loser)
    for pair in sorted({*moving, *losing}):
        live = [record for record in moving[pair] if record.is_live]
        rejected = sum(loser.state == State.REJECTED for loser in losing[pair])
        yield Move(
            user=user,
            old_key=pair[0],
            new_key=pair[1],
            count=len(live),
            past=len(moving[pair]) - len(live),
            merged=sum(store.get(record.id) is None for record in live),
            superseded=len(losing[pair]) - rejected,
            rejected=rejected,
            losing=losing[pair],
        )
