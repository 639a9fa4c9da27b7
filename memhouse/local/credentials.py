"""The two checks that the API and Flower make on every request."""

import hmac

from memhouse.local.settings import Settings


def is_allowed_host(host_header: str, settings: Settings) -> bool:
    """A foreign name means that some web page has pointed its own domain at this machine."""
    host = host_header.lower()
    name = host if host.endswith("]") else host.rpartition(":")[0] or host
    allowed = {each.strip().lower() for each in settings.allowed_hosts.split(",")}
    return name in allowed or "*" in allowed


def has_credentials(authorization: str, scheme: str, secret: str) -> bool:
    given_scheme, _, given = authorization.partition(" ")
    return given_scheme.lower() == scheme and hmac.compare_digest(given.strip().encode(), secret.encode())
