import contextlib
import subprocess
from urllib.parse import quote

import redis

from tests.support.redis_server import RedisServer, free_port, redis_stack
from tests.support.waiting import eventually

MASTER = "house"


class Sentinels(contextlib.ExitStack):
    """A master, its replica and three Sentinels on loopback ports, all with passwords. A context manager."""

    def __init__(self, password, sentinel_password):
        super().__init__()
        self._password, self._sentinel_password = password, sentinel_password
        self.ports = [free_port() for _ in range(3)]
        hosts = ",".join(f"127.0.0.1:{port}" for port in self.ports)
        login, option = quote(password, safe=""), quote(sentinel_password, safe="")
        self.url = f"redis+sentinel://:{login}@{hosts}/{MASTER}?sentinel_password={option}"

    def start(self):
        config = [("masterauth", self._password), ("repl-diskless-sync-delay", "0")]
        self.master = self.enter_context(RedisServer(password=self._password, config=config))
        config.append(("replicaof", "127.0.0.1", str(self.master.port)))
        self.replica = self.enter_context(RedisServer(password=self._password, config=config))
        self.wait_for_replica()
        self.processes = [self.start_sentinel(port, self.master) for port in self.ports]
        eventually(
            lambda: all(
                state["num-other-sentinels"] == 2 and state["num-slaves"] for state in self._states()
            ),
            ignoring=redis.ConnectionError,
        )
        return self

    def fail_over(self):
        """As an operator does it, with the master still running."""
        first = self._client(self.ports[0])
        eventually(
            lambda: first.execute_command("SENTINEL", "FAILOVER", MASTER), ignoring=redis.ResponseError
        )
        eventually(lambda: {state["port"] for state in self._states()} == {self.replica.port})

    def wait_for_replica(self):
        """Until it has all that the master has now."""
        offset = self.master.client().info("replication")["master_repl_offset"]

        def is_in_step():
            info = self.replica.client().info("replication")
            return info["master_link_status"] == "up" and info["slave_repl_offset"] >= offset

        eventually(is_in_step, ignoring=redis.ConnectionError)

    def start_sentinel(self, port, master):
        config = master.folder / f"sentinel-{port}.conf"
        config.write_text(
            f'bind 127.0.0.1\nport {port}\ndir {master.folder}\nrequirepass "{self._sentinel_password}"\n'
            f"sentinel monitor {MASTER} 127.0.0.1 {master.port} 2\n"
            f'sentinel auth-pass {MASTER} "{self._password}"\n'
            f"sentinel down-after-milliseconds {MASTER} 2000\nsentinel failover-timeout {MASTER} 4000\n"
        )
        process = subprocess.Popen([redis_stack().server, config, "--sentinel"], stdout=subprocess.DEVNULL)
        self.callback(process.wait)
        self.callback(process.kill)
        return process

    def _states(self):
        return [self._client(port).sentinel_master(MASTER) for port in self.ports]

    def _client(self, port):
        return redis.Redis("127.0.0.1", port, password=self._sentinel_password, protocol=2, retry=None)
