"""Builds the services and the parts around them, once for each process."""

from typing import Any, Self

from memhouse.contract.admin import RunDecay
from memhouse.contract.common import Outcome, Vertical
from memhouse.contract.memories import Erase, ForgetAbout
from memhouse.contract.recall import Recall
from memhouse.contract.requests import AnswerT, Read, Write
from memhouse.local.settings import Settings
from memhouse.transport.inbox import Inbox
from memhouse.transport.redis import Client, connect, outages
from memory.base.service import Dependencies, Service
from memory.catalogue import Catalogue
from memory.core import keys
from memory.core.access.tokens import Tokens
from memory.core.format import check_store, claim_store, stored_model
from memory.core.handlers import ReadHandlers, WriteHandlers
from memory.core.repository import Repository
from memory.core.unit_of_work import UnitOfWork, UnitOfWorkRunner
from memory.dispatch import Dispatcher, answer
from memory.forgetting.service import Forgetting
from memory.intake.erasing import Eraser
from memory.intake.processor import Processor
from memory.intake.receipts import Receipts
from memory.intake.sweeper import Sweeper
from memory.learning.pipeline import Learning
from memory.memories import Memories
from memory.preview.draft import Draft, DraftRepository
from memory.preview.service import Previews
from memory.projects import Projects
from memory.prompt.service import Prompts
from memory.search.current_index import SearchAccess
from memory.search.recall import Recaller
from memory.upkeep.decay import run_now
from memory.upkeep.health import Inspector
from memory.upkeep.index_repair import IndexRepair
from memory.upkeep.redating import Redater
from memory.users import Users
from memory.verticals.contacts.service import Contacts
from memory.verticals.conversations.describing import Describer
from memory.verticals.conversations.service import Conversations
from memory.verticals.discoveries.service import Discoveries
from memory.verticals.facts.service import Facts
from memory.verticals.places.service import Places
from memory.verticals.system.service import SystemState

SERVICES: list[type[Service[Any]]] = [
    Facts,
    Places,
    Contacts,
    SystemState,
    Discoveries,
    Conversations,
]


class Services:
    """All that plans a write. A preview builds its own on a draft of the store, so this must stay cheap."""

    def __init__(
        self, redis: Client, settings: Settings, inbox: Inbox, catalogue: Catalogue, search: SearchAccess
    ) -> None:
        services: dict[Vertical, Service[Any]] = {}
        self.dependencies = dependencies = Dependencies(
            redis,
            settings,
            inbox,
            catalogue,
            search,
            services,
            self._apply_within,
            DraftRepository if isinstance(redis, Draft) else Repository,
        )
        services.update({service.model.vertical: service(dependencies) for service in SERVICES})
        self.memories = Memories(services)
        forgetting = Forgetting(dependencies)
        self.learning = learning = Learning(dependencies, forgetting)
        handlers: list[WriteHandlers] = [
            *(service.write_handlers() for service in services.values()),
            self.memories.write_handlers(),
            forgetting.write_handlers(),
            {Erase: Eraser(redis, services).step},
            learning.write_handlers(),
        ]
        followers = [*(service.follow for service in services.values()), learning.follow, forgetting.follow]
        self.dispatcher = Dispatcher(dependencies, handlers, followers, forgetting)

    def _apply_within(self, work: UnitOfWork, write: Write) -> Outcome | None:
        return self.dispatcher.apply_within(work, write)


class Backend:
    """One per process. Making it loads no model and opens no connection; `open` checks the store."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.redis = redis = connect(settings.required_redis_url())
        self.inbox = Inbox(redis)
        self.search = SearchAccess(redis, settings)
        self.catalogue = Catalogue(redis, settings)
        self.runner = UnitOfWorkRunner(redis, self.search)

        shared = (settings, self.inbox, self.catalogue, self.search)
        parts = Services(redis, *shared)
        self._dispatcher, self.learning = parts.dispatcher, parts.learning
        self.services, self.memories = parts.dependencies.services, parts.memories
        services = list(self.services.values())
        self.describer = Describer(self.services)
        self.prompts = Prompts(parts.dependencies, self.memories, self.recaller)
        self._previews = Previews(
            parts.dependencies, self.runner, lambda draft: Services(draft, *shared).dispatcher, self.answer
        )

        self.index_repair = IndexRepair(
            redis, settings, self.search, self.runner, [s.repository for s in services]
        )
        self.inspector = Inspector(redis, settings, self.search, self.index_repair, services)
        self.tokens = Tokens(redis)
        self.redater = Redater(redis, self.runner, [s.repository for s in services])
        self.sweeper = Sweeper(redis)
        handlers: list[ReadHandlers] = [
            *(service.read_handlers() for service in services),
            self.memories.read_handlers(),
            self.prompts.read_handlers(),
            self._previews.read_handlers(),
            Projects(redis, self.services).read_handlers(),
            Receipts(redis, self.inbox, self.describer.outcome).read_handlers(),
            self.tokens.read_handlers(),
            Users(redis, services, settings.flower_url).read_handlers(),
            self.learning.read_handlers(),
            self._other_reads(),
        ]
        self.reads = {read: handler for each in handlers for read, handler in each.items()}
        self.processor = Processor(redis, settings, self.runner, self.apply, self.redater.redate)

    @classmethod
    def open(cls, settings: Settings) -> Self:
        backend = cls(settings)
        with outages():
            check_store(backend.redis)
            if not stored_model(backend.redis):
                # Loaded first, so that a mistyped name is not recorded as the store's model.
                backend.search.index.embedder.embed_queries([""])
            claim_store(backend.redis, settings)
        return backend

    def warm(self) -> None:
        """Load the models now, so that no request waits for them, and make the index of a new store."""
        with outages():
            index = self.search.current()
            index.warm()
            if not self.redis.exists(keys.REINDEXING):
                self.index_repair.announce_recipe()
                index.create()
            self.tokens.prepare()
            self.catalogue.matcher().warm()
            self.prompts.warm()

    def apply(self, work: UnitOfWork, write: Write) -> Outcome | None:
        if isinstance(write, ForgetAbout) and write.dry_run:
            return self._previews.dry_run(write, work.now)
        return self._dispatcher.apply(work, write)

    def answer(self, read: Read[AnswerT]) -> AnswerT:
        return answer(self.reads, read)

    def recaller(self) -> Recaller:
        return Recaller(
            self.search.current(), self.redis, lambda: self.catalogue.matcher().table, self.memories
        )

    def _other_reads(self) -> ReadHandlers:
        return {
            Recall: lambda read: self.recaller().recall(read),
            RunDecay: lambda read: run_now(self.settings.required_redis_url(), read),
        }
