"""The LLM extractor, against a scripted server."""

import json
import threading
import time
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from concepts.table import load_table
from memhouse import Settings, SetupError, reads
from memory.core.keys import UserKeys
from memory.learning.backlog import learning_check
from memory.learning.extractors import chosen_extractor
from memory.learning.proposals import ExtractorDown, ExtractorError, Utterance

HANG = object()


def memories(*rows, **more):
    names = ("quote", "type", "key", "value", "until")
    return json.dumps({"memories": [dict(zip(names, row, strict=False)) for row in rows], **more})


TARTU = memories(("i live in  tartu.", "fact", "city", "Tartu"))


class Scripted(BaseHTTPRequestHandler):
    """Each step is a completion, a status, a raw body, HANG, or a status with a body and headers.

    A function gives one of those for the request. The last step repeats.
    """

    def do_POST(self):
        server = self.server
        server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        server.keys.append(self.headers["Authorization"])
        server.heads.append(f"{self.path}\n{self.headers}")
        step = server.script.pop(0) if len(server.script) > 1 else server.script[0]
        step = step(server.requests[-1]) if callable(step) else step
        if isinstance(step, tuple):
            status, body, headers = step
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())
            return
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
        server.requests, server.keys, server.heads, server.released = [], [], [], threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/v1"
        server.settings = Settings(llm_url=url, llm_model="scripted", llm_seconds=20, retry_seconds=0)
        tagging = bench.backend.learning.tagging
        server.use = lambda settings: monkeypatch.setitem(
            vars(tagging), "extractor", chosen_extractor(settings)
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
    outcome = talk.observe(chat)
    learned = [(item.status, item.kind, item.value) for item in outcome.learned]
    assert len(outcome.held_back) == 2
    assert learned == [
        *(("ended", "fact", "squash"), ("created", "fact", "Cork")),
        *(("created", "contact", "m@example.org"), ("created", "place", "1 Mill Lane")),
    ]
    assert talk.read(reads.GetFact, key="city")[0].until.year == 2099
    (request,) = llm.requests
    asked = json.loads(request["messages"][-1]["content"])
    assert (asked["before"], asked["message"]) == ({"assistant": "Hello from the assistant"}, text)
    assert llm.keys == ["Bearer none"]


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
        return learning_check(talk.bench.redis, talk.bench.backend.settings)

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
    reading = chosen_extractor(llm.settings).extract(Utterance(text, datetime.now(UTC), known=lambda: known))
    assert "not read" in reading.unread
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
    llm.use(llm.settings.model_copy(update={"llm_options": '{"response_format": null, "seed": 7}'}))
    talk.observe("I live in Tartu.")
    assert "response_format" not in llm.requests[0] and llm.requests[0]["seed"] == 7


def test_today_is_the_users_own(talk, llm):
    llm.script = [memories()]
    talk.remember("timezone", "Pacific/Auckland", at=datetime(2024, 1, 1, tzinfo=UTC))
    talk.observe("Hello.", at=datetime(2024, 3, 2, 20, tzinfo=UTC))
    assert json.loads(llm.requests[0]["messages"][-1]["content"])["today"] == "Sunday 2024-03-03"


def ask(llm, text="I live in Tartu.", extractor=None, **said):
    return (extractor or chosen_extractor(llm.settings)).extract(Utterance(text, datetime.now(UTC), **said))


def error(status, message, headers=None, **more):
    return status, {"error": {"message": message, **more}}, headers or {}


def completion(**choice):
    return json.dumps({"choices": [{"message": {"content": TARTU}, **choice}]}).encode()


@pytest.mark.parametrize(
    ("is_refused", "message"),
    [
        (lambda asked: "temperature" in asked, "Unsupported value: 'temperature' does not support 0"),
        (
            lambda asked: asked.get("response_format", {}).get("type") == "json_schema",
            "This response_format type is unavailable now",
        ),
        (lambda asked: "response_format" in asked, "response_format is not supported"),
        (lambda asked: "max_completion_tokens" in asked, "Unrecognized argument: max_completion_tokens"),
    ],
)
def test_a_server_that_refuses_a_parameter_is_asked_without_it_from_then_on(llm, is_refused, message):
    llm.script = [lambda asked: error(400, message) if is_refused(asked) else TARTU]
    extractor = chosen_extractor(llm.settings)
    assert ask(llm, extractor=extractor).proposals
    llm.requests.clear()
    assert ask(llm, extractor=extractor).proposals and len(llm.requests) == 1


def test_an_option_that_the_server_rejects_is_named_and_its_words_are_not_passed_on(llm):
    llm.script = [error(400, "Unsupported parameter: 'top_k', in a request about Tartu")]
    llm.settings = llm.settings.model_copy(update={"llm_options": '{"top_k": 3}'})
    with pytest.raises(ExtractorDown, match="`top_k`") as raised:
        ask(llm)
    assert "Tartu" not in str(raised.value) and len(llm.requests) == 1


def test_a_reply_that_is_cut_short_is_asked_for_once_more_with_more_room(llm):
    llm.script = [completion(finish_reason="length"), completion(finish_reason="stop")]
    assert ask(llm).proposals
    first, second = (request["max_completion_tokens"] for request in llm.requests)
    assert second > first


@pytest.mark.parametrize(
    ("step", "reason", "requests"),
    [
        (completion(finish_reason="length"), "cut short", 2),
        (completion(finish_reason="content_filter"), "filter", 1),
        (completion(message={"content": None, "refusal": "I cannot help"}), "refused", 1),
        (error(429, "You exceeded your quota", code="insufficient_quota"), "quota", 1),
    ],
)
def test_a_fault_that_no_retry_mends_is_named_at_once(llm, step, reason, requests):
    llm.script = [step]
    with pytest.raises(ExtractorError, match=reason):
        ask(llm)
    assert len(llm.requests) == requests


def test_retry_after_is_waited_for(llm):
    times = []
    steps = iter([error(429, "slow down", {"Retry-After": "1"}), TARTU])
    llm.script = [lambda _: times.append(time.monotonic()) or next(steps)]
    assert ask(llm).proposals and times[1] - times[0] >= 1


@pytest.mark.parametrize("pause", ["600", "Fri, 01 Jan 2100 00:00:00 GMT"])
def test_during_a_long_pause_the_server_is_left_alone(llm, pause):
    llm.script = [error(503, "busy", {"Retry-After": pause})]
    extractor = chosen_extractor(llm.settings)
    for _ in range(2):
        with pytest.raises(ExtractorDown, match="pause"):
            ask(llm, extractor=extractor)
    assert len(llm.requests) == 1


def test_nothing_meant_for_openai_is_sent_and_the_urls_query_is_kept(llm, monkeypatch):
    for name in ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_API_KEY"):
        monkeypatch.setenv(name, "private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Secret: private")
    llm.settings = llm.settings.model_copy(update={"llm_url": f"{llm.settings.llm_url}/?api-version=7"})
    llm.script = [TARTU]
    ask(llm)
    assert llm.heads[0].startswith("/v1/chat/completions?api-version=7\n") and "private" not in llm.heads[0]


def test_it_is_told_the_operators_concepts(llm):
    llm.script = [memories()]
    ask(llm, table=load_table({"own": 'plan_tier: {rule: supersede, examples: ["we have [Business]"]}'}))
    concepts = json.loads(llm.requests[0]["messages"][-1]["content"])["concepts"]
    assert concepts == ["plan_tier, as in: we have [Business]"]


def test_a_play_teaches_nothing_and_the_next_message_is_told_of_it(talk, llm):
    llm.script = [memories(("I live in Tartu", "fact", "city", "Tartu"), words="role_play")]
    talk.observe([{"role": "user", "content": text} for text in ("Pretend I live in Tartu.", "Go on.")])
    before = json.loads(llm.requests[1]["messages"][-1]["content"])["before"]
    assert before == {"user": "Pretend I live in Tartu.", "in_role_play": True} and talk.values("city") == []
