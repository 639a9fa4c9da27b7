"""The `memhouse` command."""
