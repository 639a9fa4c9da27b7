"""A user's facts, places and contacts, kept in this process for as long as none of them changes.

Every message is held against all of them, and reading them anew would cost more than a recall.
"""

import threading
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, tzinfo
from functools import cached_property
from itertools import islice
from typing import Any

from memhouse.contract.zones import zone_named
from memhouse.results import Kind, State, Vertical
from memhouse.transport.redis import Client
from memory.base.service import Service
from memory.prompt.cards import Card
from memory.storage.keys import UserKeys
from memory.storage.record import EVERY
from memory.storage.unit_of_work import REVISION

# Past this many places or contacts, the rest are found by search alone.
_MOST_SHELVED = {Vertical.FACTS: None, Vertical.PLACES: 500, Vertical.CONTACTS: 500}
SHELVED = tuple(_MOST_SHELVED)
_MOST_CARDS_KEPT = 20_000
_ONCE_TRUE = (State.LIVE, State.SUPERSEDED, State.ENDED)


@dataclass(frozen=True)
class _Shelf:
    revision: bytes | None
    cards: list[Card]
    is_whole: bool


@dataclass
class Shelved:
    """`cards` holds past values too. `unfinished` names the kinds of which it holds only a part."""

    cards: list[Card] = field(default_factory=list)
    unfinished: list[Kind] = field(default_factory=list)


class Shelves:
    def __init__(self, redis: Client, services: Mapping[Vertical, Service[Any]]) -> None:
        self._redis = redis
        self._services = services
        self._kept: OrderedDict[tuple[str, Vertical], _Shelf] = OrderedDict()
        self._size = 0
        self._lock = threading.Lock()

    def of(self, keys: UserKeys) -> Shelved:
        # Read before the records, so that a write in between makes the shelf look old and never new.
        pipe = self._redis.pipeline(transaction=False)
        for vertical in SHELVED:
            pipe.hget(keys.notes(vertical), REVISION)
            pipe.exists(keys.lookup(vertical))
        replies = pipe.execute()
        shelved = Shelved()
        for vertical, revision, has_records in zip(SHELVED, replies[::2], replies[1::2], strict=True):
            shelf = self._kept.get((keys.owner, vertical))
            if not (shelf and revision and shelf.revision == revision):
                shelf = self._read(keys, vertical, revision) if has_records else _Shelf(None, [], True)
            self._keep(keys.owner, vertical, shelf)
            shelved.cards += shelf.cards
            shelved.unfinished += [] if shelf.is_whole else [shelf.cards[0].kind]
        return shelved

    def _read(self, keys: UserKeys, vertical: Vertical, revision: bytes | None) -> _Shelf:
        most = _MOST_SHELVED[vertical]
        repository = self._services[vertical].repository
        # Facts are read at one instant, or a value that is being replaced could be missed.
        found = repository.scan(keys, EVERY) if most else repository.find(keys, EVERY)
        cards = [Card(record) for record in islice((r for r in found if r.state in _ONCE_TRUE), most)]
        return _Shelf(revision, cards, len(cards) != most)

    def _keep(self, owner: str, vertical: Vertical, shelf: _Shelf) -> None:
        with self._lock:
            if old := self._kept.pop((owner, vertical), None):
                self._size -= len(old.cards)
            if shelf.revision and shelf.cards:
                self._kept[owner, vertical] = shelf
                self._size += len(shelf.cards)
            while self._size > _MOST_CARDS_KEPT and len(self._kept) > len(_MOST_SHELVED):
                self._size -= len(self._kept.popitem(last=False)[1].cards)


class Standing:
    """The shelved memories that one caller may see, as they stand at one moment."""

    def __init__(self, cards: Sequence[Card], now: datetime) -> None:
        self.now = now
        self.live: list[Card] = []
        self.past: list[Card] = []
        for card in cards:
            (self.live if card.holds_at(now) else self.past).append(card)

    @cached_property
    def zone(self) -> tzinfo:
        """The offset that the caller gave with `now`, else the user's stated zone, else UTC."""
        if self.now.tzinfo and self.now.utcoffset():
            return self.now.tzinfo
        stated = (zone_named(card.value) for card in self.live if card.fact and card.fact.label == "timezone")
        return next(stated, None) or UTC
