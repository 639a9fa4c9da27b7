"""Records in Redis: their base model, key names, repository and unit of work."""
