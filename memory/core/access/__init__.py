"""Who is in the house, and what each token may do."""
