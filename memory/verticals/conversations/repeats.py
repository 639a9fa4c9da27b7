"""Telling which messages of a transcript are stored already. Pure functions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

# Sent alone after this long, the same words are a new statement and no repeat of the call.
_SAME_OCCASION_MICROS = 3600 * 1_000_000


@dataclass(frozen=True)
class Sent:
    """A message by its hash, and that of the user's message before it. `id` is set if it is stored."""

    digest: str
    follows: str
    at: int
    id: str = ""


def matched(
    transcript: Sequence[Sent], stored: Mapping[str, Sequence[Sent]], is_named: bool, has_moved_on: bool
) -> list[str | None]:
    """The stored id of each message, or None for a new one.

    `has_moved_on` is for a message that comes alone: whether others have come since, each alone too.
    """
    unused = {digest: sorted(known, key=lambda each: each.at) for digest, known in stored.items()}
    ids: list[str | None] = []
    for number, sent in enumerate(transcript, 1):
        known = unused.get(sent.digest, [])
        if len(transcript) == 1:
            fitting = [
                k for k in reversed(known) if k.at == sent.at or (_is_near(k, sent) and not has_moved_on)
            ]
            match = next(iter(fitting), None)
        else:
            match = _in_transcript(sent, known, is_named, is_last=number == len(transcript))
        if match:
            known.remove(match)
        ids.append(match.id if match else None)
    return ids


def _in_transcript(sent: Sent, known: Sequence[Sent], is_named: bool, is_last: bool) -> Sent | None:
    if same := next((k for k in known if k.follows == sent.follows), None):
        return same
    for each in known:
        # A window may begin anywhere, and a host may have dropped or edited the message before this one.
        if not sent.follows or (is_named and not is_last):
            return each
        if not each.follows and (is_named or _is_near(each, sent)):
            return each
    return None


def _is_near(known: Sent, sent: Sent) -> bool:
    return abs(known.at - sent.at) <= _SAME_OCCASION_MICROS


def matched_reply(sent: Sent, known: Sequence[Sent]) -> Sent | None:
    """The stored reply that one in a transcript is. `follows` is empty if its request is not there."""
    same = (each for each in known if each.follows == sent.follows)
    loose = (each for each in known if not each.follows or not sent.follows)
    return next(same, None) or next(loose, None)
