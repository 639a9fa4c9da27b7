"""The words of what was learned. They are read from the memories, so that a forget leaves no copy."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from memhouse.contract.common import Learned, Vertical
from memhouse.contract.registry import vertical_of
from memhouse.transport.keys import InboxKeys
from memhouse.transport.redis import Client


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
