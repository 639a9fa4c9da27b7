"""Which stored value some words mean, when they give it only in part."""

from collections.abc import Sequence

from concepts.language.doses import DOSE_WORDS, DOSED_KEYS
from concepts.language.sentences import without_remark
from concepts.language.stems import value_stems
from memhouse.contract.facts import Fact
from memhouse.contract.fields import Scalar
from memhouse.contract.ids import normalise
from memory.tools.replies import fact_lines, listing
from memory.tools.session import ToolError

# How a person stands to a thing, and when. Neither says which thing.
_VERBS = value_stems(
    "take took use have has had own play do does go goes went like love enjoy eat drink drive ride wear "
    "need want work live stay see attend practise practice keep get got into suffer from allergic interested "
    "member subscribe apply applicable true valid current relevant watch read listen learn study speak follow"
)
_FILLERS = value_stems(
    "user one now today yesterday recently already last week month year ago since daily day night morning "
    "evening altogether completely entirely"
)
_DOSAGE = value_stems(" ".join(DOSE_WORDS))


def named_words(text: str, key: str) -> set[str]:
    """The words that say which value is meant. Empty for "takes it", or "the car" under the key `car`."""
    dosage = _DOSAGE if key.endswith(DOSED_KEYS) else set()
    return value_stems(text) - _VERBS - _FILLERS - dosage - value_stems(key)


def own_name(value: Scalar) -> str:
    return without_remark(str(value)) or str(value)


def unchanged(advice: str, facts: Sequence[Fact]) -> ToolError:
    return ToolError(listing(f"Nothing was changed. {advice}", fact_lines("current", facts)))


def the_one(text: str, live: Sequence[Fact], key: str) -> Fact | None:
    """The value that the words mean. Several that fit equally well raise the question for the model."""
    fits = fitting(text, live, key) or ([] if named_words(text, key) else live)
    if len(fits) > 1:
        raise unchanged("Several values fit. Ask the user which, and give that one in full", fits)
    return fits[0] if fits else None


def in_full(value: Scalar, live: Sequence[Fact]) -> Scalar:
    """The stored value that this is a part of. If there is none, the value itself."""
    is_part = isinstance(value, str) and live and fitting(value, live, live[0].key)
    return fact.value if is_part and (fact := the_one(str(value), live, live[0].key)) else value


def fitting(text: str, facts: Sequence[Fact], key: str) -> list[Fact]:
    """The values that fit best. One is an answer, and several are a question."""
    if equal := [fact for fact in facts if normalise(str(fact.value)) == normalise(text)]:
        return equal
    whole, named = value_stems(text), named_words(text, key)
    name_alone = named_words(own_name(text), key)
    stored = [(f, value_stems(str(f.value)), named_words(own_name(f.value), key)) for f in facts]
    for fits in (
        [fact for fact, _, name in stored if named and named == name],
        # A verb alone may be the thing itself, as reading is a hobby.
        [fact for fact, words, _ in stored if whole and whole <= words],
        [fact for fact, words, _ in stored if named and named <= words],
        [fact for fact, _, name in stored if name and _adds_only_amounts(name_alone, name)],
    ):
        if fits:
            return fits
    return []


def _adds_only_amounts(given: set[str], stored: set[str]) -> bool:
    """So "omeprazole 20 mg" means a stored "omeprazole", but "peanut butter" does not mean "butter"."""
    return stored <= given and all(word[0].isdigit() for word in given - stored)


def same_thing(one: Scalar, other: Scalar, keys: str = "") -> bool:
    """Whether two values have the same name, whatever remarks follow it. Words of `keys` do not count."""
    idle = value_stems(keys)
    return bool(name := value_stems(own_name(one)) - idle) and name == value_stems(own_name(other)) - idle
