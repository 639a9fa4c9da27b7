"""The list of a user's projects. It is read off the lookups, so it cannot drift from the records."""

from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import unquote

from memhouse.contract.common import Vertical
from memhouse.contract.projects import ListProjects, Project
from memhouse.contract.registry import VERTICALS
from memhouse.transport.redis import Client
from memory.base.service import Service
from memory.core.handlers import ReadHandlers
from memory.core.keys import UserKeys
from memory.core.record import PROJECTS, of_project
from memory.core.repository import lex_range


class Projects:
    def __init__(self, redis: Client, services: Mapping[Vertical, Service[Any]]) -> None:
        self._redis = redis
        self._repositories = [
            each.repository for name, each in services.items() if VERTICALS[name].by_project
        ]

    def read_handlers(self) -> ReadHandlers:
        return {ListProjects: self.listed}

    def listed(self, read: ListProjects) -> list[Project]:
        keys = UserKeys.of(read.user)
        found = {name for each in self._repositories for name in self._names(keys.lookup(each.vertical))}
        names = sorted(name for name in found if read.project in (None, name))
        pipe = self._redis.pipeline(transaction=False)
        for name in names:
            for repository in self._repositories:
                repository.queue_count(pipe, keys, of_project(name, live=True))
        counts = iter(pipe.execute())
        return [
            Project(name=name, counts={str(each.vertical): next(counts) for each in self._repositories})
            for name in names
        ]

    def _names(self, lookup: str) -> Iterator[str]:
        """It jumps from one project to the next, so its time does not grow with their sizes."""
        start, end = lex_range(PROJECTS)
        while members := self._redis.zrangebylex(lookup, start, end, 0, 1):
            yield (name := unquote(members[0].decode().split("|")[1]))
            start = lex_range(of_project(name))[1]
