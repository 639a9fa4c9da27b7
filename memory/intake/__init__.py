"""The receiving side of the inbox: applying queued writes exactly once, in order."""
