"""Whether two values of a fact say the same thing. When in doubt they differ, since that loses nothing."""

from collections.abc import Callable, Hashable

from concepts.values import amounts, dates, identifiers
from concepts.values.kinds import Comparison, ValueType
from memhouse.contract.fields import Scalar
from memhouse.contract.ids import normalise

__all__ = ["Comparison", "ValueType", "buckets", "combine", "compare"]

# A comparer answers None for text that is not of its type.
_COMPARERS: dict[ValueType, Callable[[str, str], Comparison | None]] = {
    ValueType.DATE: dates.compare_dates,
    ValueType.TIME: dates.compare_times,
    ValueType.PHONE: identifiers.compare_phones,
    ValueType.EMAIL: identifiers.compare_emails,
    ValueType.CODE: identifiers.compare_codes,
    ValueType.BLOOD_TYPE: identifiers.compare_blood_types,
    ValueType.PLACE: identifiers.compare_places,
    ValueType.NUMBER: amounts.compare_quantities,
    ValueType.QUANTITY: amounts.compare_quantities,
    ValueType.MONEY: amounts.compare_money,
}
_FOR_ANY_TEXT = (
    dates.compare_obvious_dates,
    dates.compare_obvious_times,
    amounts.compare_obvious_quantities,
    identifiers.compare_obvious_phones,
)
_TRUTHS = {
    **dict.fromkeys(["true", "yes", "sí", "si", "sì", "ja", "oui", "sim"], True),
    **dict.fromkeys(["false", "no", "nein", "non", "não", "nao"], False),
}
# No date, number or address is longer, and the patterns need not be fast on more.
_LONGEST_TYPED = 200


def compare(stored: Scalar, new: Scalar, value_type: ValueType) -> Comparison:
    """How `new` stands to `stored`. Never raises, and never depends on today's date."""
    written = _as_text(stored), _as_text(new)
    if value_type == ValueType.EXACT:
        return Comparison.of(written[0] == written[1])
    if value_type == ValueType.URL and (by_url := identifiers.compare_urls(*written)):
        return by_url
    old_text, new_text = map(normalise, written)
    if old_text == new_text:
        return Comparison.SAME
    if isinstance(stored, bool) or isinstance(new, bool) or value_type == ValueType.BOOLEAN:
        return Comparison.of(_TRUTHS.get(old_text, old_text) == _TRUTHS.get(new_text, new_text))
    if len(old_text) > _LONGEST_TYPED or len(new_text) > _LONGEST_TYPED:
        return Comparison.DIFFERENT
    if (comparer := _COMPARERS.get(value_type)) and (by_type := comparer(old_text, new_text)):
        return by_type
    if not (any(map(str.isdigit, old_text)) and any(map(str.isdigit, new_text))):
        return Comparison.DIFFERENT
    # As text, versions 3.1 and 3.10 differ. Only a value sent as a number is surely one.
    if not (isinstance(stored, str) and isinstance(new, str)):
        return amounts.compare_numbers(old_text, new_text)
    return next(
        filter(None, (comparer(old_text, new_text) for comparer in _FOR_ANY_TEXT)), Comparison.DIFFERENT
    )


def combine(stored: Scalar, new: Scalar, value_type: ValueType) -> str | None:
    """One value with the details of both, if they agree and each has a detail that the other lacks.

    `May 1990` and `3 May` give `3 May 1990`. `compare` calls such values different.
    """
    old_text, new_text = normalise(_as_text(stored)), normalise(_as_text(new))
    if value_type != ValueType.DATE or max(len(old_text), len(new_text)) > _LONGEST_TYPED:
        return None
    return dates.combine_dates(old_text, new_text)


def buckets(value: Scalar, value_type: ValueType) -> frozenset[Hashable]:
    """Values that agree or combine share a bucket and few others do, so a long list needs few comparisons."""
    text = normalise(_as_text(value))
    found: set[Hashable] = {text, ("truth", _TRUTHS.get(text, text))}
    if (identifier := identifiers.identifier_bucket(text, value_type)) is not None:
        found.add((value_type, identifier))
    if len(text) > _LONGEST_TYPED or value_type == ValueType.EXACT:
        return frozenset(found)
    has_digits = any(map(str.isdigit, text))
    if value_type == ValueType.DATE or (has_digits and dates.is_obvious(text)):
        found |= dates.date_buckets(text)
    if value_type == ValueType.TIME or (has_digits and dates.is_obvious_time(text)):
        found.add(dates.time_of_day(text) or text)
    if has_digits or value_type in (ValueType.NUMBER, ValueType.QUANTITY):
        found |= amounts.amount_buckets(text)
    if value_type == ValueType.MONEY:
        found |= amounts.money_buckets(text)
    if text.startswith("+") and (phone := identifiers.identifier_bucket(text, ValueType.PHONE)):
        found.add((ValueType.PHONE, phone))
    return frozenset(found)


def _as_text(value: Scalar) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, int) and value.bit_length() > 10_000:
        return hex(value)  # str() refuses integers of thousands of digits.
    return str(value).strip()
