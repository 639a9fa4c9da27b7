"""Numbers, measurements and money."""

import math
import re
from collections.abc import Hashable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from concepts.language.number_words import CARDINALS
from concepts.values.kinds import REMEMBERED_VALUES, Comparison
from concepts.values.units import unit_named

_MONEY_LABELS = {
    name: label
    for label, names in {
        "usd": "$ us$ usd dollar dollars",
        "eur": "€ eur euro euros",
        "gbp": "£ gbp pound pounds",
        "inr": "₹ inr rupees",
        "brl": "r$ brl reais",
        "jpy": "jpy yen",
        "chf": "chf",
        "cad": "cad",
        "aud": "aud",
        "per hour": "hour hr hourly",
        "per week": "week weekly",
        "per month": "month mo monthly",
        "per year": "year yr yearly annually annum",
    }.items()
    for name in names.split()
}
_MULTIPLIERS = {"k": 1000, "thousand": 1000, "million": 1_000_000}
_TOKEN = re.compile(r"-?\d{1,3}(?: \d{3})+(?!\d)|-?\d+(?:[.,]\d+)*|(?:us|r)\$|°?[^\W\d]+|\S")
_NUMBER = re.compile(r"(-?(?:0|[1-9]\d*))(?:[.,](\d+))?", re.ASCII)
_GROUPED = re.compile(r"(-?[1-9]\d{0,2}([,. ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", re.ASCII)
_QUOTES = str.maketrans({"’": "'", "′": "'", "”": '"', "″": '"', "º": "°", "−": "-"})
_SMALLER_UNIT = {"'": "in", "ft": "in", "foot": "in", "feet": "in", "m": "cm", "h": "min", "st": "lb"}
_SPELLED_UNITS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"(?:° |(?<![a-z])deg(?:ree)?s? ?|°)(?:(c)(?:elsius|entigrade)?|(f)(?:ahrenheit)?)$", r"°\1\2"),
        (r"\bfl\.? ?oz$|\bfluid ounces?$", "fluid_ounce"),
        (r"(?<![a-z])km/h$", "kph"),
        (r"(?<![a-z])(?:m[2²]|sq\.? ?m|square met(?:er|re)s?)$", "centiare"),
        (r"(?<![a-z])(?:ft[2²]|sq\.? ?ft|square f(?:ee|oo)t)$", "square_foot"),
    ]
]
_ROUNDING = Fraction(1, 200)


@dataclass(frozen=True)
class _Measure:
    """`step` is the size of the last digit written, in the base unit."""

    amount: Fraction
    step: Fraction
    dimension: str | None = None
    metric: bool = True


def compare_numbers(stored: str, new: str) -> Comparison:
    old_number, new_number = _number(stored), _number(new)
    return Comparison.of(bool(old_number and new_number and old_number.amount == new_number.amount))


def compare_quantities(stored: str, new: str) -> Comparison | None:
    stored, new = with_degrees(stored), with_degrees(new)
    if _differ_only_in_number(stored, new):
        return Comparison.DIFFERENT
    old, now = _measure(stored), _measure(new)
    if not old or not now:
        return None
    if old.dimension != now.dimension:
        # 180, then 180 cm.
        if (old.dimension and now.dimension) or _bare(stored) != _bare(new):
            return Comparison.DIFFERENT
        return Comparison.MORE_PRECISE if now.dimension else Comparison.LESS_PRECISE
    gap = abs(old.amount - now.amount)
    # 180 cm and 5'11" are one height rounded twice. 180 cm and 181 cm are two.
    converted = old.metric != now.metric and gap <= min(
        old.step / 2, now.step / 2, abs(old.amount + now.amount) / 2 * _ROUNDING
    )
    return Comparison.of(gap == 0 or converted)


def compare_obvious_quantities(stored: str, new: str) -> Comparison | None:
    if _differ_only_in_number(stored, new):
        return None
    old, now = _measure(stored), _measure(new)
    return compare_quantities(stored, new) if old and now and old.dimension and now.dimension else None


def with_degrees(text: str) -> str:
    """Where a quantity is expected, 20C is a temperature. In other text it may be a seat."""
    return re.sub(r"(?<=\d) ?([cf])$", r" °\1", text)


def amount_buckets(text: str) -> set[Hashable]:
    """Amounts that agree share their digits, or lie within one per cent of each other."""
    text = with_degrees(text)
    measure = _measure(text)
    if not measure:
        return set()
    found: set[Hashable] = {("number", *_bare(text))}
    if measure.dimension:
        scale = math.floor(math.log(abs(measure.amount)) * 100) if measure.amount else 0
        found |= {(measure.dimension, scale), (measure.dimension, scale + 1)}
    return found


def money_buckets(text: str) -> set[Hashable]:
    return {("money", detail) for detail in _money(text) or () if isinstance(detail, Fraction)}


def _differ_only_in_number(stored: str, new: str) -> bool:
    """The usual change, from 70 kg to 71 kg, needs no table of units."""
    old, now = _tokens(stored), _tokens(new)
    if len(old) != 2 or old[1:] != now[1:]:
        return False
    old_number, new_number = _number(old[0]), _number(now[0])
    return bool(old_number and new_number and old_number.amount != new_number.amount)


def compare_money(stored: str, new: str) -> Comparison | None:
    old, now = _money(stored), _money(new)
    return Comparison.of_details(old, now) if old and now else None


def _tokens(text: str) -> list[str]:
    text = text.translate(_QUOTES).replace("''", '"').removesuffix(" old").removesuffix(".")
    for pattern, replacement in _SPELLED_UNITS:
        text = pattern.sub(replacement, text)
    return [str(CARDINALS.get(token, token)) for token in _TOKEN.findall(text)]


def _number(text: str, *, dot_groups: bool = False) -> _Measure | None:
    """A leading zero makes it a code: 0123 is not 123."""
    grouped = _GROUPED.fullmatch(text)
    if grouped and (dot_groups or text.count(".") != 1 or grouped[2] != "."):
        whole, decimals = grouped[1].replace(grouped[2], ""), grouped[3]
    elif simple := _NUMBER.fullmatch(text):
        whole, decimals = simple[1], simple[2]
    else:
        return None
    return _Measure(Fraction(f"{whole}.{decimals or 0}"), Fraction(1, 10 ** len(decimals or "")))


def _bare(text: str) -> list[Fraction]:
    return [number.amount for token in _tokens(text) if (number := _number(token))]


@lru_cache(REMEMBERED_VALUES)
def _measure(text: str) -> _Measure | None:
    tokens = _tokens(text)
    if len(tokens) == 1:
        return _number(tokens[0])
    if len(tokens) == 2 and tokens[0] in ("eu", "eur", "uk", "us"):
        tokens.reverse()
    if len(tokens) == 3 and tokens[1] in _SMALLER_UNIT and (tokens[1] != "m" or len(tokens[2]) == 2):
        tokens.append(_SMALLER_UNIT[tokens[1]])  # 5'11 and 1m80
    if len(tokens) not in (2, 4):
        return None
    total: _Measure | None = None
    for written, name in zip(tokens[::2], tokens[1::2], strict=True):
        if not (number := _number(written)) or not (unit := unit_named(name)):
            return None
        if total and (total.dimension != unit.dimension or total.step <= unit.size or number.amount < 0):
            return None
        amount = (total.amount if total else unit.zero) + number.amount * unit.size
        total = _Measure(amount, number.step * unit.size, unit.dimension, unit.metric)
    return total


def _money(text: str) -> frozenset[object] | None:
    amount: Fraction | None = None
    labels: set[object] = set()
    tokens = _tokens(text)
    multiplied = any(token in _MULTIPLIERS for token in tokens)
    for token in tokens:
        if amount is None and (number := _number(token, dot_groups=not multiplied)):
            amount = number.amount
        elif amount is not None and token in _MULTIPLIERS:
            amount *= _MULTIPLIERS[token]
        elif token in _MONEY_LABELS:
            labels.add(_MONEY_LABELS[token])
        elif token not in ("per", "a", "an", "/"):
            return None
    return None if amount is None else frozenset({amount, *labels})
