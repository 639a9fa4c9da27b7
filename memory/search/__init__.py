"""Search entries, and recall over them."""
