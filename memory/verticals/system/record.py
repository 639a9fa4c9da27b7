"""A piece of system state as it is stored."""

import json
from typing import Any, ClassVar

from pydantic import field_validator

from memhouse.contract.common import Kind, Vertical
from memhouse.contract.fields import Key
from memory.core.record import Record, Timestamp


class SystemRecord(Record, index=True):
    vertical: ClassVar[Vertical] = Vertical.SYSTEM
    kind: ClassVar[Kind | None] = None

    label: Key
    # As text, because Redis's JSON would round large integers.
    value_json: str
    expires_at: Timestamp | None = None

    @field_validator("value_json")
    @classmethod
    def _is_json(cls, text: str) -> str:
        json.loads(text)
        return text

    def shown(self) -> dict[str, Any]:
        return {**super().shown(), "key": self.label, "value": json.loads(self.value_json)}
