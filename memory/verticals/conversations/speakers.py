"""Deciding whose a named message is, when the caller has not said who the user is. Pure functions."""

import re
from collections.abc import Iterable, Sequence

from memhouse.contract.conversations import Role, Said
from memhouse.contract.ids import normalise

_WORD = re.compile(r"[^\W_]+")
_ANYONE = {"user", "human", "me", "you"}


def roles(messages: Sequence[Said], own_names: Iterable[str], user: str) -> list[Role]:
    """`own_names` are the names that the house knows the user by."""
    known = [_words(name) for name in own_names]
    people = [said for said in messages if said.role != "assistant"]
    is_alone = len({said.speaker for said in people}) == 1

    def role(said: Said) -> Role:
        if said.role == "assistant" or not said.speaker:
            return said.role
        name = _words(said.speaker)
        # "Ines" is Ines Costa, and Rui Costa is not.
        if any(
            name and name[0] == own[0] and _fits(name, own) for own in filter(None, [*known, _words(user)])
        ):
            return "user"
        if _ANYONE.issuperset(name):
            return "user"
        # Many hosts name their only user, often by an account's id.
        is_an_id = any(map(str.isdigit, said.speaker))
        return said.role if is_alone and (is_an_id or not known) else "other"

    return [role(said) for said in messages]


def _words(name: str) -> list[str]:
    return _WORD.findall(normalise(name))


def _fits(one: Sequence[str], other: Sequence[str]) -> bool:
    return set(one) <= set(other) or set(other) <= set(one)
