"""The two ways to a house: HTTP for everything, and Redis as a shorter way for writes."""
