"""A Redis that someone else runs: it hides things, refuses commands, or is too old."""

import contextlib
import time

import pytest
from celery import Celery

import celeryconfig
from memhouse import Settings, SetupError, Unavailable, writes
from memhouse.local.settings import broker_url
from memhouse.transport.redis import connect, outages
from memory.bootstrap import Backend
from memory.core import keys
from memory.core.server import check_server
from memory.upkeep.compaction import compact
from tests.faults.group import WORKER
from tests.support import RedisServer
from tests.support.redis_server import free_port


def checks(backend):
    return {check.name: check for check in backend.inspector.health().checks}


def edit_info(monkeypatch, redis, edit):
    real = redis.info
    monkeypatch.setattr(redis, "info", lambda *section: edit(real(*section)))


def test_health_names_what_info_leaves_out_and_goes_on(bare, monkeypatch):
    backend = bare.backend()
    hidden = ("maxmemory", "aof_last", "aof_rewrite", "run_id", "modules")
    edit_info(
        monkeypatch, backend.redis, lambda info: {n: v for n, v in info.items() if not n.startswith(hidden)}
    )
    check = checks(backend)["persistence"]
    assert check.ok
    assert "cannot check the append-only file, maxmemory-policy, maxmemory" in check.detail


@pytest.mark.parametrize(
    "refusing",
    [
        ("rename-command", "BGREWRITEAOF", ""),
        ("user", "default", "on", "nopass", "~*", "+@all", "-bgrewriteaof", "-info"),
    ],
    ids=["unknown", "forbidden"],
)
def test_compaction_goes_on_without_bgrewriteaof_and_health_says_so(refusing):
    with RedisServer(config=[refusing]) as server:
        backend = Backend.open(Settings(redis_url=server.url))
        backend.redis.hincrby(keys.FORGETTING, "asked")
        last = [compact(backend.redis) for _ in range(2)][-1]
        assert (last.problem, last.counts) == (None, {"rewrites_refused": 1})
        found = checks(backend)
        assert found["redis"].ok and found["persistence"].ok
        assert "refuses BGREWRITEAOF" in found["persistence"].detail


@pytest.mark.parametrize(
    ("said", "refusal"),
    [
        ({"redis_version": "7.2.4"}, "has Redis 7.2.4, and Memhouse needs 7.4"),
        ({"modules": [{"name": "search", "ver": 20813}]}, "has Search 2.8.13, and Memhouse needs 2.10"),
        ({"cluster_enabled": 1}, "Cluster"),
        ({"redis_version": "8.0.2", "modules": [{"name": "search", "ver": 80001}]}, None),
    ],
)
def test_a_server_that_cannot_work_is_refused(redis_server, monkeypatch, said, refusal):
    redis = redis_server.client()
    edit_info(monkeypatch, redis, lambda info: info | said)
    with pytest.raises(SetupError, match=refusal) if refusal else contextlib.nullcontext():
        check_server(redis)


@pytest.mark.parametrize("code", ["READONLY", "NOREPLICAS"])
def test_a_redis_that_refuses_writes_is_an_outage(group, server, sender, marker, code):
    admin, worker = server.client(), group.running[WORKER].pid
    refuse, accept = {
        "READONLY": (("REPLICAOF", "127.0.0.1", free_port()), ("REPLICAOF", "NO", "ONE")),
        "NOREPLICAS": (
            ("CONFIG SET", "min-replicas-to-write", 1),
            ("CONFIG SET", "min-replicas-to-write", 0),
        ),
    }[code]
    try:
        with group.trap("stall", marker):
            caught = sender.discoveries.note(marker)
            group.stalled()
            admin.execute_command(*refuse)
        with pytest.raises(Unavailable, match=code):
            sender.system.set("cursor", 1)
        with pytest.raises(Unavailable, match=code), outages():
            connect(server.url).pipeline().set("a", 1).execute()
        assert code in group.checks()["persistence"].detail
        # Longer than all of this group's retries, which an outage must not use up.
        time.sleep(0.5)
    finally:
        admin.execute_command(*accept)
    group.wait_until_healthy()
    assert caught.wait(60).status == "created"
    assert group.running[WORKER].pid == worker


def test_a_worker_killed_while_it_holds_the_brokers_lock_delays_no_message_for_30_s(group, server):
    with server.client().monitor() as monitor:
        commands = (seen["command"].split() for seen in monitor.listen())
        taken = next(words for words in commands if words[:2] == ["SET", keys.BROKER_LOCK])
    lock_seconds = int(taken[taken.index("PX") + 1]) / 1000
    assert lock_seconds + celeryconfig.broker_transport_options["visibility_timeout"] < 30


@pytest.mark.parametrize("over", ["tcp", "socket"])
def test_options_in_the_url_reach_the_client_and_break_no_producer(over):
    options = "password=p%26ss&socket_timeout=0.5&health_check_interval=20&client_name=memory&protocol=3"
    with RedisServer(password="p&ss") as server:
        address = (
            f"redis://127.0.0.1:{server.port}" if over == "tcp" else f"unix://{server.folder}/redis.sock"
        )
        url = f"{address}?{options}&socket_keepalive=true&decode_responses=true&retry_on_timeout=true&db=0"
        inbox = Backend.open(Settings(redis_url=url)).inbox
        assert inbox.wait("ada", inbox.enqueue(writes.Erase(user="ada")), 1.1) is None
        assert "memory" in {client["name"] for client in server.client().client_list()}
        with Celery(broker=broker_url(url), backend=broker_url(url), set_as_current=False) as producer:
            assert producer.send_task("erase", queue="elsewhere").state == "PENDING"
        assert server.client().llen("elsewhere") == 1


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("redis://127.0.0.1?sokcet_timeout=1", "the option 'sokcet_timeout'"),
        ("redis://127.0.0.1?socket_timeout=soon", "bad value for socket_timeout"),
        ("redis://127.0.0.1?ssl_cert_reqs=none", "must start with rediss"),
        ("redis://127.0.0.1?db=1", "database 0"),
        ("redis+sentinel://127.0.0.1:1,127.0.0.1:2", "must name the master"),
        ("redis+sentinel://127.0.0.1:1/house/2", "database 0"),
    ],
)
def test_a_url_that_cannot_work_is_refused_with_the_cause(url, cause):
    with pytest.raises(SetupError, match=cause):
        connect(url)
