"""What only the HTTP transport has to get right. Behaviour is tested over both: see BOTH_TRANSPORTS."""

import asyncio
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import urllib3

from memhouse import AsyncHouse, House, InvalidInput, NotFound, SetupError, Unavailable, limits, writes
from memhouse.transport.http import Api
from memhouse.transport.inbox import Inbox


@contextmanager
def losing_first_reply(api_url):
    """A proxy that passes each request on, and hangs up in place of the first reply."""
    paths = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            reply = urllib3.request("POST", api_url + self.path, body=body, headers=dict(self.headers))
            paths.append(self.path)
            if len(paths) > 1:
                self.send_response(reply.status)
                self.end_headers()
                self.wfile.write(reply.data)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{proxy.server_port}", paths
        proxy.shutdown()


@pytest.mark.parametrize("send", [House.submit, lambda house, write: house.submit_many([write])[0]])
def test_a_write_resent_after_a_lost_reply_lands_once(running_house, house, user, send):
    with losing_first_reply(running_house.settings.api_url) as (url, paths):
        remote = House(user, url=url, token=running_house.settings.token)
        assert (
            send(remote, writes.RememberFact(user=user, key="city", value="Ghent")).wait().status == "created"
        )
    assert paths[0] == paths[1]
    # In the same lane, so a second copy would have been applied by now.
    house.facts.remember("shoe size", 41)
    assert [fact.times_confirmed for fact in house.facts.get("city")] == [1]


def test_a_request_that_is_not_repeatable_is_sent_once(running_house, house, user):
    with losing_first_reply(running_house.settings.api_url) as (url, paths), pytest.raises(Unavailable):
        House(user, url=url, token=running_house.settings.token).tokens.create()
    assert len(paths) == len(house.tokens.list()) == 1


def test_naming_only_the_api_keeps_off_redis(running_house, user, monkeypatch):
    monkeypatch.setenv("MEMHOUSE_HOME", str(running_house.home))
    assert isinstance(House(user)._connection.transport, Inbox)
    monkeypatch.setenv("MEMHOUSE_API_URL", running_house.settings.api_url)
    monkeypatch.setenv("MEMHOUSE_TOKEN", running_house.settings.token)
    assert isinstance(House(user)._connection.transport, Api)
    monkeypatch.setenv("MEMHOUSE_REDIS_URL", running_house.settings.redis_url)
    assert isinstance(House(user, url=running_house.settings.api_url)._connection.transport, Api)


def test_a_batch_keeps_its_order_across_requests_and_is_checked_first(running_house, user):
    house = running_house.http_client(user, wait=False)
    large = "x" * (limits.STATE_BYTES - 10)
    values = [*[large] * 5, *range(210)]
    receipts = house.submit_many([writes.SetSystem(user=user, key="step", value=value) for value in values])
    assert house.receipt(receipts[-1].id).wait(120).status == "updated"
    assert house.system.get("step") == 209

    fine, bad = (writes.RememberFact(user=user, key="city", value=value) for value in ("Ghent", ["a", "b"]))
    with pytest.raises(InvalidInput, match="coexist"):
        house.submit_many([fine, bad])
    assert house.facts.get("city") == []
    with pytest.raises(NotFound):
        house.receipt("never-sent").poll()


def test_asyncio_and_tools_work_over_http(running_house, house, user):
    async def use():
        remote = AsyncHouse(
            user, wait=True, url=running_house.settings.api_url, token=house.tokens.create().token
        )
        async with remote.batch() as bulk:
            await bulk.discoveries.note("Gets seasick on ferries")
        await remote.call_tool("remember_fact", {"key": "city", "value": "Ghent"})
        assert (await (await remote.facts.remember("city", "Ghent")).wait()).status == "reinforced"
        return await remote.context("where do I live"), [
            each.text async for each in remote.discoveries.list()
        ]

    context, notes = asyncio.run(use())
    assert "Ghent" in context and notes == ["Gets seasick on ferries"]


@pytest.mark.parametrize(("url", "token"), [("localhost:1", "t"), ("http://127.0.0.1:1", "a\nb"), ("", "t")])
def test_a_malformed_address_or_token_is_named(url, token):
    with pytest.raises(SetupError):
        House("ada", url=url, token=token).facts.get("city")
