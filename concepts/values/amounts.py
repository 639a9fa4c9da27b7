"""Numbers, measurements and money."""

import re
from dataclasses import dataclass
from fractions import Fraction

from concepts.values.kinds import Comparison

# Dimension, size in the dimension's base unit, whether metric, and spellings.
_UNIT_ROWS = [
    ("length", "0.001", True, "mm millimeter millimetre"),
    ("length", "0.01", True, "cm centimeter centimetre centímetro centimètre centimetri zentimeter"),
    ("length", "1", True, "m meter metre metro mètre metri"),
    ("length", "1000", True, "km kilometer kilometre kilómetro kilomètre quilômetro chilometri"),
    ("length", "0.0254", False, 'in inch inches "'),
    ("length", "0.3048", False, "ft foot feet '"),
    ("length", "1609.344", False, "mi mile"),
    ("mass", "0.000001", True, "mcg μg microgram"),
    ("mass", "0.001", True, "mg milligram"),
    ("mass", "1", True, "g gram gramm gramme gramo grammi"),
    ("mass", "1000", True, "kg kilo kilogram kilogramm kilogramme kilogramo quilo chili"),
    ("mass", "28.349523125", False, "oz ounce"),
    ("mass", "453.59237", False, "lb pound"),
    ("mass", "6350.29318", False, "st stone"),
    ("volume", "0.001", True, "ml milliliter millilitre"),
    ("volume", "1", True, "l liter litre litro litri"),
    ("duration", "1", True, "sec second"),
    ("duration", "60", True, "min minute minuto minuten minuti"),
    ("duration", "3600", True, "h hr hour hora heure stunde stunden ore"),
    ("duration", "86400", True, "day día dia jour tag tage giorni"),
    ("duration", "604800", True, "week semana semaine woche wochen settimane"),
    ("months", "1", True, "month mes meses mois monat monate mesi"),
    ("months", "12", True, "year yr yo año ano an jahr jahre anni"),
    ("celsius", "1", True, "°c celsius"),
    ("fahrenheit", "1", True, "°f fahrenheit"),
    ("percent", "1", True, "% percent"),
    ("pulse", "1", True, "bpm"),
    ("energy", "1", True, "kcal calorie"),
    ("steps", "1", True, "step"),
    ("eu size", "1", True, "eu eur"),
    ("uk size", "1", True, "uk"),
    ("us size", "1", True, "us"),
]
_UNITS = {
    name + plural: (dimension, Fraction(size), metric)
    for dimension, size, metric, names in _UNIT_ROWS
    for name in names.split()
    for plural in (("", "s") if len(name) > 1 else ("",))
}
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
_SMALL_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMBER_WORDS = {word: str(number) for number, word in enumerate(_SMALL_NUMBERS.split())}
_TOKEN = re.compile(r"-?\d{1,3}(?: \d{3})+(?!\d)|-?\d+(?:[.,]\d+)*|(?:us|r)\$|°?[^\W\d]+|\S")
_NUMBER = re.compile(r"(-?(?:0|[1-9]\d*))(?:[.,](\d+))?", re.ASCII)
_GROUPED = re.compile(r"(-?[1-9]\d{0,2}([,. ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", re.ASCII)
_QUOTES = str.maketrans({"’": "'", "′": "'", "”": '"', "″": '"', "º": "°", "−": "-"})
_SMALLER_UNIT = {"'": "in", "ft": "in", "foot": "in", "feet": "in", "m": "cm", "h": "min", "st": "lb"}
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
    old, now = _measure(stored), _measure(new)
    return compare_quantities(stored, new) if old and now and old.dimension and now.dimension else None


def compare_money(stored: str, new: str) -> Comparison | None:
    old, now = _money(stored), _money(new)
    return Comparison.of_details(old, now) if old and now else None


def _tokens(text: str) -> list[str]:
    text = text.translate(_QUOTES).replace("''", '"').removesuffix(" old").removesuffix(".")
    return [_NUMBER_WORDS.get(token, token) for token in _TOKEN.findall(text)]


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
    for written, unit in zip(tokens[::2], tokens[1::2], strict=True):
        number = _number(written)
        if not number or unit not in _UNITS:
            return None
        dimension, size, metric = _UNITS[unit]
        if total and (total.dimension != dimension or total.step <= size or number.amount < 0):
            return None
        total = _Measure(
            (total.amount if total else 0) + number.amount * size, number.step * size, dimension, metric
        )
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
