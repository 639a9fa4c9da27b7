/** The root of all Memhouse errors. Messages name fields and causes, never stored text. */
export class MemhouseError extends Error {
  override name = "MemhouseError";
}

/** The request is malformed or past a limit. Nothing was queued. */
export class InvalidInput extends MemhouseError {
  override name = "InvalidInput";
}

/** This user stores as much as one user may. A forget or an erase makes room. */
export class StorageFull extends InvalidInput {
  override name = "StorageFull";
}

/** A part of the house cannot be reached, or cannot give a whole answer right now. */
export class Unavailable extends MemhouseError {
  override name = "Unavailable";
}

/** This user has too many writes queued. Send it again later. */
export class Overloaded extends Unavailable {
  override name = "Overloaded";
}

/** The token is missing or wrong. */
export class Unauthorized extends MemhouseError {
  override name = "Unauthorized";
}

/** The token is valid, but not for this user or this request. */
export class Forbidden extends Unauthorized {
  override name = "Forbidden";
}

/** No outcome came in time. The write is still queued. */
export class WaitTimeout extends MemhouseError {
  override name = "WaitTimeout";
}

/** No receipt or failed write has this id. */
export class NotFound extends MemhouseError {
  override name = "NotFound";
}

/** The house or the client cannot run as it is configured. The message says what to do. */
export class SetupError extends MemhouseError {
  override name = "SetupError";
}

/** The store has a newer format, or was indexed with another model. */
export class IncompatibleStore extends SetupError {
  override name = "IncompatibleStore";
}

/** A stored record cannot be read. */
export class CorruptRecord extends MemhouseError {
  override name = "CorruptRecord";
}
