"""The lookups by which the facts of a person are found. Each is a hash, and holds no words."""

from memhouse.contract.ids import digest
from memory.people.names import Name

# Every fact that is about someone or gives someone a role, and those of them about a role with no holder.
PEOPLE = "people|"
UNNAMED = "unnamed|"


def hashed(kind: str, *parts: str) -> str:
    return f"{kind}|{digest(chr(0).join(parts), 16)}|"


def role(term: str) -> str:
    """The facts that give this role, or a narrower one."""
    return hashed("role", term)


def name(word: str) -> str:
    """The facts that make someone known by a name that begins or ends with this word, or by this nickname."""
    return hashed("name", word)


def for_name(whole: Name) -> list[str]:
    return [name(word) for word in dict.fromkeys([whole.words[0], whole.words[-1], *whole.also[:1]])]


def naming(person: str) -> str:
    """The facts that give this person a role."""
    return hashed("naming", person)


def about(person: str) -> str:
    return hashed("about", person)


def word(word: str) -> str:
    """The user's own facts whose key has this word, in case it turns out to be a name."""
    return hashed("word", word)
