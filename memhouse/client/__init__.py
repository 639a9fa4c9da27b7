"""The Python client."""

from memhouse.client.house import House

__all__ = ["House"]
