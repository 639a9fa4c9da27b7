"""A medicine and its dose, as a value such as `sertraline 50 mg at night` gives them."""

import re
from dataclasses import dataclass

from concepts.language.sentences import without_remark
from concepts.language.words import singulars, word_set, words_of
from concepts.spelling import plain

# The concepts whose values are medicines.
DOSED_KEYS = ("medication", "medication_dosage", "supplement")

_LONGEST = 300
# Each unit's spellings, with what it is counted in and how many of those it is.
_UNITS = {
    spelling: (unit, size)
    for spellings, unit, size in [
        ("mcg µg μg ug microgram", "mcg", 1),
        ("mg milligram", "mcg", 1_000),
        ("g gram", "mcg", 1_000_000),
        ("ml", "ml", 1),
        ("iu u unit", "iu", 1),
        ("%", "%", 1),
    ]
    for spelling in spellings.split()
}
_AMOUNT = re.compile(rf"(?<![\d.,])(\d+(?:[.,/]\d+)*) ?({'|'.join(_UNITS)})s?(?!\w)")
# "Sertraline, 50". A smaller number is as often part of the name, as in "omega 3".
_BARE_AMOUNT = re.compile(r"(?<=[ ,])(\d{2,}(?:\.\d+)?)()$")
_THOUSANDS = re.compile(r",(?=\d{3}(?!\d))")


def _meanings(**spellings: str) -> dict[str, str]:
    return {word: meaning for meaning, words in spellings.items() for word in words.split()}


_TIMES = _meanings(
    morning="morning mornings waking breakfast am",
    noon="noon midday lunch lunchtime afternoon",
    night="evening evenings dinner night nights nightly bedtime bed pm",
    weekdays="weekday weekdays",
    weekends="weekend weekends",
    needed="needed prn required",
)
_OFTEN = _meanings(once="once 1x", twice="twice 2x bid", thrice="thrice 3x tid")
# One drug in two of these forms is two medicines.
_FORMS = word_set("gel cream ointment inhaler patch injection drops spray")
_ADDITIONS = word_set("extra additional also plus another")
# These say how much is taken and when, but not of what.
DOSE_WORDS = word_set("tablet tablets pill pills capsule capsules daily day").union(_UNITS, _TIMES, _OFTEN)
_FILLERS = word_set(
    "take takes taking now on of to up down increased reduced raised lowered dose my the at in a an "
    "per every each as times"
)
_NOT_OF_A_NAME = DOSE_WORDS.difference(_UNITS) | _ADDITIONS | _FILLERS


@dataclass(frozen=True)
class Dose:
    """`times` are the times of day that it is for, and `often` is how many times a day, where it says so."""

    medicine: frozenset[str]
    amount: tuple[float, ...]
    unit: str | None
    times: frozenset[str]
    often: str | None
    is_addition: bool

    def is_instead_of(self, other: "Dose") -> bool:
        """One medicine at two doses. Not if they are for different times, since then both are taken."""
        if self.medicine != other.medicine or (self.times and other.times and self.times != other.times):
            return False
        if self.is_addition or other.is_addition or ("needed" in self.times) != ("needed" in other.times):
            return False
        is_more_often = bool(self.often and other.often and self.often != other.often)
        return is_more_often or not self._has_amount_of(other)

    def _has_amount_of(self, other: "Dose") -> bool:
        if not (self.unit and other.unit):
            return self.amount == other.amount
        return self._in_base_unit() == other._in_base_unit()

    def _in_base_unit(self) -> tuple[str, list[float]]:
        unit, size = _UNITS[self.unit or ""]
        return unit, [round(number * size, 6) for number in self.amount]


def dose_in(value: str) -> Dose | None:
    """None unless the value names both a medicine and an amount."""
    text = " ".join(value.casefold().split())
    found = None if len(text) > _LONGEST else _AMOUNT.search(text) or _BARE_AMOUNT.search(text)
    if found is None:
        return None
    name = _name_in(text[: found.start()]) or _name_in(text[found.end() :])
    if not name or not (amount := _numbers(found)):
        return None
    words = words_of(text)
    return Dose(
        medicine=name | _FORMS.intersection(words),
        amount=amount,
        unit=found[2] or None,
        times=frozenset(_TIMES[word] for word in words if word in _TIMES),
        often=next((_OFTEN[word] for word in words if word in _OFTEN), None),
        is_addition=not _ADDITIONS.isdisjoint(words),
    )


def amount_in(text: str) -> tuple[float, ...]:
    """The numbers of a short text's only amount with a unit. Empty if it has none, or several."""
    found = list(_AMOUNT.finditer(text.casefold())) if len(text) <= _LONGEST else []
    return _numbers(found[0]) if len(found) == 1 else ()


def without_dose(value: str) -> str:
    """A medicine's words up to its amount. A small number with no unit is part of the name: "omega 3"."""
    words = value.split()
    for at, word in enumerate(words[1:], start=1):
        following = "".join(words[at + 1 : at + 2]).lower().strip(",.")
        if word[0].isdigit() and (
            len(word) > 1 or DOSE_WORDS.intersection([following, *singulars(following)])
        ):
            return " ".join(words[:at]).rstrip(",")
    return " ".join(words).rstrip(",")


def _numbers(found: re.Match[str]) -> tuple[float, ...]:
    numbers = _THOUSANDS.sub("", found[1]).replace(",", ".").split("/")
    return () if any(number.count(".") > 1 for number in numbers) else tuple(map(float, numbers))


def _name_in(text: str) -> frozenset[str]:
    words = words_of(without_remark(text.partition(" for ")[0]))
    return frozenset(plain(word) for word in words if word not in _NOT_OF_A_NAME)
