"""The services of this worker process."""

import functools

from memhouse.local.settings import Settings
from memory.bootstrap import Backend


@functools.cache
def backend() -> Backend:
    return Backend.open(Settings.from_env().with_local_house())
