"""The HTTP API and the owner's page."""
