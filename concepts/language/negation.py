"""Values that say that something has stopped: "no longer takes omeprazole"."""

import re
from dataclasses import dataclass, replace

from concepts.language.days import before_days
from concepts.language.sentences import phrases

_WHO = (
    r"(?:(?:the )?user |(?:i|she|he|they|we)(?:['’](?:m|s|ve|re))? )?"
    r"(?:(?:has|have|is|am|are|was|just|recently|finally) )*"
)
_NOT = r"(?:(?:do|does|is|am|are) not|(?:do|does|is|are)n['’]?t|not|no)"
_ANY_MORE = r"any ?(?:more|longer)"
# These say that something has ended, whatever is stored.
_SURE = (
    r"no longer|stopped|quit|gave up|given up|discontinued|ceased|came off|taken off|weaned off"
    r"|outgrew|outgrown|grew out of|grown out of|recovered from|got rid of|dropped out of|resigned from"
    r"|resigned|moved out of"
)
# These may as well be a value of their own, so they count only if they name a stored one.
_LIKELY = (
    r"sold|cancell?ed|finished|completed|done with|done|ended|dropped|left|off|used to|formerly|former"
    rf"|no more|went off|hates?|dislikes?|can['’]?t stand|{_NOT}"
)
_AFTERWARDS = r"stopped|quit|discontinued|ended|sold|cancell?ed|finished|completed|done|resolved|expired"
_FORMS = [
    (re.compile(pattern, re.IGNORECASE | re.DOTALL), sure)
    for pattern, sure in [
        (rf"{_WHO}(?P<word>{_SURE})\b:?(?P<what>.*)", True),
        (rf"{_WHO}(?P<word>{_NOT})\b(?P<what>.*?)\b{_ANY_MORE}\b.*", True),
        (
            r"(?P<what>.+?) (?:is |are )?(?P<word>no longer)(?: (?:\w+ed|taken|applies|true))?",
            True,
        ),
        (r"(?-i:[A-Z])\w+ (?P<word>no longer|has stopped|stopped(?= \w+ing\b))(?P<what>.+)", False),
        (rf"{_WHO}(?P<word>{_LIKELY})\b:?(?P<what>.*)", False),
        (rf"(?P<what>.+?) (?:(?:has been|was|is|has) )?(?P<word>{_AFTERWARDS})", False),
    ]
]
_INSTEAD = re.compile(
    rf"(?:(?:but|and) )?{_WHO}(?:now|(?:switched|changed|moved) to|replaced (?:by|with))"
    r"(?: (?:is|on|at|in|takes|taking|uses|using|has|drives|plays|likes|(?:works|lives) (?:at|for|in)))?"
    r" (.+)",
    re.IGNORECASE,
)
_SWITCH = re.compile(rf"{_WHO}(?:switched|changed) from (?P<old>.+?) to (?P<new>.+)", re.IGNORECASE)
_LONGEST = 500


@dataclass(frozen=True)
class Negation:
    """`what` has stopped, and may be empty. `instead` has taken its place."""

    what: str
    # The words that said so, in lower case.
    word: str
    sure: bool
    instead: str | None = None
    # Whether further clauses say something else, such as why.
    says_more: bool = False


def negation_in(value: str) -> Negation | None:
    value = " ".join(value.split())
    if len(value) > _LONGEST:
        return None
    first, *rest = phrases(value) or [""]
    if switch := _SWITCH.fullmatch(first):
        return _with_rest(Negation(switch["old"], "switched", False, switch["new"]), rest)
    if found := _in_clause(first):
        # "Stopped: omeprazole", "not anymore, sold the Volvo".
        if not found.what and rest and value.startswith(f"{first}:"):
            return _with_rest(replace(found, what=rest[0]), rest[1:])
        return _with_rest(found, rest)
    if rest and (found := _in_clause(rest[0])):
        if not found.what.removeprefix("taking").removesuffix("it").strip() and not re.fullmatch(
            _NOT, found.word
        ):
            # "Omeprazole (stopped)".
            return _with_rest(replace(found, what=first, sure=False), rest[1:])
        if found.sure:
            # "Famotidine, no longer omeprazole".
            return _with_rest(replace(found, sure=False, instead=first), rest[1:])
    return None


def _in_clause(clause: str) -> Negation | None:
    for pattern, sure in _FORMS:
        if found := pattern.fullmatch(clause):
            # No Longer Human is a book, and No Doubt a band.
            words = clause.split()
            is_title = len(words) > 1 and all(
                word.istitle() for word in words if len(word) > 3 or word == words[0]
            )
            if is_title and any(word.istitle() for word in found["word"].split()[1:]):
                return None
            word = found["word"].lower()
            return Negation(before_days(found["what"]).strip(), word, sure)
    return None


def _with_rest(negation: Negation, rest: list[str]) -> Negation:
    others = []
    for clause in rest:
        if not negation.instead and (instead := _INSTEAD.fullmatch(clause)):
            negation = replace(negation, instead=instead[1].removesuffix(" instead"))
        elif before_days(f" {clause}").strip():
            others.append(clause)
    return replace(negation, says_more=bool(others))
