"""MEMHOUSE_REDIS_URL, read once for redis-py and for Celery, which each spell it differently."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

from memhouse.errors import SetupError

_BAD_URL = (
    "MEMHOUSE_REDIS_URL is not a redis://, rediss://, unix://, redis+sentinel:// or rediss+sentinel:// URL. "
    "Special characters in its password must be percent-encoded."
)
_SCHEMES = ("redis", "rediss", "unix", "redis+sentinel", "rediss+sentinel", "sentinel")
_REDIS_PORT, _SENTINEL_PORT = 6379, 26379


def _flag(text: str) -> bool:
    return text.lower() not in ("0", "f", "false", "n", "no", "off")


def _certificate_rule(text: str) -> str:
    rule = text.lower().removeprefix("cert_")
    if rule not in ("none", "optional", "required"):
        raise ValueError(rule)
    return rule


# The options of redis-py that a URL may give.
_OPTIONS: Mapping[str, Callable[[str], object]] = {
    **dict.fromkeys(["username", "password", "sentinel_username", "sentinel_password", "client_name"], str),
    **dict.fromkeys(["socket_timeout", "socket_connect_timeout"], float),
    **dict.fromkeys(["db", "health_check_interval", "max_connections", "socket_read_size"], int),
    **dict.fromkeys(["socket_keepalive", "ssl_check_hostname"], _flag),
    **dict.fromkeys(["ssl_ca_certs", "ssl_ca_path", "ssl_certfile", "ssl_keyfile"], str),
    **dict.fromkeys(["ssl_password", "ssl_ciphers"], str),
    "ssl_cert_reqs": _certificate_rule,
    "ssl_min_version": int,
}
# Memhouse has to choose these itself. They are passed over, so that it can share a URL with other programs.
_IGNORED = ("protocol", "decode_responses", "encoding", "retry_on_timeout", "retry_on_error", "timeout")
# The only options that both Celery's broker and its result store read from a URL.
_FOR_CELERY = ("ssl_cert_reqs", "ssl_ca_certs", "ssl_certfile", "ssl_keyfile", "ssl_check_hostname")


@dataclass(frozen=True, repr=False)
class RedisAddress:
    """Either `socket` or `servers`. With `master`, those are the Sentinels that know where it is."""

    socket: str | None
    servers: list[tuple[str, int]]
    master: str | None
    tls: bool
    login: dict[str, str]
    sentinel_login: dict[str, str]
    options: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def parse(cls, url: str) -> Self:
        try:
            return cls._parse(url)
        except ValueError:
            raise SetupError(_BAD_URL) from None

    @classmethod
    def _parse(cls, url: str) -> Self:
        parts = urlsplit(url)
        is_socket, is_sentinel = parts.scheme == "unix", parts.scheme.endswith("sentinel")
        # An unescaped / ? or # cuts the password short. Part of it would be taken for the host, and printed.
        if parts.scheme not in _SCHEMES or (
            not is_socket and "@" in parts.path + parts.query + parts.fragment
        ):
            raise ValueError(parts.scheme)
        options = _options(parts.query)
        master, _, db = (
            parts.path.lstrip("/").partition("/") if is_sentinel else ("", "", parts.path.strip("/"))
        )
        if options.pop("db", 0) or (not is_socket and int(db or 0)):
            raise SetupError("MEMHOUSE_REDIS_URL must name database 0: Redis indexes no other.")
        if is_sentinel and not master:
            raise SetupError(
                "MEMHOUSE_REDIS_URL must name the master, as in redis+sentinel://HOST:26379/NAME."
            )
        tls = parts.scheme.startswith("rediss")
        if not tls and any(name.startswith("ssl_") for name in options):
            raise SetupError("MEMHOUSE_REDIS_URL has ssl_ options, so it must start with rediss.")

        hosts = parts.netloc.rpartition("@")[2]
        servers = [urlsplit(f"//{host}") for host in (hosts.split(",") if is_sentinel else [hosts])]
        port = _SENTINEL_PORT if is_sentinel else _REDIS_PORT
        given = {"username": parts.username, "password": parts.password}
        login = _login(options, "") | {name: unquote(value) for name, value in given.items() if value}
        return cls(
            socket=unquote(parts.path) if is_socket else None,
            servers=[] if is_socket else [(s.hostname or "localhost", s.port or port) for s in servers],
            master=unquote(master) or None,
            tls=tls,
            login=login,
            sentinel_login=_login(options, "sentinel_"),
            options=options,
        )

    @property
    def tls_options(self) -> dict[str, Any]:
        given = {name: value for name, value in self.options.items() if name.startswith("ssl_")}
        # Celery refuses TLS unless it is told how to check the certificate.
        return {**given, "ssl_cert_reqs": given.get("ssl_cert_reqs", "required")} if self.tls else {}

    def sentinel_options(self) -> dict[str, Any]:
        """For the connections to the Sentinels. One that is down must leave time to ask the others."""
        tls = {"ssl": True, **self.tls_options} if self.tls else {}
        return {**self.sentinel_login, **tls, "socket_timeout": 1, "socket_connect_timeout": 1, "retry": None}

    def for_celery(self, *, with_options: bool = True) -> str:
        user, password = (quote(self.login.get(name, ""), safe="") for name in ("username", "password"))
        login = f"{user}:{password}@" if self.login else ""
        if self.socket:
            return f"redis+socket://{login}{quote(self.socket)}"
        hosts = [f"[{host}]:{port}" if ":" in host else f"{host}:{port}" for host, port in self.servers]
        if self.master:
            return ";".join(f"sentinel://{login}{host}/0" for host in hosts)
        options = {name: value for name, value in self.tls_options.items() if name in _FOR_CELERY}
        query = f"?{urlencode(options)}" if options and with_options else ""
        return f"{'rediss' if self.tls else 'redis'}://{login}{hosts[0]}/0{query}"


def with_password(url: str, password: str) -> str:
    """For a password that is kept apart and cannot be percent-encoded, as in Compose. The URL's own wins."""
    address = RedisAddress.parse(url)
    if address.socket or "password" in address.login:
        return url
    return f"{url}{'&' if '?' in url else '?'}{urlencode({'password': password})}"


def _options(query: str) -> dict[str, Any]:
    options = {}
    for name, text in parse_qsl(query):
        if name in _IGNORED:
            continue
        if name not in _OPTIONS:
            raise SetupError(f"MEMHOUSE_REDIS_URL has the option {name!r}. Known: {', '.join(_OPTIONS)}.")
        try:
            options[name] = _OPTIONS[name](text)
        except ValueError:
            raise SetupError(f"MEMHOUSE_REDIS_URL has a bad value for {name}.") from None
    return options


def _login(options: dict[str, Any], prefix: str) -> dict[str, str]:
    return {name: options.pop(prefix + name) for name in ("username", "password") if prefix + name in options}
