"""Each example runs as a user runs it, with its real client library, against a scripted model."""

import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from memhouse import House

EXAMPLES = Path(__file__).parents[2] / "examples"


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
        message = {
            "role": "assistant",
            **self.server.script[len(self.server.requests)](request["messages"][-1]),
        }
        self.server.requests.append(request)
        choice = {"index": 0, "message": message, "finish_reason": "stop"}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"id": f"{len(self.server.requests)}", "choices": [choice]}).encode())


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


@pytest.mark.parametrize("example", ["observe_loop.py", "langgraph_observe.py"])
def test_an_example_learns_in_one_chat_and_knows_in_the_next(example, model, running_house, house, user):
    model.script = [lambda last: {"content": "I live in Oslo myself."}] * 3
    run(example, "I moved to Ghent.\nThanks!\n", model, running_house, user)
    house.observe("Goodbye.", conversation="last")
    assert [(fact.value, fact.times_confirmed) for fact in house.facts.get("city")] == [("Ghent", 1)]
    assert [conversation.messages for conversation in house.conversations.list()] == [1, 4]
    run(example, "Where do I live?\n", model, running_house, user)
    assert "Ghent" in model.requests[2]["messages"][0]["content"]


@pytest.mark.parametrize("example", ["tool_loop.py", "langgraph_agent.py"])
def test_an_example_stores_and_recalls(example, model, running_house, house, user):
    done = run(example, "I moved to Ghent.\nWhere do I live?\n", model, running_house, user)
    assert done.stdout.startswith("Welcome to Ghent.\nMemory says:") and '"city: Ghent"' in done.stdout
    assert [fact.value for fact in house.facts.get("city")] == ["Ghent"]
    assert model.requests[0]["tools"] == House.tools()
    assert model.requests[1]["messages"][-1]["tool_call_id"] == "call-remember_fact"
    if example == "langgraph_agent.py":
        assert "city: Ghent" in model.requests[2]["messages"][0]["content"]
