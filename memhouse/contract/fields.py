"""Field types shared by all requests, and validation errors that carry no values."""

import json
import math
from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    StringConstraints,
    ValidationError,
    ValidationInfo,
)

from memhouse import limits
from memhouse.errors import InvalidInput

Scalar = bool | int | float | str


def describe(error: ValidationError) -> str:
    """Name each bad field and its cause. Pydantic's own text would repeat the input."""
    return describe_problems(error.errors(include_url=False, include_input=False))


def describe_problems(problems: Sequence[Mapping[str, Any]]) -> str:
    lines = []
    for problem in problems[:5]:
        field = ".".join(str(part)[:60] for part in problem["loc"])
        cause = _CAUSES.get(problem["type"]) or problem["msg"].removeprefix("Value error, ")
        lines.append(f"{field}: {cause}" if field else cause)
    return "; ".join(lines)


_LONE_SURROGATE = "holds a lone surrogate, which is not valid Unicode"
_CAUSES = {
    "extra_forbidden": "unknown field",
    "string_unicode": _LONE_SURROGATE,
    "timezone_aware": "needs a time zone",
}


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, hide_input_in_errors=True)

    @classmethod
    def parse(cls, fields: Mapping[str, Any], *, queued: bool = False) -> Self:
        """`queued` says that its times were checked already, against the sender's clock."""
        try:
            return cls.model_validate(fields, context={"queued": queued})
        except ValidationError as error:
            raise InvalidInput(describe(error)) from None


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be blank")
    return text


def _encoded(text: str) -> bytes:
    try:
        return text.encode()
    except UnicodeEncodeError:
        raise ValueError(_LONE_SURROGATE) from None


def _scalar(value: object) -> Scalar:
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, str):
        if len(value) > limits.VALUE_LENGTH:
            raise ValueError(f"is longer than {limits.VALUE_LENGTH} characters")
        return _not_blank(_encoded(value).decode())
    if not isinstance(value, bool | int | float):
        raise ValueError("must be text, a number, a boolean or a date")
    if not abs(value) < 1e308:
        raise ValueError("must be a finite number, not NaN or infinity")
    return value


def _scalar_or_list(value: object) -> Scalar | list[Scalar]:
    if not isinstance(value, list | tuple):
        return _scalar(value)
    if not 1 <= len(value) <= limits.LIST_ITEMS:
        raise ValueError(f"a list needs 1 to {limits.LIST_ITEMS} items")
    return [_scalar(item) for item in value]


def _check_json(value: object, depth: int) -> None:
    if depth > limits.NESTING_DEPTH:
        raise ValueError(f"is nested deeper than {limits.NESTING_DEPTH} levels")
    if isinstance(value, dict):
        if not all(isinstance(name, str) for name in value):
            raise ValueError("object keys must be text")
        value = list(value.values())
    if isinstance(value, list | tuple):
        for item in value:
            _check_json(item, depth + 1)
    elif isinstance(value, float) and not math.isfinite(value):
        raise ValueError("must hold finite numbers, not NaN or infinity")
    elif not isinstance(value, str | int | float | None):
        raise ValueError(f"must be JSON, but holds a {type(value).__name__}")


def json_within(size: int) -> AfterValidator:
    def check(value: object) -> object:
        _check_json(value, 0)
        if len(_encoded(json.dumps(value, ensure_ascii=False))) > size:
            raise ValueError(f"is larger than {size} bytes as JSON")
        return value

    return AfterValidator(check)


def _in_utc(moment: datetime) -> datetime:
    try:
        return moment.astimezone(UTC)
    except OverflowError:
        raise ValueError("is outside the years 1 to 9999 in UTC") from None


def _not_in_future(moment: datetime, info: ValidationInfo) -> datetime:
    latest = datetime.now(UTC) + timedelta(seconds=limits.CLOCK_SKEW_SECONDS)
    if moment > latest and not (info.context or {}).get("queued"):
        raise ValueError(f"is more than {limits.CLOCK_SKEW_SECONDS} seconds in the future")
    return moment


def _not_a_bare_number(moment: object) -> object:
    # Pydantic would read the year 2021 as 2,021 seconds after 1970.
    if isinstance(moment, int | float) or (isinstance(moment, str) and "-" not in moment[1:]):
        raise ValueError("must be a time with a zone, such as 2024-03-02T00:30:00+01:00")
    return moment


def _not_boolean(number: object) -> object:
    if isinstance(number, bool):
        raise ValueError("must be a number, not a boolean")
    return number


_Filled = AfterValidator(_not_blank)
_Numeric = BeforeValidator(_not_boolean)

UserId = Annotated[str, StringConstraints(strict=True, min_length=1, max_length=limits.USER_LENGTH)]
Label = Annotated[str, StringConstraints(strict=True, max_length=limits.KEY_LENGTH)]
Key = Annotated[Label, StringConstraints(min_length=1), _Filled]
Keys = Annotated[list[Key], Field(max_length=limits.LIST_ITEMS)]
Remark = Annotated[str, StringConstraints(strict=True, max_length=limits.VALUE_LENGTH)]
Text = Annotated[str, StringConstraints(strict=True, min_length=1, max_length=limits.TEXT_LENGTH), _Filled]
Query = Annotated[str, StringConstraints(strict=True, max_length=limits.QUERY_LENGTH)]
Value = Annotated[Scalar, PlainValidator(_scalar, json_schema_input_type=Scalar)]
Values = Annotated[
    Scalar | list[Scalar], PlainValidator(_scalar_or_list, json_schema_input_type=Scalar | list[Scalar])
]
JsonValue = Annotated[Any, json_within(limits.STATE_BYTES)]
JsonObject = Annotated[dict[str, Any], json_within(limits.REQUEST_BYTES)]
Moment = Annotated[AwareDatetime, BeforeValidator(_not_a_bare_number), AfterValidator(_in_utc)]
PastMoment = Annotated[Moment, AfterValidator(_not_in_future)]
Latitude = Annotated[float, Field(ge=-90, le=90), _Numeric]
Longitude = Annotated[float, Field(ge=-180, le=180), _Numeric]
