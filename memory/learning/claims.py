"""What a message says of a person, before it is weighed against what is known."""

from dataclasses import dataclass, field
from datetime import date

from memory.learning.tagger.layout import Operation


@dataclass(frozen=True)
class Owner:
    """Someone of the user's, by role, name or both, or else a thing such as the gym. With none, the user."""

    role: str = ""
    name: str = ""
    thing: str = ""

    def key(self, attribute: str) -> str:
        """A name is given to a role. Other facts go by the name, since a role may have several holders."""
        owner = (self.role if attribute == "name" else "") or self.name or self.role or self.thing
        words = attribute.replace("_", " ")
        return f"{owner}'s {words}" if owner else words


USER = Owner()


@dataclass(frozen=True)
class Claim:
    operation: Operation
    owner: Owner
    attribute: str
    value: str
    quote: str
    start: int
    end: int
    confidence: float
    changes: bool = False
    until: date | None = None
    # The other attributes that the words might mean.
    alternatives: frozenset[str] = field(default_factory=frozenset)
