"""The topics of a message, from its words and from its likeness to each topic's usual requests."""

from collections.abc import Mapping

from concepts.prose.topics import topics
from concepts.prose.words import words_of
from memory.prompt.message import Message

# How much a topic counts, by what points to it.
CUED, LIKELY, IN_BACKGROUND, _DOUBTED = 1.0, 0.85, 0.75, 0.55
_ALONG = 0.9
# A topic is likely if it is the closest, or nearly so, and at least this close. With a hint it needs less.
_CLOSE, _CLOSE_WITH_A_HINT, _NEARLY = 0.28, 0.2, 0.06
# A cue of a topic this far away has another sense here, as in "ring him".
_FAR = 0.08


def topics_of(message: Message, likeness: Mapping[str, float]) -> dict[str, float]:
    """How much each topic counts, up to 1. `likeness` is empty for a language that the model lacks."""
    if message.holds_code:
        # The dog or the cost in a program is not the user's.
        return {"coding": CUED}
    known = topics()
    asked, aside = known.touched(message.words), known.touched(words_of(message.aside))
    found = dict.fromkeys(aside.cues, IN_BACKGROUND)
    if message.is_personal:
        closest = max(likeness.values(), default=0)
        # The verb of an order is no passing word: "text Ari" is a task of writing.
        ordered = known.touched([each.verb for each in message.asks if each.is_order and message.named])
        found |= dict.fromkeys(ordered.hints, LIKELY)
        for name, alike in likeness.items():
            hints = asked.hints.get(name, 0) + aside.hints.get(name, 0)
            if alike >= max(_CLOSE, closest - _NEARLY) or (
                hints and alike >= _CLOSE_WITH_A_HINT - 0.06 * (hints > 1)
            ):
                found[name] = LIKELY if alike >= closest - _NEARLY or name in ordered.hints else IN_BACKGROUND
    else:
        found |= {
            name: LIKELY for name in asked.hints if likeness.get(name, 0) >= _CLOSE and name != "writing"
        }
    found |= {name: _DOUBTED if likeness.get(name, 1) < _FAR else CUED for name in asked.cues}
    for name, strength in list(found.items()):
        for other in known.named[name].also:
            found[other] = max(found.get(other, 0), strength * _ALONG)
    return found
