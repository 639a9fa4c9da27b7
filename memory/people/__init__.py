"""Who is meant by a name or a role."""
