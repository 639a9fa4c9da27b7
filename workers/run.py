"""Runs one part of the house, or a command on its store: `python -m workers.run --help` lists them.

Imports are inside each part, so that beat and Flower load neither models nor services.
"""

import argparse
import atexit
import gc
import signal
import socket
import sys

from memhouse.errors import CorruptRecord, MemhouseError, SetupError
from memhouse.local.interrupts import INTERRUPTED, accept_interrupts
from memhouse.local.settings import Settings
from memhouse.transport.queues import WRITE_WORKER_QUEUES
from memhouse.transport.redis import connect, outages
from workers.waiting import wait_until_writable

FLOWER_USER = "memhouse"
HOW_TO_RESUME = (
    "Interrupted. To resume, run the same `memhouse reindex` again. Recall may be unavailable until it ends."
)


def worker(settings: Settings, options: argparse.Namespace) -> None:
    from celery import signals

    from memory.core.usage import set_limit
    from workers.acknowledging import leave_inbox_messages_to_the_sweeper
    from workers.app import app
    from workers.headroom import put_off_remote_control
    from workers.heartbeat import HeartbeatThread
    from workers.inspection import hide_passwords_in_stats
    from workers.state import backend

    queues = options.queues.split(",")
    wait_until_writable(connect(settings.required_redis_url()))
    set_limit(backend().redis, settings.user_megabytes)
    if set(queues) & set(WRITE_WORKER_QUEUES):
        backend().warm()
    # Workers sweep too, so that a lost write does not have to wait for a beat that died with it.
    heartbeat = HeartbeatThread(backend().redis, options.name, queues, backend().sweeper.sweep)
    signals.worker_ready.connect(heartbeat.start, weak=False)
    signals.worker_shutdown.connect(heartbeat.stop, weak=False)
    leave_inbox_messages_to_the_sweeper()
    hide_passwords_in_stats()
    put_off_remote_control(backend().redis)
    app.conf.include = ["workers.write_tasks", "workers.periodic_tasks"]
    # Not through Celery's command line, which takes a tenth of the start to load its plugins.
    celery_worker = app.Worker(
        hostname=f"{options.name}@{socket.gethostname()}",
        queues=queues,
        loglevel="WARNING",
        without_mingle=True,
        without_gossip=True,
    )
    # What is loaded by now stays for good, so no collection need walk it again.
    gc.freeze()
    celery_worker.start()
    sys.exit(celery_worker.exitcode)


def beat(settings: Settings, options: argparse.Namespace) -> None:
    from memory.core.format import check_store
    from workers.app import app

    redis = connect(settings.required_redis_url())
    wait_until_writable(redis)
    check_store(redis)
    app.Beat(loglevel="WARNING").run()


def flusher(settings: Settings, options: argparse.Namespace) -> None:
    from memory.core.format import check_store
    from workers.flusher import serve

    if not settings.redis_folder:
        raise SetupError("MEMHOUSE_REDIS_FOLDER is not set. It is the folder that Redis keeps its files in.")
    redis = connect(settings.required_redis_url())
    wait_until_writable(redis)
    check_store(redis)
    serve(redis, settings.redis_folder)


def flower(settings: Settings, options: argparse.Namespace) -> None:
    from workers.flower_server import serve

    if not settings.token:
        raise SetupError("MEMHOUSE_TOKEN is not set, and Flower is not served without a password.")
    serve(settings, options.host, options.port, f"{FLOWER_USER}:{settings.token}")


def prepare(settings: Settings, options: argparse.Namespace) -> None:
    from memory.bootstrap import Backend
    from memory.core import usage
    from memory.core.flushing import expect_flusher
    from memory.core.format import check_model, check_store, stored_model
    from memory.models import build_models
    from memory.upkeep.heartbeats import clear_roll

    redis = connect(settings.required_redis_url())
    check_store(redis)
    check_model(redis, settings)
    build_models(settings, stored_model(redis))
    backend = Backend.open(settings)
    backend.warm()
    for service in backend.services.values():
        service.prepare()
    backend.learning.queue_reviews()
    usage.set_limit(redis, settings.user_megabytes)
    usage.count_once(redis, [service.repository for service in backend.services.values()])
    expect_flusher(redis, settings.redis_folder is not None)
    clear_roll(redis)


def reindex(settings: Settings, options: argparse.Namespace) -> None:
    from rich.console import Console
    from rich.progress import Progress

    from memory.bootstrap import Backend

    backend = Backend.open(settings)
    model = options.model or settings.model or backend.search.current().embedder.name
    with Progress(console=Console(stderr=True)) as progress:
        bar = progress.add_task("Embedding", total=backend.index_repair.expected())
        result = backend.index_repair.reindex(model, lambda done: progress.update(bar, completed=done))
        progress.update(bar, total=1, completed=1)
    print(f"Indexed {result.counts['added']} memories with {model}.")
    if result.problem:
        raise CorruptRecord(f"{result.counts['corrupt']} records were left out. {result.problem}")


def accept_clock(settings: Settings, options: argparse.Namespace) -> None:
    from memory.upkeep import timekeeping

    timekeeping.accept_clock(connect(settings.required_redis_url()))
    print("The present time is taken as right. Whatever is dated later will be redated.")


def _interrupt_once(*_: object) -> None:
    """Ctrl-C comes from the terminal, and then again from the launcher."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m workers.run", description="Run one part of the house.")
    commands = parser.add_subparsers(required=True)
    parts = {
        part: commands.add_parser(part.__name__.replace("_", "-"))
        for part in (worker, beat, flusher, flower, prepare, reindex, accept_clock)
    }
    for part, command in parts.items():
        command.set_defaults(part=part)
    parts[worker].add_argument("--name", default="worker")
    parts[worker].add_argument("--queues", default=",".join(WRITE_WORKER_QUEUES))
    parts[flower].add_argument("--host", default="127.0.0.1")
    parts[flower].add_argument("--port", type=int, default=5555)
    parts[reindex].add_argument("--model")
    options = parser.parse_args()
    signal.signal(signal.SIGINT, _interrupt_once)
    # Collecting as often as by default would take a fifth of a start.
    gc.set_threshold(20_000)
    # Python would otherwise spend most of a stop on collecting what the process is about to give up.
    atexit.register(gc.freeze)
    try:
        accept_interrupts()
        settings = Settings.from_env().with_local_house()
        # Refuses a malformed URL before Celery can quote it.
        connect(settings.required_redis_url())
        with outages():
            options.part(settings, options)
    except (Exception, KeyboardInterrupt) as error:
        # A library that is interrupted may raise an error of its own, so the handler is the witness.
        if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
            if options.part is reindex:
                print(HOW_TO_RESUME, file=sys.stderr)
            sys.exit(INTERRUPTED)
        if isinstance(error, MemhouseError):
            sys.exit(str(error))
        raise


if __name__ == "__main__":
    main()
