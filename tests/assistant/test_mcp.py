import asyncio
import re
import shutil
import sys
from pathlib import Path

import httpx2
import pytest
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from memhouse import House


def server(user, environment, cwd=None):
    command = str(Path(sys.executable).with_name("memhouse"))
    return StdioServerParameters(command=command, args=["mcp", "--user", user], env=environment, cwd=cwd)


def test_the_sdk_client_stores_contradicts_recalls_and_forgets(running_house, house, user, tmp_path):
    # Assistants often have modules of these names in the folder that they start the server from.
    for name in ("memory", "workers", "api", "concepts", "celeryconfig"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('the assistant’s own module was imported')")

    async def converse():
        async with Client(server(user, running_house.environment(), tmp_path)) as client:

            async def call(tool, **arguments):
                result = await client.call_tool(tool, arguments)
                assert not result.is_error, result.content
                return result.content[0].text

            assert "recall" in client.instructions
            tools = (await client.list_tools()).tools
            assert [
                {"name": tool.name, "description": tool.description, "input_schema": tool.input_schema}
                for tool in tools
            ] == House.tools("anthropic")
            hints = {tool.name: tool.annotations for tool in tools}
            assert hints["recall"].read_only_hint and not hints["remember_fact"].read_only_hint
            assert hints["forget"].destructive_hint and not hints["remember_fact"].destructive_hint

            await call("remember_fact", key="city", value="Tartu")
            assert "Tartu" in await call("remember_fact", key="city", value="Ghent")
            await call("remember_fact", key="birthday", value="3 May 1990")
            rejected = await call("remember_fact", key="DOB", value="4 June 1991")
            assert "3 May 1990" in rejected and "correct_fact" in rejected

            recalled = await call("recall", query="where do I live", limit=1)
            assert "Ghent" in recalled and "Tartu" not in recalled
            await call("forget", id=re.search(r"\[(fact_\w+)\]", recalled)[1])
            assert "Ghent" not in await call("recall", query="where do I live")

            assert (await client.call_tool("recall", {})).is_error
            with pytest.raises(MCPError) as unknown:
                await client.call_tool("system_set", {})
            assert unknown.value.code == -32602

    asyncio.run(converse())
    assert house.facts.get("city") == []
    assert [fact.value for fact in house.facts.history("city")] == ["Tartu"]


def test_an_outage_is_an_error_until_the_house_is_up(running_house, user, tmp_path):
    async def converse():
        # The older handshake, which many hosts still use.
        environment = running_house.environment(MEMHOUSE_HOME=str(tmp_path))
        async with Client(server(user, environment), mode="legacy") as client:
            down = await client.call_tool("recall", {"query": "where do I live"})
            assert down.is_error and "memhouse up" in down.content[0].text
            shutil.copy(running_house.home / "house.json", tmp_path)
            assert not (await client.call_tool("recall", {"query": "where do I live"})).is_error

    asyncio.run(converse())


def test_a_bad_user_is_refused_at_the_start(running_house):
    done = running_house.cli("mcp", "--user", "x" * 600)
    assert (done.returncode, done.stdout) == (1, "") and "user" in done.stderr


def over_http(running, token, converse, query="", **options):
    async def connect():
        async with httpx2.AsyncClient(headers={"Authorization": f"Bearer {token}"}, timeout=60) as http:
            transport = streamable_http_client(f"{running.settings.api_url}/mcp{query}", http_client=http)
            async with Client(transport, **options) as client:
                return await converse(client)

    return asyncio.run(connect())


@pytest.mark.parametrize("options", [{}, {"mode": "legacy"}], ids=["current", "legacy"])
def test_over_http_the_token_says_whose_memory_it_is(running_house, house, options):
    async def converse(client):
        assert not (await client.call_tool("remember_fact", {"key": "allergy", "value": "walnuts"})).is_error
        with pytest.raises(MCPError) as unknown:
            await client.call_tool("system_set", {})
        assert unknown.value.code == -32602
        (profile,) = (await client.list_resources()).resources
        return (await client.read_resource(profile.uri)).contents[0].text

    assert "walnuts" in over_http(
        running_house, house.tokens.create().token, converse, "?agent=cook", **options
    )
    assert [(fact.value, fact.agent) for fact in house.facts.get("allergy")] == [("walnuts", "cook")]


def test_over_http_a_read_only_token_recalls_and_changes_nothing(running_house, house):
    house.facts.remember("city", "Ghent")

    async def converse(client):
        assert {tool.annotations.read_only_hint for tool in (await client.list_tools()).tools} == {True}
        assert "Ghent" in (await client.call_tool("recall", {"query": "city"})).content[0].text
        refused = await client.call_tool("remember_fact", {"key": "city", "value": "Tartu"})
        assert refused.is_error and "read-only" in refused.content[0].text

    over_http(running_house, house.tokens.create(read_only=True).token, converse)
    assert [fact.value for fact in house.facts.get("city")] == ["Ghent"]


def test_over_http_a_request_without_its_own_user_is_refused(running_house, house):
    def status(token, query="", **headers):
        url = f"{running_house.settings.api_url}/mcp{query}"
        return httpx2.post(url, json={}, headers={"Authorization": f"Bearer {token}", **headers}).status_code

    token = house.tokens.create().token
    assert status("wrong") == 401
    assert status(token, "?user=another") == status(token, Origin="https://elsewhere.example") == 403
    assert status(running_house.settings.token) == 422
