"""MEMHOUSE_REDIS_URL. redis-py parses it. This adds Sentinel, clear refusals, and Celery's spelling."""

import re
from dataclasses import dataclass
from typing import Any, Self
from urllib.parse import quote, unquote, urlencode, urlsplit

from memhouse.errors import SetupError

_BAD_URL = (
    "MEMHOUSE_REDIS_URL is not a redis://, rediss://, unix://, redis+sentinel:// or rediss+sentinel:// URL. "
    "Special characters in its password must be percent-encoded."
)
_SENTINEL_SCHEMES = {"redis+sentinel": "redis", "rediss+sentinel": "rediss", "sentinel": "redis"}
_REDIS_PORT, _SENTINEL_PORT = 6379, 26379
# The only options that both Celery's broker and its result store read from a URL.
_FOR_CELERY = ("ssl_cert_reqs", "ssl_ca_certs", "ssl_certfile", "ssl_keyfile", "ssl_check_hostname")
# redis-py would take any other name, and fail on it only when it connects.
_OPTIONS = (
    *("username", "password", "sentinel_username", "sentinel_password", "client_name", "max_connections"),
    *("socket_timeout", "socket_connect_timeout", "socket_keepalive", "socket_read_size"),
    *("health_check_interval", *_FOR_CELERY, "ssl_ca_path", "ssl_password", "ssl_ciphers", "ssl_min_version"),
)
# Memhouse has to choose these itself. They are passed over, so that it can share a URL with other programs.
_IGNORED = ("protocol", "decode_responses", "encoding", "retry_on_timeout", "retry_on_error", "timeout")


@dataclass(frozen=True, repr=False)
class RedisAddress:
    """Either `socket` or `servers`. With `master`, those are the Sentinels that know where it is."""

    socket: str | None
    servers: list[tuple[str, int]]
    master: str | None
    tls: bool
    # For redis-py's connections to Redis, and for those to the Sentinels.
    options: dict[str, Any]
    sentinel_login: dict[str, str]

    @classmethod
    def parse(cls, url: str) -> Self:
        try:
            return cls._parse(url)
        except ValueError as error:
            # Any other message may quote a part of the password.
            bad = re.match(r"Invalid value for '(\w+)'", str(error))
            raise SetupError(
                f"MEMHOUSE_REDIS_URL has a bad value for {bad[1]}." if bad else _BAD_URL
            ) from None

    @classmethod
    def _parse(cls, url: str) -> Self:
        # Imported here: the light client has no redis.
        from redis.connection import parse_url

        parts = urlsplit(url)
        # An unescaped / ? or # cuts the password short. Part of it would be taken for the host, and printed.
        if parts.scheme != "unix" and "@" in parts.path + parts.query + parts.fragment:
            raise ValueError(parts.scheme)
        urls, master, db = [url], None, "" if parts.scheme == "unix" else parts.path.strip("/")
        if scheme := _SENTINEL_SCHEMES.get(parts.scheme):
            login, at, hosts = parts.netloc.rpartition("@")
            master, _, db = unquote(db).partition("/")
            urls = [f"{scheme}://{login}{at}{host}?{parts.query}" for host in hosts.split(",")]
        found: list[dict[str, Any]] = [parse_url(each) for each in urls]
        port = _SENTINEL_PORT if scheme else _REDIS_PORT
        servers = [(each.pop("host", "localhost"), each.pop("port", port)) for each in found]
        options = {
            name: value for name, value in found[0].items() if name not in (*_IGNORED, "connection_class")
        }
        socket, tls = options.pop("path", None), parts.scheme.startswith("rediss")
        if options.pop("db", 0) or int(db or 0):
            raise SetupError("MEMHOUSE_REDIS_URL must name database 0: Redis indexes no other.")
        if master == "":
            raise SetupError(
                "MEMHOUSE_REDIS_URL must name the master, as in redis+sentinel://HOST:26379/NAME."
            )
        _check(options, tls)
        names = [name for name in options if name.startswith("sentinel_")]
        sentinel_login = {name.removeprefix("sentinel_"): options.pop(name) for name in names}
        return cls(socket, servers, master, tls, options, sentinel_login)

    @property
    def tls_options(self) -> dict[str, Any]:
        return {name: value for name, value in self.options.items() if name.startswith("ssl_")}

    def sentinel_options(self) -> dict[str, Any]:
        """For the connections to the Sentinels. One that is down must leave time to ask the others."""
        tls = {"ssl": True, **self.tls_options} if self.tls else {}
        return {**self.sentinel_login, **tls, "socket_timeout": 1, "socket_connect_timeout": 1, "retry": None}

    def for_celery(self, *, with_options: bool = True) -> str:
        user, password = (quote(self.options.get(name, ""), safe="") for name in ("username", "password"))
        login = f"{user}:{password}@" if user or password else ""
        if self.socket:
            return f"redis+socket://{login}{quote(self.socket)}"
        hosts = [f"[{host}]:{port}" if ":" in host else f"{host}:{port}" for host, port in self.servers]
        if self.master:
            return ";".join(f"sentinel://{login}{host}/0" for host in hosts)
        options = {name: value for name, value in self.options.items() if name in _FOR_CELERY}
        query = f"?{urlencode(options)}" if options and with_options else ""
        return f"{'rediss' if self.tls else 'redis'}://{login}{hosts[0]}/0{query}"


def _check(options: dict[str, Any], tls: bool) -> None:
    for name in options:
        if name not in _OPTIONS:
            raise SetupError(f"MEMHOUSE_REDIS_URL has the option {name!r}. Known: db, {', '.join(_OPTIONS)}.")
        if name.startswith("ssl_") and not tls:
            raise SetupError("MEMHOUSE_REDIS_URL has ssl_ options, so it must start with rediss.")
    if tls:
        # Celery refuses TLS unless it is told how to check the certificate.
        options["ssl_cert_reqs"] = options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
        if options["ssl_cert_reqs"] not in ("none", "optional", "required"):
            raise SetupError("MEMHOUSE_REDIS_URL has a bad value for ssl_cert_reqs.")


def with_password(url: str, password: str) -> str:
    """For a password that is kept apart and cannot be percent-encoded, as in Compose.

    The URL's own wins, since redis-py takes the first that it finds.
    """
    if url.startswith("unix:"):
        return url
    return f"{url}{'&' if '?' in url else '?'}{urlencode({'password': password})}"
