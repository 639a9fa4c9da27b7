"""The types that a value can have, and the ways two values can stand to each other."""

from collections.abc import Set
from enum import StrEnum

# A new value is compared with each stored one, so what was read from a text is kept.
REMEMBERED_VALUES = 4096


class ValueType(StrEnum):
    TEXT = "text"
    EXACT = "exact"
    CODE = "code"
    DATE = "date"
    TIME = "time"
    PHONE = "phone"
    EMAIL = "email"
    URL = "url"
    NUMBER = "number"
    QUANTITY = "quantity"
    MONEY = "money"
    BOOLEAN = "boolean"
    PLACE = "place"
    BLOOD_TYPE = "blood_type"


class Comparison(StrEnum):
    """How a new value stands to a stored one."""

    SAME = "same"
    MORE_PRECISE = "more_precise"
    LESS_PRECISE = "less_precise"
    DIFFERENT = "different"

    @classmethod
    def of(cls, same: bool) -> "Comparison":
        return cls.SAME if same else cls.DIFFERENT

    @classmethod
    def of_details(cls, stored: Set[object], new: Set[object]) -> "Comparison":
        """A value that states all the other's details, and more, is the more precise."""
        if stored < new:
            return cls.MORE_PRECISE
        return cls.LESS_PRECISE if new < stored else cls.of(stored == new)
