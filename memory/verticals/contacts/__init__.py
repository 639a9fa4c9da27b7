"""Contacts: people, merged with care and found by fuzzy name."""
