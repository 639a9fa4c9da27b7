import asyncio
import re
import shutil
import sys
from pathlib import Path

from mcp import Client, StdioServerParameters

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
            assert (await client.call_tool("system_set", {})).is_error

    asyncio.run(converse())
    assert house.facts.get("city") == house.facts.history("city") == []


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
