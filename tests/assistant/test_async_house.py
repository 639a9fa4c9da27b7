import asyncio
import inspect
import threading

import pytest

from memhouse import AsyncHouse, House, InvalidInput, Receipt, Unavailable, WaitTimeout, reads, writes
from memhouse.client.section import Section
from memhouse.client.threads import AsyncReceipt
from memhouse.transport.http import Api
from memhouse.transport.inbox import Inbox


def calls(owner, prefix=""):
    """Each public call, with the names, kinds and defaults of its parameters."""
    found = {}
    for name, member in inspect.getmembers(owner):
        if name.startswith("_"):
            continue
        if callable(member):
            parameters = inspect.signature(member).parameters.values()
            found[prefix + name] = [(p.name, p.kind, p.default) for p in parameters]
        elif isinstance(member, Section) or type(member).__name__.startswith("Async"):
            found |= calls(member, f"{name}.")
    return found


def test_it_has_every_call_that_house_has():
    assert "facts.remember" in calls(House())
    assert calls(AsyncHouse()) == calls(House())
    assert calls(AsyncReceipt) == calls(Receipt)
    assert inspect.signature(AsyncHouse) == inspect.signature(House)


def test_writes_reads_and_lists_leave_the_loop_free(running_house, user, monkeypatch):
    threads = set()

    def watch(owner, name):
        original = getattr(owner, name)

        def watched(*args, **kwargs):
            threads.add(threading.current_thread())
            return original(*args, **kwargs)

        monkeypatch.setattr(owner, name, watched)

    for owner, name in [(Api, "_send"), (Inbox, "_store"), (Inbox, "outcome"), (Inbox, "wait")]:
        watch(owner, name)

    async def use():
        house = AsyncHouse(user, settings=running_house.settings)
        receipt = await house.facts.remember("city", "Ghent")
        assert (await receipt.wait()).status == "created"
        assert await (await house.receipt(receipt.id)).poll() == await receipt.wait()
        assert (await house.recall("where do I live"))[0].text == "city: Ghent"
        assert (await house.read(reads.GetFact(user=user, key="city")))[0].value == "Ghent"
        assert "Ghent" in await house.call_tool("get_fact", {"key": "city"})

        waiting = AsyncHouse(user, wait=True, settings=running_house.settings)
        await waiting.facts.remember("city", "Lyon")
        assert [fact.value async for fact in house.facts.list()] == ["Lyon"]
        await waiting.submit_many([writes.SetSystem(user=user, key=f"{n}", value=n) for n in range(200)])
        async with waiting.batch() as batch:
            await batch.system.set("one past the first page", 200)
        assert sorted([entry.value async for entry in house.system.list()]) == list(range(201))

    asyncio.run(use())
    assert threads and threading.main_thread() not in threads


def test_many_waits_hold_up_nothing_and_can_be_cancelled(idle_settings):
    async def use():
        house = AsyncHouse("ada", settings=idle_settings)
        receipt = await house.facts.remember("city", "Ghent")
        waits = [asyncio.create_task(receipt.wait(600)) for _ in range(100)]
        with pytest.raises(WaitTimeout):
            await (await house.system.set("a", 1)).wait(0.05)
        assert all(wait.cancel() for wait in waits)

    asyncio.run(use())


def test_errors_reach_the_caller():
    async def use():
        house = AsyncHouse("ada")
        with pytest.raises(InvalidInput):
            await house.facts.remember("", "Ghent")
        with pytest.raises(Unavailable):
            await anext(house.facts.list())

    asyncio.run(use())
