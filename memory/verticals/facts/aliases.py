"""Which names an operator may give a concept. An alias holds for all users. Pure functions."""

from concepts.matcher import Matcher
from concepts.spelling import split
from concepts.table import ConceptTable, TableError
from memory.people import roles
from memory.verticals.facts.wording import Reading, read_key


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
    reading, concept = (read_key(name, matcher.resolve, lambda _: False) for name in (alias, key))
    if reading.is_about_someone and not _is_of_the_same(reading, concept, key):
        return "it is about someone else, whose value would replace each user's own"
    if reading.match.past and not concept.match.past:
        return "it names a past value, which would replace each user's present one"
    return None


def _is_of_the_same(alias: Reading, concept: Reading, key: str) -> bool:
    """`dog's kibble` may be a name for `pet_food`."""
    if alias.name or not alias.role:
        return bool(alias.name and concept.name and alias.name.words == concept.name.words)
    own = filter(None, [concept.role, *(roles.role_in([word]) for word in split(key))])
    return any(role.term in roles.with_wider(alias.role.term) for role in own)
