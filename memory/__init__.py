"""Storage, rules and recall. `memory.home.Home` wires them together."""
