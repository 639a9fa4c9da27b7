"""The periodic tasks and their intervals. Beat sends them, and health holds them to it."""

from memhouse.contract.registry import VERTICALS
from memhouse.local.settings import Settings

SWEEP = "upkeep.sweep"
REPAIR = "upkeep.repair"
COMPACT = "upkeep.compact"

_SWEEP_SECONDS = 2
_COMPACT_SECONDS = 5


def intervals(settings: Settings) -> dict[str, float]:
    """Seconds between runs, by task name."""
    return {
        SWEEP: _SWEEP_SECONDS,
        REPAIR: settings.repair_interval,
        **({COMPACT: _COMPACT_SECONDS} if settings.compact else {}),
        **{f"decay.{vertical}": settings.decay_interval for vertical in VERTICALS},
    }
