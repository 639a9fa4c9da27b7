"""The services of this worker process."""

import functools

from memhouse.settings import Settings
from memory.home import Home


@functools.cache
def home() -> Home:
    return Home.open(Settings.from_env().with_local_house())
