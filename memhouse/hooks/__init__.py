"""The hooks of coding agents. A host waits for them, so they import the standard library alone."""
