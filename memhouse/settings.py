"""The settings, under the name that programs import them by."""

from memhouse.local.settings import Settings, broker_url

__all__ = ["Settings", "broker_url"]
