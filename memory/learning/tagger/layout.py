"""What the tagger gives for each token. Training and serving both read the columns from here."""

from enum import StrEnum
from pathlib import Path

BASE_MODEL = "intfloat/e5-small-v2"
WEIGHTS = Path(__file__).with_name("trained") / "weights.npz"
# The keys that the last columns stand for, one to a line.
KEYS = WEIGHTS.with_name("keys.txt")
CALIBRATION = WEIGHTS.with_name("calibration.json")


class Operation(StrEnum):
    """What the marked words do. The values are the signs that the training data uses."""

    STATES = ""
    ENDS = "-"
    ENDS_KEY = "--"
    CORRECTS = "*"
    DENIES = "!"
    DENIES_KEY = "!!"
    UNTIL = "until"
    FORGETS = "forget"


OPERATIONS = list(Operation)
OUTSIDE, BEGINS, INSIDE = range(3)
# The first two choices of an owner. The window's words follow.
USER, STRANGER = range(2)

# Read at a word's first token.
TAG = slice(0, 3)
FRAMED = 3
# Read at the window's first token.
FRAME_GOES_ON, PRIVATE, FOREIGN = 4, 5, 6
# Averaged over a span.
CHANGES = 7
OPERATION = slice(8, 16)
NO_OWNER = slice(16, 18)
KNOWN_NAME = 18
# Pointers: a span's query is multiplied with each word's answer.
OWNER_QUERY, OWNER_ANSWER = slice(19, 51), slice(51, 83)
NAME_QUERY, NAME_FIRST, NAME_LAST = slice(83, 115), slice(115, 147), slice(147, 179)
KEY = slice(179, None)

INPUTS = ["input_ids", "attention_mask", "token_type_ids"]


def key_names() -> list[str]:
    return KEYS.read_text(encoding="utf-8").split()
