"""System state: an assistant's own bookkeeping."""
