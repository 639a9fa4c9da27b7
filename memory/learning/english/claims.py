"""What a clause says about a person, before it is weighed against what is known."""

from dataclasses import dataclass
from datetime import date

from memory.learning.english.known import Person

# As the value of an ending: whatever the key holds.
ALL = "all"


@dataclass(frozen=True)
class Claim:
    person: Person
    key: str
    value: str
    quote: str
    ends: bool = False
    # Too uncertain to replace anything: "I'm in Leeds" may be a visit.
    weak: bool = False
    until: date | None = None
