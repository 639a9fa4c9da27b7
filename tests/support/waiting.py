import time


def eventually(predicate, timeout=30, *, interval=0.05, ignoring=()):
    """Poll until `predicate()` is truthy, and return that. Errors of the types in `ignoring` mean not yet."""
    deadline = time.monotonic() + timeout
    while True:
        try:
            last = predicate()
        except ignoring as error:
            last = error
        else:
            if last:
                return last
        if time.monotonic() > deadline:
            raise AssertionError(f"Still not true after {timeout} s. Last answer: {last!r}")
        time.sleep(interval)
