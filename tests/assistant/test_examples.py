"""Each example runs as a user runs it, with its real client library, against a scripted model."""

import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from operator import attrgetter
from pathlib import Path

import pytest

from memhouse import House
from tests.contract.release import RELEASE

EXAMPLES = Path(__file__).parents[2] / "examples"
STRICT = House.tools("openai-responses")


def versions(*names):
    """Each example as it is today, and as the last release had it where that differs."""
    paths = (folder / name for name in names for folder in (RELEASE / "examples", EXAMPLES))
    return list({path.read_bytes(): path for path in paths}.values())


def calling(tool, **arguments):
    function = {"name": tool, "arguments": json.dumps(arguments)}
    return {"content": None, "tool_calls": [{"id": f"call-{tool}", "type": "function", "function": function}]}


SCRIPT = [
    lambda last: calling("remember_fact", key="city", value="Ghent"),
    lambda last: {"content": "Welcome to Ghent."},
    lambda last: calling("recall", query=last["content"]),
    lambda last: {"content": f"Memory says: {last['content']}"},
]


class ScriptedModel(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        is_chat = self.path.endswith("/chat/completions")
        message = self.server.script[len(self.server.requests)](
            request["messages" if is_chat else "input"][-1]
        )
        self.server.requests.append(request)
        number = f"{len(self.server.requests)}"
        answer = as_completion(message) if is_chat else {"output": [as_response_item(message, number)]}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"id": number, "model": "scripted", **answer}).encode())


def as_completion(message):
    choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": "stop"}
    return {"object": "chat.completion", "created": 1, "choices": [choice]}


def as_response_item(message, number):
    for call in message.get("tool_calls", []):
        return {"type": "function_call", "id": f"fc_{number}", "call_id": call["id"], **call["function"]}
    content = [{"type": "output_text", "text": message["content"], "annotations": []}]
    return {
        "type": "message",
        "id": f"m{number}",
        "role": "assistant",
        "status": "completed",
        "content": content,
    }


@pytest.fixture
def model():
    with HTTPServer(("127.0.0.1", 0), ScriptedModel) as server:
        server.requests, server.script = [], SCRIPT
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.shutdown()


def run(example, typed, model, running_house, user):
    environment = running_house.environment(
        OPENAI_BASE_URL=f"http://127.0.0.1:{model.server_port}/v1",
        OPENAI_API_KEY="none",
        LANGSMITH_TRACING="false",
        OPENAI_AGENTS_DISABLE_TRACING="true",
        no_proxy="127.0.0.1",
    )
    done = subprocess.run(
        [sys.executable, EXAMPLES / example, "scripted", user],
        input=typed,
        env=environment,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    return done


@pytest.mark.parametrize(
    "example", versions("observe_loop.py", "langgraph_observe.py"), ids=attrgetter("stem")
)
def test_an_example_learns_in_one_chat_and_knows_in_the_next(example, model, running_house, house, user):
    model.script = [lambda last: {"content": "I live in Oslo myself."}] * 3
    run(example, "I moved to Ghent.\nThanks!\n", model, running_house, user)
    house.observe("Goodbye.", conversation="last")
    assert [(fact.value, fact.times_confirmed) for fact in house.facts.get("city")] == [("Ghent", 1)]
    assert [conversation.messages for conversation in house.conversations.list()] == [1, 4]
    run(example, "Where do I live?\n", model, running_house, user)
    assert "Ghent" in model.requests[2]["messages"][0]["content"]


@pytest.mark.parametrize("example", versions("tool_loop.py", "langgraph_agent.py"), ids=attrgetter("stem"))
def test_an_example_stores_and_recalls(example, model, running_house, house, user):
    done = run(example, "I moved to Ghent.\nWhere do I live?\n", model, running_house, user)
    assert done.stdout.startswith("Welcome to Ghent.\nMemory says:") and '"city: Ghent"' in done.stdout
    assert [fact.value for fact in house.facts.get("city")] == ["Ghent"]
    assert model.requests[0]["tools"] == House.tools()
    assert model.requests[1]["messages"][-1]["tool_call_id"] == "call-remember_fact"
    if example.name == "langgraph_agent.py":
        assert "city: Ghent" in model.requests[2]["messages"][0]["content"]


@pytest.mark.parametrize("example", ["pydantic_ai_agent.py", "openai_agents_agent.py"])
def test_an_agent_uses_the_tools_is_observed_and_knows(example, model, running_house, house, user):
    house.facts.remember("name", "Ada")
    unused = dict.fromkeys(("at", "until", "keep_both"))
    model.script = [
        lambda last: calling("remember_fact", key="city", value="Ghent", **unused),
        lambda last: {"content": "Welcome to Ghent."},
        lambda last: {"content": "You're welcome."},
    ]
    done = run(example, "I moved to Ghent.\nThanks!\n", model, running_house, user)
    assert done.stdout == "Welcome to Ghent.\nYou're welcome.\n"
    house.observe("Goodbye.", conversation="last")
    assert [(fact.value, fact.source) for fact in house.facts.get("city")] == [("Ghent", "assistant")]
    assert [conversation.messages for conversation in house.conversations.list()] == [1, 4]
    first = model.requests[0]
    if example == "openai_agents_agent.py":
        assert "Ada" in first["instructions"]
        sent = [
            {name: tool[name] for name in ours} for tool, ours in zip(first["tools"], STRICT, strict=True)
        ]
        assert sent == STRICT
    else:
        assert "Ada" in first["messages"][0]["content"]
        assert [tool["function"]["name"] for tool in first["tools"]] == [tool["name"] for tool in STRICT]
