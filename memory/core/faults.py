"""Describing an error without repeating the text that it was about."""

import logging
import traceback
from pathlib import Path

from memhouse.errors import MemhouseError

_log = logging.getLogger("memhouse")


def report(error: Exception, doing: str) -> str:
    """Log where `error` came from, and give a one-line reason.

    Other libraries' messages quote their input, which would put memories in logs and in Flower,
    beyond the reach of a forget. So only our own messages, and the system's, are passed on.
    """
    frames = traceback.extract_tb(error.__traceback__)
    reason = type(error).__name__
    if isinstance(error, MemhouseError):
        reason += f": {error}"
    elif isinstance(error, OSError) and error.strerror:
        reason += f": {error.strerror}"
    elif frames:
        reason += f" in {frames[-1].name} ({Path(frames[-1].filename).name}:{frames[-1].lineno})"
    _log.error("%s failed: %s\n%s", doing, reason, "".join(frames.format()).rstrip())
    return reason
