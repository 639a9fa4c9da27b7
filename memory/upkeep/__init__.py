"""Periodic work on the whole house, and the health report that watches it."""
