"""A producer that knows only Celery, and what Flower shows of it."""

import json
import subprocess
import sys

import urllib3

from memhouse.local.settings import broker_url

PRODUCER = """
import json, sys
from celery import Celery

app = Celery(broker=sys.argv[1], backend=sys.argv[1])
result = app.send_task("facts.remember", kwargs={"user": sys.argv[2], "key": "DOB", "value": "3 May 1990"})
print(json.dumps({"task": result.id, **result.get(timeout=30)}))
assert not any(module.startswith(("memhouse", "memory", "workers")) for module in sys.modules)
"""


def flower_get(running_house, path, *, auth=True, host=None):
    url = urllib3.util.parse_url(running_house.settings.flower_url)
    headers = urllib3.make_headers(basic_auth=url.auth if auth else None) | ({"Host": host} if host else {})
    return urllib3.request("GET", f"http://{url.netloc}{path}", headers=headers, redirect=False)


def test_send_task_stores_a_fact_and_flower_lists_it_without_its_text(running_house, house, user, eventually):
    command = [sys.executable, "-c", PRODUCER, broker_url(running_house.settings.redis_url), user]
    outcome = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    assert (outcome["status"], outcome["key"]) == ("created", "birthday")
    assert [(fact.id, fact.value) for fact in house.facts.get("birthday")] == [(outcome["id"], "3 May 1990")]

    def finished():
        task = flower_get(running_house, "/api/tasks?taskname=facts.remember").json().get(outcome["task"])
        return task if task and task["state"] == "SUCCESS" else None

    shown = json.dumps(eventually(finished))
    assert "created" in shown and not any(text in shown for text in ("May", "DOB", "birthday", user))


def test_every_flower_page_needs_the_password_and_a_known_host(running_house):
    for path in ("/", "/tasks", "/api/tasks", "/metrics", "/healthcheck"):
        assert flower_get(running_house, path, auth=False).status == 401
        assert flower_get(running_house, path, host="attacker.example").status == 400
        assert flower_get(running_house, path).status == 200
