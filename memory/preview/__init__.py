"""Running a write's own handlers on a draft of the store, to show what the write would do."""
