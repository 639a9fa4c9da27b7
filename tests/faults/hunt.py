"""Looking for a word in every place where a house could have left it."""

import base64
import re

import urllib3

from tests.faults.group import TOKEN
from tests.support import eventually

_READERS = {
    b"string": ("GET",),
    b"hash": ("HGETALL",),
    b"list": ("LRANGE", 0, -1),
    b"set": ("SMEMBERS",),
    b"zset": ("ZRANGE", 0, -1),
    b"ReJSON-RL": ("JSON.GET",),
    b"none": ("EXISTS",),
}


def holds(data, word):
    """Also in base64, at any alignment, which is how the broker holds a message's body."""
    encoded = [base64.b64encode(word.encode()[skip:][: (len(word) - skip) // 3 * 3]) for skip in range(3)]
    return any(form in data for form in (word.encode(), *encoded))


def contents(redis):
    """Every key, with its value."""
    names = list(set(redis.scan_iter(count=5000)))
    pipe = redis.pipeline(transaction=False)
    for name in names:
        pipe.type(name)
    for name, kind in zip(names, pipe.execute(), strict=True):
        command, *arguments = _READERS[kind]
        pipe.execute_command(command.encode(), name, *arguments)
    return dict(zip(names, pipe.execute(), strict=True))


def in_keys(redis, word):
    return [name for name, value in contents(redis).items() if holds(repr((name, value)).encode(), word)]


def in_files(folder, word):
    while True:
        try:
            files = [path for path in folder.rglob("*") if path.is_file()]
            return [path.name for path in files if holds(path.read_bytes(), word)]
        except FileNotFoundError:
            # A rewrite has just replaced the files.
            continue


def flower_page(group, path):
    login = urllib3.make_headers(basic_auth=f"memhouse:{TOKEN}")
    response = urllib3.request("GET", group.flower_url + path, headers=login, timeout=30)
    assert response.status == 200, f"{path}: {response.status}"
    return response


def in_flower(group, word):
    # Until Flower has seen a worker, it shows too little to judge by.
    workers = eventually(lambda: flower_page(group, "/api/workers?refresh=1").json(), 90)
    tasks = flower_page(group, "/api/tasks?limit=30").json()
    paths = [
        *("/", "/workers?json=1", "/tasks", "/broker", "/metrics"),
        *("/api/workers", "/api/tasks", "/api/queues/length"),
        *(f"/worker/{worker}" for worker in workers),
        *(f"/task/{task}" for task in tasks),
    ]
    return [path for path in paths if holds(flower_page(group, path).data, word)]


def in_logs(group, server, word):
    return re.findall(f".*{re.escape(word)}.*", group.logs() + server.log.read_text())


def everywhere(group, server, word):
    """All but Redis's files, which are rewritten later."""
    return in_keys(server.client(), word) + in_flower(group, word) + in_logs(group, server, word)
