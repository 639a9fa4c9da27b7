"""What every part stands on: records, the unit of work, provenance, Redis keys and access."""
