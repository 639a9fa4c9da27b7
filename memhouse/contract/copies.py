"""Only messages teach facts. So an imported note about the user is also observed, as a copy of its words."""

import re

# The `source` by which such a message is known.
NOTE_SOURCE = "import:note"
# Its conversation, if the note names none.
NOTE_CONVERSATION = "mem0"

# What mem0 calls its user. Its older releases leave the word out.
_LABEL = re.compile(r"\A(?:The u|U)ser(?= )")


def unlabelled(note: str) -> str:
    """With spaces in place of the label, so that every word keeps its place."""
    return _LABEL.sub(lambda label: " " * len(label[0]), note)
