"""Making sure that what was forgotten is nowhere else, and does not come back."""
