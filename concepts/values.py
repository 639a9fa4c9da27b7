"""Whether two values of a fact say the same thing."""

from enum import StrEnum

from memhouse.identity import normalise
from memhouse.results import Scalar


class ValueType(StrEnum):
    TEXT = "text"
    DATE = "date"
    TIME = "time"
    PHONE = "phone"
    EMAIL = "email"
    URL = "url"
    NUMBER = "number"
    QUANTITY = "quantity"
    MONEY = "money"
    BOOLEAN = "boolean"
    CODE = "code"
    EXACT = "exact"
    BLOOD_TYPE = "blood_type"
    NAME = "name"


class Comparison(StrEnum):
    """How a new value stands to a stored one."""

    SAME = "same"
    MORE_PRECISE = "more_precise"
    LESS_PRECISE = "less_precise"
    DIFFERENT = "different"


def compare(stored: Scalar, new: Scalar, value_type: ValueType) -> Comparison:
    return Comparison.SAME if normalise(str(stored)) == normalise(str(new)) else Comparison.DIFFERENT
