"""The words of an outcome. They are read from the records, so that a forget leaves no copy."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from memhouse.contract.common import ForgetRequest, Guess, Learned, Outcome, Reached, Status, Vertical
from memhouse.contract.registry import vertical_of
from memhouse.transport.keys import InboxKeys
from memhouse.transport.redis import Client

_LEARNED, _GUESSES = ("learned", "retracted", "doubted"), ("held_back", "proposed")
# For a Celery result, which is kept beyond the reach of a forget.
WORDS: dict[str, Any] = {
    **{name: {"__all__": {"key", "value", "quote"}} for name in _LEARNED},
    **{name: {"__all__": {"value"}} for name in _GUESSES},
    "requests": {"__all__": {"words"}},
    "forgotten": {"__all__": {"text"}},
}
_SHOWN = 300


def worded(redis: Client, keys: InboxKeys, outcome: Outcome) -> Outcome:
    update: dict[str, Any] = {}
    for names, in_its_words in ((_LEARNED, in_words), (_GUESSES, _guesses)):
        update |= {
            name: in_its_words(redis, keys, items) for name in names if (items := getattr(outcome, name))
        }
    if outcome.requests:
        update["requests"] = _requests(redis, keys, outcome.requests)
    if outcome.forgotten and outcome.status == Status.UNCHANGED:
        update["forgotten"] = _texts(redis, keys, outcome.forgotten)
    return outcome.model_copy(update=update) if update else outcome


def _guesses(redis: Client, keys: InboxKeys, guesses: Sequence[Guess]) -> list[Guess]:
    ids = list({each.message for each in guesses})
    reads = redis.json().pipeline(transaction=False)
    for each in ids:
        reads.get(keys.record(Vertical.CONVERSATIONS, each), ".text")
    texts = dict(zip(ids, reads.execute(), strict=True))
    return [each.in_words(texts[each.message] or "") for each in guesses]


def _requests(redis: Client, keys: InboxKeys, requests: Sequence[ForgetRequest]) -> list[ForgetRequest]:
    unmet: dict[str, Any] = {
        message: iter(redis.json().get(keys.record(Vertical.CONVERSATIONS, message), ".unmet") or ())
        for message in {each.message for each in requests}
    }
    return [each.model_copy(update={"words": next(unmet[each.message], None)}) for each in requests]


def _texts(redis: Client, keys: InboxKeys, reached: Sequence[Reached]) -> list[Reached]:
    reads = redis.json().pipeline(transaction=False)
    for each in reached:
        reads.get(keys.record(each.vertical, each.id))
    return [
        each.model_copy(update={"text": _text(record)[:_SHOWN]}) if record else each
        for each, record in zip(reached, reads.execute(), strict=True)
    ]


def _text(record: Mapping[str, Any]) -> str:
    if "text" in record:
        return str(record["text"])
    named = _words(record, None)
    return ": ".join(str(part) for part in (named["key"], named["value"]) if part is not None)


def in_words(redis: Client, keys: InboxKeys, learned: Sequence[Learned]) -> list[Learned]:
    ids = list({each for item in learned for each in (item.id, item.message)})
    reads = redis.json().pipeline(transaction=False)
    for each in ids:
        spec = vertical_of(each)
        assert spec is not None
        reads.get(
            keys.record(spec.name, each), *([".lessons"] if spec.name == Vertical.CONVERSATIONS else [])
        )
    stored: dict[str, Any] = dict(zip(ids, reads.execute(), strict=True))
    quotes = {
        (message, lesson["id"], lesson["status"]): lesson["quote"]
        for message in {item.message for item in learned}
        for lesson in stored[message] or ()
    }
    return [
        item.model_copy(update=_words(record, quotes.get((item.message, item.id, item.status))))
        if (record := stored[item.id])
        else item
        for item in learned
    ]


def _words(record: Mapping[str, Any], quote: str | None) -> dict[str, Any]:
    if "value_json" in record:
        key = record["written_key"] if record.get("person") else record["label"]
        return {"key": key, "value": json.loads(record["value_json"]), "quote": quote or None}
    details = [record.get("address"), *record.get("emails", ()), *record.get("phones", ())]
    return {
        "key": record.get("name"),
        "value": ", ".join(filter(None, details)) or None,
        "quote": quote or None,
    }
