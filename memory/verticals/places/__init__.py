"""Places: one for each name, found by name or by distance."""
