"""Storage, rules and recall. `memory.home.Backend` wires them together."""
