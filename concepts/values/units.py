"""Units of measure, as Pint defines them."""

import re
import threading
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from concepts.values.kinds import REMEMBERED_VALUES

if TYPE_CHECKING:
    from pint import UnitRegistry

# What people write, where Pint has no such name or means something else by it. Values come in lower case.
_PINT_NAMES = {
    written: name
    for name, spellings in {
        "degC": "°c celsius centigrade",
        "degF": "°f fahrenheit",
        "inch": '"',
        "foot": "'",
        "centimeter": "centímetro centimètre centimetri zentimeter",
        "meter": "metro mètre metri",
        "kilometer": "kilómetro kilomètre quilômetro chilometri",
        "gram": "gramm gramme gramo grammi",
        "kilogram": "kilo kilogramm kilogramme kilogramo quilo chili",
        "microgram": "mcg",
        "stone": "st",
        "liter": "litro litri",
        "minute": "minuto minuten minuti",
        "hour": "hora heure stunde stunden ore",
        "day": "día dia jour tag tage giorni",
        "week": "semana semaine woche wochen settimane wk",
        "month": "mes meses mois monat monate mesi mo",
        "year": "yo año ano an jahr jahre anni",
        "kilocalorie": "kcal calorie cal",
        "kph": "kmh",
        "kPa": "kpa",
        "kJ": "kj",
        "kW": "kw",
        "kWh": "kwh",
        "mmHg": "mmhg",
        "megabyte": "mb",
        "gigabyte": "gb",
        "terabyte": "tb",
    }.items()
    for written in spellings.split()
}
# Scales that convert to nothing else.
_OWN_SCALES = {"eu": "eu", "eur": "eu", "uk": "uk", "us": "us", "step": "step", "bpm": "bpm"}
# Pint would read the other short words too: "am" as an attometre, and "c" as the speed of light.
_SHORT_UNIT = re.compile("[mck]?m|in|ft|yd|mi|[mμk]?g|oz|lb|[mcd]?l|h|hr|yr|%")
_SHORTEST_NAME = 3
_IMPERIAL = re.compile("inch|foot|yard|mile|ounce|pound|stone|Fahrenheit|gallon|pint|cup|acre")

_loading = threading.Lock()


@dataclass(frozen=True)
class Unit:
    """`n` of it are `zero + n * size` of its dimension's base unit."""

    dimension: str
    size: Fraction = Fraction(1)
    zero: Fraction = Fraction(0)
    metric: bool = True


@lru_cache(REMEMBERED_VALUES)
def unit_named(written: str) -> Unit | None:
    singular = written.removesuffix("s") if len(written) > 2 else written
    if scale := _OWN_SCALES.get(written) or _OWN_SCALES.get(singular):
        return Unit(scale)
    name = _PINT_NAMES.get(written) or _PINT_NAMES.get(singular)
    if name is None and _SHORT_UNIT.fullmatch(singular):
        name = singular
    if name is None and not (len(written) >= _SHORTEST_NAME and written.replace("_", "").isalpha()):
        return None
    with _loading:  # The registry fills its caches as it goes, and is not made for threads.
        return _defined(name or written)


def _defined(name: str) -> Unit | None:
    registry = _registry()
    candidates = registry.parse_unit_name("percent" if name == "%" else name)
    if not candidates:
        return None
    prefix, root, _ = candidates[0]
    try:
        zero, one = (registry.Quantity(Fraction(n), prefix + root).to_root_units() for n in (0, 1))
    except (TypeError, ValueError, AttributeError):  # Logarithmic units, such as the decibel.
        return None
    # Neither a month nor a year is a whole number of days.
    base = " ".join(f"{unit}^{power}" for unit, power in sorted(one.unit_items()))
    dimension = "months" if root in ("month", "year") else base or root
    metric = not _IMPERIAL.search(root)
    return Unit(dimension, Fraction(one.magnitude - zero.magnitude), Fraction(zero.magnitude), metric)


@cache
def _registry() -> "UnitRegistry[Fraction]":
    # Only now: loading it takes 0.4 s and 14 MB, and most values have no unit.
    from pint import UnitRegistry

    return UnitRegistry(non_int_type=Fraction)
