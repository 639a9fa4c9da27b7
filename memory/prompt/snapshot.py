"""The facts, places and contacts that one caller may see, as they stand on one day."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, date, datetime, tzinfo
from functools import cached_property

from concepts.language.zones import zone_named
from memory.people.references import References
from memory.people.resolver import People
from memory.prompt.ageing import Ageing
from memory.prompt.candidate import Candidate, day_in
from memory.verticals.facts.store import FactStore


class Snapshot:
    """It serves many messages, so whatever needs a look at every memory is worked out here, once."""

    def __init__(self, memories: Sequence[Candidate], now: datetime, notes: Sequence[Candidate] = ()) -> None:
        # A project's notes, for its profile.
        self.notes = notes
        # The keys that a project has a value for. Their general values, live or past, are left out.
        self.overridden = frozenset(
            each.indexed.key
            for each in memories
            if each.indexed.project and each.indexed.key and each.holds_at(now)
        )
        memories = [
            each for each in memories if each.indexed.project or each.indexed.key not in self.overridden
        ]
        self.by_id = {each.id: each for each in memories}
        self.live = [each for each in memories if each.holds_at(now)]
        past = self.by_id.keys() - {each.id for each in self.live}
        self.past = sorted((self.by_id[id] for id in past), key=lambda each: (each.indexed.last_at, each.id))
        self.past_ids = frozenset(past)
        self.zone = _zone(self.live, now)
        self.today: date = day_in(now, self.zone)
        facts = (each.fact for each in memories if each.fact)
        people = People(FactStore.of((each for each in facts if each.person or each.role), now))
        self.people = References(people, self.live, self.past)
        self.ageing = Ageing(self.live, self.past, self.zone, self.today)

    @cached_property
    def by_key(self) -> dict[str, list[Candidate]]:
        return _grouped(self.by_id.values(), lambda each: {each.key, each.fact.label if each.fact else ""})

    @cached_property
    def by_person(self) -> dict[str, list[Candidate]]:
        return _grouped(self.by_id.values(), self.people.mentioned)

    @cached_property
    def past_by_term(self) -> dict[str, list[Candidate]]:
        """Past values have no search entry."""
        return _grouped(self.past, lambda each: each.terms)

    @cached_property
    def dated(self) -> list[Candidate]:
        """The live facts that speak of days."""
        facts = (each for each in self.live if each.fact)
        return [each for each in facts if each.days(self.zone) or each.weekdays or each.until]


def _grouped(
    memories: Iterable[Candidate], names: Callable[[Candidate], Iterable[str]]
) -> dict[str, list[Candidate]]:
    found = defaultdict(list)
    for each in memories:
        for name in filter(None, names(each)):
            found[name].append(each)
    return dict(found)


def _zone(live: Sequence[Candidate], now: datetime) -> tzinfo:
    """The offset that the caller gave with `now`, else the user's stated zone, else UTC."""
    if now.tzinfo and now.utcoffset():
        return now.tzinfo
    stated = (zone_named(each.value) for each in live if each.fact and each.fact.label == "timezone")
    return next(stated, None) or UTC
