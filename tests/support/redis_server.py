import os
import shutil
import signal
import socket
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from urllib.parse import quote

import redis

from memhouse.local.settings import Settings
from tests.support.waiting import eventually
from workers.launcher.redis_config import redis_config
from workers.launcher.redis_stack import find_redis_stack


@cache
def redis_stack():
    return find_redis_stack(Settings.from_env().cache)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class RedisServer:
    """A real Redis Stack, configured as the local house's is. A context manager; `close` deletes its data.

    It listens on a private socket, or with `tcp`, `password` or `tls` on a loopback port.
    `config` holds further directives, such as `[("appendonly", "no")]`.
    """

    def __init__(self, *, tcp=False, password=None, tls=False, modules=True, config=(), environment=None):
        # Not pytest's tmp_path, which can be too long for a socket.
        self.folder = Path(tempfile.mkdtemp(prefix="memhouse-test-"))
        self.log = self.folder / "redis.log"
        self.port = free_port() if tcp or password or tls else None
        self._process = None
        self._environment = os.environ | (environment or {})

        extra = [("bind", "127.0.0.1"), *config]
        login = f":{quote(password, safe='')}@" if password else ""
        if password:
            extra.append(("requirepass", password))
        if tls:
            certificate, key = self._make_certificate()
            extra += [("tls-port", str(self.port)), ("tls-auth-clients", "no")]
            extra += [("tls-cert-file", certificate), ("tls-key-file", key)]
            self.url = f"rediss://{login}127.0.0.1:{self.port}/0?ssl_ca_certs={certificate}"
        elif self.port:
            extra.append(("port", str(self.port)))
            self.url = f"redis://{login}127.0.0.1:{self.port}/0"
        else:
            self.url = f"unix://{self.folder}/redis.sock"

        lines = redis_config(redis_stack(), self.folder, self.folder / "redis.sock", extra).splitlines()
        kept = [line for line in lines if modules or not line.startswith("loadmodule")]
        (self.folder / "redis.conf").write_text("\n".join(kept))

    @property
    def pid(self):
        return self._process.pid

    def client(self):
        return redis.Redis.from_url(self.url, protocol=2)

    def start(self):
        with self.log.open("ab") as log:
            command = [redis_stack().server, self.folder / "redis.conf"]
            self._process = subprocess.Popen(command, stdout=log, stderr=log, env=self._environment)
        eventually(self._answers, interval=0.01, ignoring=redis.ConnectionError)
        return self

    def stop(self):
        self._end(signal.SIGTERM)

    def kill(self):
        self._end(signal.SIGKILL)

    def restart(self):
        """Stop it cleanly if it runs, and start it on the same data and address."""
        self.stop()
        return self.start()

    def freeze(self):
        self._process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._process.send_signal(signal.SIGCONT)

    def close(self):
        self.kill()
        shutil.rmtree(self.folder, ignore_errors=True)

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.close()

    def _end(self, how):
        if self._process is not None:
            self._process.send_signal(how)
            self.thaw()
            self._process.wait(timeout=30)

    def _answers(self):
        assert self._process.poll() is None, self.log.read_text()
        with self.client() as client:
            return client.ping()

    def _make_certificate(self):
        certificate, key = self.folder / "certificate.pem", self.folder / "key.pem"
        request = "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost"
        names = ["-addext", "subjectAltName=DNS:localhost,IP:127.0.0.1"]
        files = ["-out", certificate, "-keyout", key]
        subprocess.run([*request.split(), *names, *files], check=True, capture_output=True)
        return certificate, key
