"""How weight falls with time. It depends on timestamps alone, so computing it twice changes nothing."""

from datetime import datetime, timedelta

from memhouse.local.settings import Settings

_DAY = timedelta(days=1)


def days_between(earlier: datetime, later: datetime) -> float:
    return max(0.0, (later - earlier) / _DAY)


def power_law(days: float, confirmations: int, settings: Settings) -> float:
    weight: float = (1 + days / (settings.fact_fade_days * confirmations)) ** -settings.fact_fade_power
    return max(settings.fact_floor, weight)


def half_life(days: float, confirmations: int, settings: Settings) -> float:
    return max(settings.discovery_floor, halved(days, confirmations, settings))


def halved(days: float, confirmations: int, settings: Settings) -> float:
    """With no floor, for an operator who has faded notes purged."""
    weight: float = 0.5 ** (days / (settings.discovery_half_life_days * confirmations))
    return weight
