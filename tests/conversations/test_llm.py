"""The LLM extractor, through the official client, against a scripted server."""

import json
import threading
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from memhouse import Settings, SetupError, Vertical, reads
from memory.learning.choice import chosen_extractor
from memory.storage.keys import UserKeys

HANG = object()


def memories(*rows):
    names = ("quote", "type", "key", "value", "until")
    return json.dumps({"memories": [dict(zip(names, row, strict=False)) for row in rows]})


TARTU = memories(("i live in  tartu.", "fact", "city", "Tartu"))


class Scripted(BaseHTTPRequestHandler):
    """Each step is a completion, a status, a raw body or HANG. The last one repeats."""

    def do_POST(self):
        server = self.server
        server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        server.keys.append(self.headers["Authorization"])
        step = server.script.pop(0) if len(server.script) > 1 else server.script[0]
        if step is HANG:
            server.released.wait(60)
            return
        body = (
            {"choices": [{"message": {"role": "assistant", "content": step}}]}
            if isinstance(step, str)
            else {}
        )
        self.send_response(step if isinstance(step, int) else 200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(step if isinstance(step, bytes) else json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def llm(bench, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "not for this server")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Scripted) as server:
        server.requests, server.keys, server.released = [], [], threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/v1"
        server.settings = Settings(llm_url=url, llm_model="scripted", llm_seconds=20, retry_seconds=0)
        extraction = bench.backend.services[Vertical.CONVERSATIONS].extraction
        server.use = lambda settings: monkeypatch.setitem(
            vars(extraction), "extractor", chosen_extractor(settings)
        )
        server.use(server.settings)
        yield server
        server.released.set()
        server.shutdown()


def test_what_the_message_bears_out_is_learned_and_the_rest_dropped(talk, llm):
    talk.remember("sport", "squash")
    text = (
        "I gave up squash. I’m in Cork until 2099. Maren is on m@example.org, and the gym is at 1 Mill Lane."
    )
    reply = memories(
        ("I gave up squash", "ended", "sport", "squash"),
        ("I'm in Cork until 2099", "fact", "city", "Cork", "2099-01-01"),
        ("Maren is on m@example.org", "contact", "Maren", "m@example.org"),
        ("the gym is at 1 Mill Lane", "place", "gym", "1 Mill Lane"),
        ("I am a pilot", "fact", "occupation", "pilot"),
        ("I gave up squash", "fact", "occupation", "pilot"),
        ("Cork", "fact", " ", "Cork"),
    )
    llm.script = [f"<think>{{hm}}</think>```json\n{reply}\n```"]
    chat = [{"role": "assistant", "content": "Hello from the assistant"}, {"role": "user", "content": text}]
    learned = [(item.status, item.kind, item.value) for item in talk.observe(chat).learned]
    assert learned == [
        *(("ended", "fact", "squash"), ("created", "fact", "Cork")),
        *(("created", "contact", "m@example.org"), ("created", "place", "1 Mill Lane")),
    ]
    assert talk.read(reads.GetFact, key="city")[0].until.year == 2099
    (request,) = llm.requests
    assert "Hello from" not in json.dumps(request) and llm.keys == ["Bearer none"]
    assert json.loads(request["messages"][-1]["content"])["message"] == text


@pytest.mark.parametrize("fault", [429, 503, "not JSON", '{"memories": 7}', b"<html>", b'{"choices": []}'])
def test_a_passing_fault_is_retried(talk, llm, fault):
    llm.script = [fault, fault, TARTU]
    assert talk.observe("I live in Tartu.").learned[0].quote == "I live in Tartu"


@pytest.mark.parametrize(
    ("fault", "reason", "requests"),
    [(429, "429", 3), (HANG, "no answer", 3), ("no", "not the JSON", 6), (401, "MEMHOUSE_LLM_KEY", 1)],
)
def test_a_lasting_fault_is_kept_for_replay_and_shown_in_health(talk, llm, fault, reason, requests):
    def check():
        return talk.bench.backend.services[Vertical.CONVERSATIONS].checks()[0]

    llm.script = [fault]
    llm.use(llm.settings.model_copy(update={"llm_seconds": 0.5 if fault is HANG else 20}))
    outcome = talk.observe([{"role": "user", "content": t} for t in ("I live in Tartu.", "I like jazz.")])
    assert outcome.status == "failed" and reason in outcome.reason and len(llm.requests) == requests
    assert not check().ok and reason in check().detail
    assert "Tartu" in talk.recalled("Tartu")
    assert [message.learning for message in talk.read(reads.ListMessages).items] == ["failed"] * 2
    talk.write("facts.forget", key="likes")

    llm.use(llm.settings)
    llm.script = [TARTU, memories(("I like jazz", "fact", "likes", "jazz"))]
    (failed,) = talk.read(reads.ListFailed)
    assert "Tartu" not in failed.model_dump_json()
    talk.read(reads.ReplayFailed, receipt=failed.receipt)
    outcome = talk.bench.deliver(UserKeys.of(talk.user).reference(failed.receipt))
    assert [item.value for item in outcome.learned] == ["Tartu"]
    assert check().ok and talk.read(reads.ListFailed) == [] and talk.traces("jazz") == []


def test_one_message_that_fails_does_not_keep_the_others_from_being_learned(talk, llm):
    llm.script = [400, TARTU]
    outcome = talk.observe([{"role": "user", "content": text} for text in ("Hm.", "I live in Tartu.")])
    assert (outcome.status, talk.values("city")) == ("failed", ["Tartu"])
    talk.undo("chat")
    assert talk.read(reads.ListFailed) == []


def test_a_hanging_server_holds_up_no_write_and_outlasts_no_erase(talk, llm, eventually):
    llm.script = [HANG, TARTU]
    slow = talk.stored_but_unlearned("I live in Tartu.")
    learner = threading.Thread(
        target=talk.bench.backend.processor.deliver, args=[slow], kwargs={"learning": True}
    )
    learner.start()
    eventually(lambda: llm.requests)
    assert talk.remember("likes", "tea").status == "created"
    assert talk.write("erase").status == "deleted"
    llm.released.set()
    learner.join()
    assert talk.bench.deliver(slow).status == "dropped" and talk.traces("Tartu") == []


def test_the_prompt_stays_small_whatever_is_known_and_a_long_message_is_read_at_its_ends(llm):
    llm.script = [memories()]
    known = [(f"key {number}", "värde " * 50) for number in range(1000)]
    text = "The bus was late again. " * 400
    chosen_extractor(llm.settings).extract(text, datetime.now(UTC), lambda: known)
    parts = [json.loads(request["messages"][-1]["content"])["message"] for request in llm.requests]
    assert len(parts) == 2 and text.startswith(parts[0]) and text.endswith(parts[1])
    # Such text has over three bytes to a token, so this is under 1,500 tokens.
    assert sum(len(each["content"].encode()) for each in llm.requests[0]["messages"]) - len(parts[0]) < 3600


@pytest.mark.parametrize(
    "given", [{"llm_url": "http://x/v1"}, {"llm_model": "m"}, {"llm_url": "x", "llm_model": "m"}]
)
def test_half_a_configuration_is_refused(given):
    with pytest.raises(SetupError, match="MEMHOUSE_LLM_URL"):
        chosen_extractor(Settings(**given))


def test_options_add_to_the_request_and_null_takes_one_out(talk, llm):
    llm.script = [TARTU]
    llm.use(llm.settings.model_copy(update={"llm_options": '{"temperature": null, "seed": 7}'}))
    talk.observe("I live in Tartu.")
    assert "temperature" not in llm.requests[0] and llm.requests[0]["seed"] == 7


def test_today_is_the_users_own(talk, llm):
    llm.script = [memories()]
    talk.remember("timezone", "Pacific/Auckland", at=datetime(2024, 1, 1, tzinfo=UTC))
    talk.observe("Hello.", at=datetime(2024, 3, 2, 20, tzinfo=UTC))
    assert json.loads(llm.requests[0]["messages"][-1]["content"])["today"] == "Sunday 2024-03-03"
