"""The lookups by which facts are found other than by their key. Each is a hash, and holds no words."""

from concepts.values import ValueType, buckets
from memhouse.contract.ids import digest
from memhouse.results import Scalar

# Every fact that is about someone or gives someone a role, and those of them about a role with no holder.
PEOPLE = "people|"
UNNAMED = "unnamed|"


def _link(kind: str, *parts: str) -> str:
    return f"{kind}|{digest(chr(0).join(parts), 16)}|"


def role(term: str) -> str:
    """The facts that give this role, or a narrower one."""
    return _link("role", term)


def name(word: str) -> str:
    """The facts that make someone known by a name that begins or ends with this word."""
    return _link("name", word)


def naming(person: str) -> str:
    """The facts that give this person a role."""
    return _link("naming", person)


def about(person: str) -> str:
    return _link("about", person)


def word(word: str) -> str:
    """The user's own facts whose key has this word, in case it turns out to be a name."""
    return _link("word", word)


def former(key: str) -> str:
    """The facts that had this key in format 1, and that it would no longer lead to."""
    return _link("former", key)


def turns(label: str) -> str:
    """What in a key's history bears on any late statement: spells, and ends of all values."""
    return _link("turns", label)


def values(label: str, value: Scalar, value_type: ValueType) -> list[str]:
    """Between them, these find each of a list's values that may agree with this one."""
    found = buckets(value, value_type)
    # Any text has itself as its truth, which adds nothing.
    own = {("truth", each) for each in found if isinstance(each, str)}
    return sorted(_link("value", label, repr(each)) for each in found - own)
