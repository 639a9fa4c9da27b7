"""The Lua scripts, which ship as files beside the code that runs them."""

import functools
import json
from importlib import resources

from memhouse import limits
from memhouse.contract.common import FORMAT_VERSION
from memhouse.contract.requests import ERASE_LANE
from memhouse.transport import keys
from memhouse.transport.keys import InboxKeys
from memhouse.transport.queues import INBOX_QUEUES, LEARNING_QUEUE, WRITE_QUEUE


@functools.cache
def lua_source(package: str, name: str) -> str:
    return resources.files(package).joinpath(f"{name}.lua").read_text(encoding="utf-8")


@functools.cache
def inbox_script(package: str, name: str, *libraries: str) -> str:
    """A script, behind the constants, clock.lua and further libraries: this package's, or `package/name`."""
    shebang, _, body = lua_source(package, name).partition("\n")
    paths = (library.rpartition("/") for library in ("clock", *libraries))
    shared = [lua_source(home or "memhouse.transport", library) for home, _, library in paths]
    lines = "\n".join([_constants(), *shared, body]).splitlines()
    # Some scripts are sent whole with each write, so their comments stay behind.
    return "\n".join([shebang, *(line.strip() for line in lines if not line.lstrip().startswith("--"))])


def _constants() -> str:
    """Key names come from `keys`, so that they are spelt in one place. Each %s is filled by `format`."""
    user = InboxKeys("%s")
    constants = {
        **{name: key for name, key in vars(keys).items() if name.isupper()},
        "JUMPS": keys.CLOCK_JUMPS,
        "MENDED": keys.CLOCK_MENDED,
        "USER_BYTES": limits.USER_MEGABYTES * limits.MEGABYTE,
        "WRITE_BYTES": limits.QUEUED_WRITE_BYTES,
        "WAITING": keys.waiting("%s"),
        "SENT": keys.sent("%s"),
        "REFERENCE": user.reference("%s"),
        "ENTRY": user.inbox("%s"),
        "TRIES": user.tries("%s"),
        "OUTCOME": user.outcome("%s"),
        "LANE": user.lane("%s"),
        "PENDING": user.pending,
        "READY": user.ready("%s"),
        "ON_QUEUE": user.on_queue("%s"),
        "ERASE": ERASE_LANE,
        "SINGLES": WRITE_QUEUE,
        "LEARNING": LEARNING_QUEUE,
        "VERSION": FORMAT_VERSION,
        "SKEW": limits.CLOCK_SKEW_SECONDS * 1_000_000,
    }
    lines = [f"local {name} = {json.dumps(value)}" for name, value in constants.items()]
    return "\n".join([*lines, f"local QUEUES = {{{', '.join(map(json.dumps, INBOX_QUEUES))}}}"])
