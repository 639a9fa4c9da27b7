"""Bad input gets an error that names its cause, on each of the three routes in, and stores nothing."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest
import urllib3
from celery import Celery

from memhouse import InvalidInput, limits
from memhouse.contract.registry import WRITES
from memhouse.local.settings import broker_url
from memhouse.transport.redis import connect
from memhouse.writes import NoteDiscovery
from memory.core.keys import UserKeys


def nested(depth):
    return json.loads("[" * depth + "1" + "]" * depth)


FACT = {"key": "city", "value": "Ghent"}
NEXT_YEAR = (datetime.now(UTC) + timedelta(days=365)).isoformat()
CASES = {
    "long key": ("facts.remember", FACT | {"key": "k" * (limits.KEY_LENGTH + 1)}, "key: .*1000"),
    "blank key": ("facts.remember", FACT | {"key": " \n"}, "key: .*blank"),
    "long value": ("facts.remember", FACT | {"value": "v" * (limits.VALUE_LENGTH + 1)}, "value: .*20000"),
    "no value": ("facts.remember", FACT | {"value": None}, "value: must be text"),
    "NaN": ("facts.remember", FACT | {"value": float("nan")}, "value: .*NaN"),
    "surrogate value": ("facts.remember", FACT | {"value": "a\ud800"}, "value: .*surrogate"),
    "surrogate key": ("facts.remember", FACT | {"key": "a\ud800"}, "key: .*surrogate"),
    "unknown field": ("facts.remember", FACT | {"colour": "red"}, "colour: unknown field"),
    "no zone": ("facts.remember", FACT | {"at": "2024-03-02T00:30:00"}, "at: .*zone"),
    "bare year": ("facts.remember", FACT | {"at": 2021}, "at: .*zone"),
    "future": ("facts.remember", FACT | {"at": NEXT_YEAR}, "at: .*future"),
    "list": ("facts.remember", FACT | {"value": ["Ghent", "Lyon"]}, "value: .*coexist"),
    "long user": ("facts.remember", FACT | {"user": "u" * (limits.USER_LENGTH + 1)}, "user: .*512"),
    "latitude": ("places.save", {"name": "x", "lat": 90.1, "lon": 0}, "lat: .*90"),
    "NaN longitude": ("places.save", {"name": "x", "lat": 0, "lon": float("nan")}, "lon: "),
    "half a position": ("places.save", {"name": "x", "lat": 1}, "together"),
    "nobody": ("contacts.save", {"name": " "}, "needs a name"),
    "email as text": ("contacts.save", {"name": "x", "emails": "a@example.org"}, "emails: .*list"),
    "deep": ("system.set", {"key": "k", "value": nested(limits.NESTING_DEPTH + 1)}, "value: .*64"),
    "large": ("system.set", {"key": "k", "value": "v" * limits.STATE_BYTES}, "value: .*2000000"),
    "NaN inside": ("system.set", {"key": "k", "value": {"a": [float("inf")]}}, "value: .*finite"),
    "surrogate inside": ("system.set", {"key": "k", "value": {"\udc00": 1}}, "value: .*surrogate"),
    "ttl": ("system.set", {"key": "k", "value": 1, "ttl": 0}, "ttl: "),
    "long text": ("discoveries.note", {"text": "t" * (limits.TEXT_LENGTH + 1)}, "text: .*100000"),
}


@pytest.fixture(scope="module")
def producer(running_house):
    url = broker_url(running_house.settings.redis_url)
    with Celery(broker=url, backend=url, set_as_current=False) as app:
        yield app


def post(running_house, route, body):
    settings = running_house.settings
    headers = {"Authorization": f"Bearer {settings.token}", "Content-Type": "application/json"}
    return urllib3.request("POST", f"{settings.api_url}/v1/{route}", body=body, headers=headers)


@pytest.mark.parametrize(("task", "fields", "cause"), CASES.values(), ids=CASES)
def test_bad_input_is_refused_on_every_route(running_house, house, producer, user, task, fields, cause):
    fields = {"user": user, **fields}
    with pytest.raises(InvalidInput, match=cause):
        house.submit(WRITES[task].parse(fields))

    response = post(running_house, task.replace(".", "/"), json.dumps(fields))
    assert (response.status, response.json()["error"]) == (422, "InvalidInput")
    assert re.search(cause, response.json()["message"])

    result = producer.send_task(task, kwargs=fields)
    assert re.search(cause, str(result.get(timeout=30, propagate=False))) and result.failed()

    redis, keys = connect(running_house.settings.redis_url), UserKeys.of(user)
    assert not redis.exists(keys.user, keys.pending, keys.failed)


def test_input_right_at_the_limits_is_stored(house):
    key, value = "鍵" * limits.KEY_LENGTH, "値" * limits.VALUE_LENGTH
    house.facts.remember(key, value)
    house.system.set("deep", nested(limits.NESTING_DEPTH))
    house.discoveries.note("word " * (limits.TEXT_LENGTH // 5))
    assert house.facts.get(key)[0].value == value
    assert house.system.get("deep") == nested(limits.NESTING_DEPTH)
    assert len(house.recall("word " * (limits.QUERY_LENGTH // 5))) == 2


def test_a_query_a_batch_and_a_request_have_limits(running_house, house, user):
    with pytest.raises(InvalidInput, match="query"):
        house.recall("q" * (limits.QUERY_LENGTH + 1))
    with pytest.raises(InvalidInput, match="batch"):
        house.submit_many([NoteDiscovery(user=user, text="x")] * (limits.BATCH_WRITES + 1))
    assert post(running_house, "recall", b" " * (limits.REQUEST_BYTES + 1)).status == 413
    assert post(running_house, "system/set", b"[" * 100_000).status in (400, 422)
    assert list(house.discoveries.list()) == []
