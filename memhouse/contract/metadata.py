"""Labels that a caller puts on a memory, and filters by."""

import json
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from memhouse import limits
from memhouse.contract.fields import json_within


def labels(metadata: Mapping[str, Any] | None) -> frozenset[str]:
    """One text for each name and value; a list gives one for each item. A filter matches a superset."""
    return frozenset(
        json.dumps([name, _plain(item)], sort_keys=True)
        for name, value in (metadata or {}).items()
        for item in (value if isinstance(value, list | tuple) and value else [value])
    )


def _plain(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _few(metadata: dict[str, Any]) -> dict[str, Any]:
    if len(labels(metadata)) > limits.METADATA_VALUES:
        raise ValueError(f"holds more than {limits.METADATA_VALUES} values")
    return metadata


Metadata = Annotated[dict[str, Any], json_within(limits.METADATA_BYTES), AfterValidator(_few)]
Where = Annotated[Metadata | None, Field(description="Only memories whose metadata has all of these.")]
