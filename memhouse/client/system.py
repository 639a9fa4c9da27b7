"""`house.system`."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from memhouse.client.section import Section
from memhouse.client.threads import AsyncSection, async_call, async_items, async_write
from memhouse.contract.system import DeleteSystem, GetSystem, ListSystem, SetSystem, SystemEntry
from memhouse.transport.receipt import Receipt


class System(Section):
    def set(self, key: str, value: Any, ttl: float | timedelta | None = None) -> Receipt:
        """Keep any JSON value, for `ttl` seconds if given. It is never recalled."""
        seconds = ttl.total_seconds() if isinstance(ttl, timedelta) else ttl
        return self._connection.write(SetSystem, key=key, value=value, ttl=seconds)

    def delete(self, key: str) -> Receipt:
        return self._connection.write(DeleteSystem, key=key)

    def get(self, key: str, default: Any = None) -> Any:
        entry = self._connection.read(GetSystem, key=key)
        return default if entry is None else entry.value

    def list(self, *, contains: str | None = None, order: str = "oldest") -> Iterator[SystemEntry]:
        return self._connection.every(ListSystem, contains=contains, order=order)


class AsyncSystem(AsyncSection):
    set = async_write(System.set)
    delete = async_write(System.delete)
    get = async_call(System.get)
    list = async_items(System.list)
