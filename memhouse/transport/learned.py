"""The words of what was learned. They are read from the memories, so that a forget leaves no copy."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from memhouse.contract.common import Learned
from memhouse.contract.registry import vertical_of
from memhouse.transport.keys import InboxKeys
from memhouse.transport.redis import Client


def in_words(redis: Client, keys: InboxKeys, learned: Sequence[Learned]) -> list[Learned]:
    reads = redis.pipeline(transaction=False)
    for item in learned:
        spec = vertical_of(item.id)
        assert spec is not None
        reads.execute_command("JSON.GET", keys.record(spec.name, item.id))
    return [
        item.model_copy(update=_words(_parsed(stored), item)) if stored else item
        for item, stored in zip(learned, reads.execute(), strict=True)
    ]


def _parsed(stored: Any) -> Mapping[str, Any]:
    # redis-py parses this reply itself once any JSON command has been used on the client.
    record: Mapping[str, Any] = stored if isinstance(stored, dict) else json.loads(stored)
    return record


def _words(record: Mapping[str, Any], item: Learned) -> dict[str, Any]:
    quote = item.quote or record.get("quote")
    if "value_json" in record:
        key = record["written_key"] if record.get("person") else record["label"]
        return {"key": key, "value": json.loads(record["value_json"]), "quote": quote}
    details = [record.get("address"), *record.get("emails", ()), *record.get("phones", ())]
    return {"key": record.get("name"), "value": ", ".join(filter(None, details)) or None, "quote": quote}
