"""Only messages teach facts. So an imported note about the user is also observed, as a copy of its words."""

# The `source` by which such a message is known.
NOTE_SOURCE = "import:note"
# Its conversation, if the note names none.
NOTE_CONVERSATION = "mem0"
