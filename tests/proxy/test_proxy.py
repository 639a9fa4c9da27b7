"""The official client, through a real house, to a scripted upstream."""

import contextlib
import json
import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx2
import openai
import pytest

from memhouse import House
from tests.proxy.upstream import DONE, ScriptedUpstream, event
from tests.support import LocalHouse


@pytest.fixture(scope="module")
def server():
    with ScriptedUpstream() as server:
        yield server


@pytest.fixture(scope="module")
def proxied(server, tmp_path_factory):
    upstream = {
        "MEMHOUSE_UPSTREAM_URL": f"{server.url}/?api-version=7",
        "MEMHOUSE_UPSTREAM_KEY": "sk-operator",
    }
    with LocalHouse(tmp_path_factory.mktemp("proxied"), MEMHOUSE_WORKERS=1, **upstream) as running:
        yield running


@pytest.fixture
def upstream(server):
    server.reset()
    return server


@pytest.fixture
def house(proxied, user):
    return proxied.client(user)


def client_of(running, token):
    return openai.OpenAI(base_url=f"{running.settings.api_url}/openai/v1", api_key=token, max_retries=0)


@pytest.fixture
def client(proxied, house, upstream):
    return client_of(proxied, house.tokens.create().token)


def said(*texts):
    return [{"role": ("user", "assistant")[number % 2], "content": text} for number, text in enumerate(texts)]


def chat(client, *texts, messages=None, **options):
    create = client.chat.completions.with_raw_response.create
    return create(model="m", messages=messages or said(*texts), **options)


def words(response):
    return "".join(chunk.choices[0].delta.content or "" for chunk in response.parse() if chunk.choices)


def stored(house):
    """Once all that was queued before has been applied."""
    house.observe("The end.", conversation="end")
    return [(each.role, each.text) for each in house.conversations.messages() if each.conversation != "end"]


def test_what_one_chat_teaches_the_next_one_knows(client, house, upstream):
    first = chat(client, "I live in Ghent.")
    assert first.parse().choices[0].message.content == "Noted."
    assert first.headers["x-memhouse-memory"] == "ok"
    assert upstream.calls[0].json["messages"] == said("I live in Ghent.")
    assert [each.value for each in house.receipt(first.headers["x-memhouse-receipt"]).wait().learned] == [
        "Ghent"
    ]

    house.pin(house.facts.remember("locker code", "4471").wait().id)
    memory = f"{house.profile()}\n\n{house.context('Where do I live?', without_profile=True)}"
    assert words(chat(client, "Where do I live?", stream=True)) == "Noted."
    assert "Ghent" in memory and "4471" in memory
    assert upstream.calls[1].json["messages"] == [
        {"role": "system", "content": memory},
        *said("Where do I live?"),
    ]
    assert ("user", "Where do I live?") in stored(house)
    assert [each.messages for each in house.conversations.list()] == [1, 2, 2]


def test_all_else_passes_unchanged_and_the_token_does_not(client, house, upstream):
    house.facts.remember("name", "Ada")
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64," + "A" * 9_000_000}}
    asked = {"role": "user", "content": [{"type": "text", "text": "What is this? é😀"}, image]}
    options = {"temperature": 0.25, "seed": 2**62, "tools": house.tools(), "user": "someone-else"}
    smuggled = {"X-Api-Key": client.api_key, "X-Title": client.api_key, "OpenAI-Project": "other"}
    chat(
        client,
        messages=[{"role": "developer", "content": "Be brief."}, asked],
        extra_body={"top_k": 3},
        extra_headers={**smuggled, "X-Memhouse-Agent": "a", "OpenAI-Beta": "b"},
        extra_query={"api-version": "1", "key": client.api_key, "trace": "on"},
        **options,
    )
    (call,) = upstream.calls
    instructions = {"role": "developer", "content": f"Be brief.\n\n{house.profile()}"}
    assert call.json == {"model": "m", "messages": [instructions, asked], "top_k": 3, **options}
    assert call.path == "/v1/chat/completions?api-version=7&trace=on"
    assert (call.headers["Authorization"], call.headers["OpenAI-Beta"]) == ("Bearer sk-operator", "b")
    assert not any(each in str(call.headers).lower() for each in ("mhu_", "memhouse", "openai-project"))
    assert stored(house) == [("user", "What is this? é😀"), ("assistant", "Noted.")]


def test_a_growing_chat_is_one_conversation_with_each_message_once(client, house, upstream):
    history = []
    for text, reply in [
        ("Plan my trip.", "By train?"),
        ("yes", "At night?"),
        ("yes", "Alone?"),
        ("yes", "Done."),
    ]:
        upstream.script = lambda call, reply=reply: call.say(reply)
        chat(client, *history, text)
        history += [text, reply]
    chat(client, *history[:-1])
    assert [text for _, text in stored(house)] == history
    messages = list(house.conversations.messages())[:-1]
    assert [each.before for each in messages[2::2]] == ["By train?", "At night?", "Alone?"]
    assert len({each.conversation for each in messages}) == 1


def test_an_apps_examples_are_not_the_users_words(client, house):
    chat(client, "I live in Paris.", "J'habite à Paris.", "Good morning.")
    assert stored(house) == [("user", "Good morning."), ("assistant", "Noted.")]


def test_tool_calls_pass_and_their_turn_is_stored_once(client, house, upstream):
    calls = [{"id": "1", "type": "function", "function": {"name": "weather", "arguments": "{}"}}]
    upstream.script = lambda call: call.say(None, tool_calls=calls)
    calling = chat(client, "Will it rain?").parse().choices[0].message.to_dict()
    assert calling["tool_calls"] == calls
    upstream.script = lambda call: call.say("It will.")
    messages = [
        *said("Will it rain?"),
        calling,
        {"role": "tool", "tool_call_id": "1", "content": "I am rain."},
    ]
    chat(client, messages=messages)
    assert upstream.calls[1].json["messages"][-3:] == messages
    assert stored(house) == [("user", "Will it rain?"), ("assistant", "It will.")]


def test_headers_name_the_conversation_and_the_agent(client, house):
    chat(client, "Hello.", extra_headers={"X-Memhouse-Conversation": "c1", "X-Memhouse-Agent": "tutor"})
    chat(client, "Hello again.", extra_headers={"X-OpenWebUI-Chat-Id": "c2"})
    stored(house)
    assert {(each.id, each.agent) for each in house.conversations.list()} > {("c1", "tutor"), ("c2", None)}
    with pytest.raises(openai.UnprocessableEntityError, match="agent"):
        chat(client, "Hello.", extra_headers={"X-Memhouse-Agent": "a" * 1001})


def test_a_header_names_the_project(proxied, client, house, upstream):
    web = {"X-Memhouse-Project": "web"}
    settings = proxied.settings
    in_web = House(house.user, project="web", wait=True, settings=settings)
    in_web.pin(in_web.facts.remember("package manager", "pnpm").wait().id)
    first = chat(client, "Add a date library.", extra_headers=web)
    chat(client, "Add a date library.", extra_headers={"X-Memhouse-Project": "api"})
    assert ["pnpm" in call.body.decode() for call in upstream.calls] == [True, False]
    house.receipt(first.headers["x-memhouse-receipt"]).wait()
    assert [each.project for each in in_web.conversations.messages()] == ["web", "web"]


def test_a_read_only_token_is_given_memory_and_teaches_nothing(proxied, house, upstream):
    house.facts.remember("city", "Ghent")
    reader = client_of(proxied, house.tokens.create(read_only=True).token)
    assert chat(reader, "I moved to Oslo.").headers["x-memhouse-memory"] == "ok"
    assert words(chat(reader, "I moved to Oslo.", stream=True)) == "Noted."
    assert all("Ghent" in call.json["messages"][0]["content"] for call in upstream.calls)
    assert stored(house) == []


def test_a_stream_passes_byte_for_byte_as_it_comes(client, house, upstream):
    heard = threading.Event()
    first, rest = event({"content": "Ça "}), b": ping\r\n\r\n" + event({"content": "va."}, "stop") + DONE
    upstream.script = lambda call: call.stream(first, lambda: heard.wait(60), rest)
    create = client.chat.completions.with_streaming_response.create
    with create(model="m", messages=said("Salut."), stream=True) as response:
        chunks = response.iter_bytes()
        assert next(chunks) == first
        heard.set()
        assert b"".join(chunks) == rest
    assert stored(house) == [("user", "Salut."), ("assistant", "Ça va.")]


@pytest.mark.parametrize("next_message", ["Go on.", "What dose?"])
def test_half_a_reply_is_not_stored_even_when_the_app_sends_it_back(client, house, upstream, next_message):
    upstream.script = lambda call: call.stream(event({"content": "Take two"}), b'data: {"cho', ends=False)
    with pytest.raises(openai.APIError, match="no whole answer"):
        words(chat(client, "What dose?", stream=True))
    upstream.reset()
    chat(client, "What dose?", "Take two", next_message)
    assert stored(house) == [("user", "What dose?"), ("user", next_message), ("assistant", "Noted.")]


def test_a_caller_who_leaves_stops_the_upstream(client, house, upstream):
    hung_up = threading.Event()

    def script(call):
        call.stream(event({"content": "Once upon"}), ends=False)
        call.rfile.read(1)
        hung_up.set()

    upstream.script = script
    with chat(client, "Tell a story.", stream=True).parse() as stream:
        next(stream)
    assert hung_up.wait(60)
    assert stored(house) == [("user", "Tell a story.")]


@pytest.mark.parametrize("stream", [False, True])
def test_the_upstreams_errors_pass_and_store_nothing(client, house, upstream, stream):
    error = {"message": "Slow down.", "type": "rate_limit", "code": "busy"}
    upstream.script = lambda call: call.answer(
        {"error": error}, 429, **{"Retry-After": "7", "Set-Cookie": "a=b"}
    )
    for _ in range(2):
        with pytest.raises(openai.RateLimitError) as raised:
            chat(client, "I live in Ghent.", stream=stream)
    headers = raised.value.response.headers
    assert (raised.value.body, headers["retry-after"], headers.get("set-cookie")) == (error, "7", None)
    assert "Cookie" not in upstream.calls[1].headers
    assert stored(house) == []


@pytest.mark.parametrize(
    "script", [lambda call: None, lambda call: call.answer({}, 307, Location="/elsewhere")]
)
def test_an_upstream_that_hangs_up_or_redirects_is_a_bad_gateway(client, upstream, script):
    upstream.script = script
    with pytest.raises(openai.InternalServerError, match="upstream") as raised:
        chat(client, "Hello.")
    assert (raised.value.status_code, len(upstream.calls)) == (502, 1)


def test_models_and_embeddings_pass_and_the_operators_files_do_not(client, upstream):
    upstream.script = lambda call: call.answer({"id": "org/m:8b", "data": [{"id": "m", "embedding": [0.5]}]})
    assert [model.id for model in client.models.list()] == ["m"]
    assert client.models.retrieve("org/m:8b").id == "org/m:8b"
    assert client.embeddings.create(model="m", input="text").data[0].embedding == [0.5]
    for refused in (client.files.list, client.chat.completions.list, lambda: client.models.delete("m")):
        with pytest.raises(openai.NotFoundError, match="proxy serves"):
            refused()
    with pytest.raises(openai.NotFoundError):
        client.get("models/%2e%2e/files", cast_to=object)
    paths = [call.path.partition("?")[0] for call in upstream.calls]
    assert paths == ["/v1/models", "/v1/models/org/m:8b", "/v1/embeddings"]


def test_only_a_users_token_opens_it(proxied, upstream):
    with pytest.raises(openai.AuthenticationError) as raised:
        chat(client_of(proxied, "mhu_wrong"), "Hello.")
    assert raised.value.code == "Unauthorized"
    with pytest.raises(openai.PermissionDeniedError, match="names no user"):
        chat(client_of(proxied, proxied.settings.token), "Hello.")
    assert upstream.calls == []


def test_it_is_off_without_an_upstream(running_house, user):
    with pytest.raises(openai.NotFoundError, match="MEMHOUSE_UPSTREAM_URL"):
        chat(client_of(running_house, running_house.client(user).tokens.create().token), "Hello.")


@pytest.mark.parametrize(
    "body", [b"{", b"[]", json.dumps({"messages": [{"role": "user", "content": 1}]}).encode()]
)
def test_a_body_that_memory_cannot_read_is_the_upstreams_to_judge(client, upstream, body):
    upstream.script = lambda call: call.answer({"error": {"message": "No."}}, 400)
    response = httpx2.post(f"{client.base_url}chat/completions", content=body, headers=client.auth_headers)
    assert (response.status_code, upstream.calls[0].body) == (400, body)
    assert response.headers["x-memhouse-memory"] == "failed"
    assert response.headers["x-memhouse-error"].startswith("InvalidInput")


@contextlib.contextmanager
def frozen(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def test_without_redis_a_known_token_chats_on_and_no_other_does(proxied, client, house, upstream):
    house.facts.remember("city", "Ghent")
    revoked, expired = house.tokens.create(), house.tokens.create(ttl=1)
    house.tokens.revoke(revoked.id)
    others = [client_of(proxied, token) for token in (revoked.token, expired.token, "mhu_wrong")]
    with frozen(proxied.processes()["redis"]), ThreadPoolExecutor(5) as pool:
        plain, streamed = (pool.submit(chat, client, "Hello.", stream=each) for each in (False, True))
        refused = [pool.submit(chat, other, "Hello.") for other in others]
    assert plain.result().parse().choices[0].message.content == words(streamed.result()) == "Noted."
    for response in (plain.result(), streamed.result()):
        assert response.headers["x-memhouse-memory"] == "failed"
        assert response.headers["x-memhouse-error"].startswith("Unavailable")
    assert [each.exception().status_code for each in refused] == [503] * 3
    assert [call.json["messages"] for call in upstream.calls] == [said("Hello.")] * 2
    assert chat(client, "Hello.").headers["x-memhouse-memory"] == "ok"
