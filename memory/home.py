"""Wires the verticals and the services around them, and routes each request to its handler."""

from collections.abc import Callable, Sequence
from typing import Any, Self

from memhouse import keys, reads, writes
from memhouse.connection import connect, outages
from memhouse.inbox import Inbox
from memhouse.keys import UserKeys
from memhouse.results import Outcome, Overview, Progress, Vertical
from memhouse.settings import Settings
from memory.base.record import Record
from memory.base.service import Service
from memory.base.users import user_ids
from memory.base.work import Work, Workshop
from memory.contacts.service import Contacts
from memory.discoveries import Discoveries
from memory.facts.curation import Curation
from memory.facts.service import Facts
from memory.fan_out import FanOut
from memory.intake.erasing import Eraser
from memory.intake.failed import FailedWrites
from memory.intake.processor import Processor
from memory.intake.sweeper import Sweeper
from memory.places import Places
from memory.search_access import SearchAccess
from memory.store import check_store, claim_store, stored_model
from memory.system import SystemState
from memory.upkeep.decay import run_now
from memory.upkeep.entries import Entries
from memory.upkeep.health import Inspector


class Home:
    """One per process. Making it loads no model and opens no connection; `open` checks the store."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.redis = redis = connect(settings.required_redis_url())
        self.inbox = Inbox(redis)
        self.search = SearchAccess(redis, settings)
        self.workshop = Workshop(redis, self.search)

        self.facts = Facts(redis, settings)
        self.places = Places(redis, settings)
        self.contacts = Contacts(redis, settings)
        self.system = SystemState(redis, settings)
        self.discoveries = Discoveries(redis, settings)
        services: Sequence[Service[Any]] = (
            self.facts,
            self.places,
            self.contacts,
            self.system,
            self.discoveries,
        )
        self.services = {service.shelf.vertical: service for service in services}

        self.curation = Curation(self.facts, self.inbox)
        self.entries = Entries(redis, settings, self.search, self.workshop, [s.shelf for s in services])
        self.inspector = Inspector(redis, settings, self.search, self.entries, self.facts.catalogue)
        self.processor = Processor(redis, settings, self.workshop, self.apply)
        self.sweeper = Sweeper(redis)

        fan_out = FanOut(self.services, self.facts, self.search)
        self._writes: dict[type[writes.Write], Callable[[Work, Any], Outcome | None]] = {
            **{write: handler for service in services for write, handler in service.write_handlers().items()},
            **fan_out.write_handlers(),
            writes.Erase: Eraser(redis, services).step,
        }
        self.reads: dict[type[reads.Read[Any]], Callable[[Any], Any]] = {
            **{read: handler for service in services for read, handler in service.read_handlers().items()},
            **fan_out.read_handlers(),
            **self.curation.read_handlers(),
            **FailedWrites(redis, self.inbox).read_handlers(),
            reads.GetReceipt: self._progress,
            reads.RunDecay: lambda read: run_now(redis, read),
            reads.GetOverview: lambda _: Overview(users=user_ids(redis), flower_url=settings.flower_url),
        }

    @classmethod
    def open(cls, settings: Settings) -> Self:
        home = cls(settings)
        with outages():
            check_store(home.redis)
            if not stored_model(home.redis):
                # Loaded first, so that a mistyped name is not recorded as the store's model.
                home.search.index.embedder.embed_queries([""])
            claim_store(home.redis, settings)
        return home

    def warm(self) -> None:
        """Load the models now, so that no request waits for them, and make the index of a new store."""
        with outages():
            index = self.search.current()
            index.warm()
            if not self.redis.exists(keys.REINDEXING):
                index.create()
            self.facts.catalogue.matcher().warm()

    def apply(self, work: Work, write: writes.Write) -> Outcome | None:
        lane = write.lane()
        if lane in self.services and self.services[Vertical(lane)].catch_up(work):
            return None
        return self._writes[type(write)](work, write)

    def answer(self, read: reads.Read[reads.AnswerT]) -> reads.AnswerT:
        with outages():
            answer = self.reads[type(read)](read)
        validated: reads.AnswerT = read.answer_adapter().validate_python(_shown(answer))
        return validated

    def _progress(self, read: reads.GetReceipt) -> Progress:
        return Progress(
            receipt=read.receipt, outcome=self.inbox.wait(UserKeys.of(read.user), read.receipt, read.wait)
        )


def _shown(answer: object) -> object:
    if isinstance(answer, Record):
        return answer.shown()
    if isinstance(answer, list):
        return [_shown(item) for item in answer]
    if isinstance(answer, dict):
        return {name: _shown(value) for name, value in answer.items()}
    return answer
