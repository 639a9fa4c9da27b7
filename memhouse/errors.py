"""Every error that Memhouse raises. Messages name fields and causes, never stored text."""


class MemhouseError(Exception):
    """The root of all Memhouse errors."""


class InvalidInput(MemhouseError, ValueError):
    """The request is malformed or past a limit. Nothing was queued."""


class StorageFull(InvalidInput):
    """This user stores as much as one user may. Nothing was queued; a forget or an erase makes room."""


class Unavailable(MemhouseError):
    """A part of the house cannot be reached, or cannot give a whole answer right now."""


class Unauthorized(MemhouseError):
    """The token or the Redis password is missing or wrong."""


class Forbidden(Unauthorized):
    """The token is valid, but not for this user or this request."""


class Overloaded(Unavailable):
    """This user has too many writes queued. Nothing more was queued; send it again later."""


class WaitTimeout(MemhouseError, TimeoutError):
    """No outcome came in time. The write is still queued."""


class NotFound(MemhouseError, LookupError):
    """No receipt or failed write has this id."""


class SetupError(MemhouseError):
    """The house cannot run as it is configured. The message says what to do."""


class IncompatibleStore(SetupError):
    """The store has a newer format, or was indexed with another model. It is left untouched."""


class CorruptRecord(MemhouseError):
    """A stored record cannot be read."""
