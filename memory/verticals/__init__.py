"""One folder for each kind of memory: `record.py`, pure `rules.py` and `service.py`."""
