"""Where each record came from, and taking that back."""
