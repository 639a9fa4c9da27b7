"""A vertical gets its task, route, recall, decay, health, export and erase by registering."""

from pathlib import Path

from celery import Celery

from memhouse.local.settings import broker_url
from tests.house.test_api import call

CHECKOUT = Path(__file__).parents[2]


def test_registering_is_all_that_a_vertical_needs(start_house, tmp_path):
    path = f"{Path(__file__).with_name('reminders')}:{CHECKOUT}"
    running = start_house(PYTHONPATH=path, MEMHOUSE_WORKERS=1)

    def post(route, **fields):
        return call(running, "POST", f"/v1/{route}", {"user": "ada", **fields}).json()

    def listed():
        return [each["text"] for each in post("reminders/list")["items"]]

    assert post("reminders/add?wait=60", text="Water the ferns")["outcome"]["status"] == "created"
    url = broker_url(running.settings.redis_url)
    with Celery(broker=url, backend=url, set_as_current=False) as producer:
        old = {"user": "ada", "text": "Return the ladder", "at": "2020-01-01T00:00:00Z"}
        assert producer.send_task("reminders.add", kwargs=old).get(timeout=60)["status"] == "created"
    assert listed() == ["Water the ferns", "Return the ladder"]
    assert post("recall", query="ferns", kinds=["reminder"])[0]["text"] == "Water the ferns"

    (report,) = call(running, "POST", "/v1/decay", {"vertical": "reminders"}).json()
    assert (report["name"], report["counts"]["purged"]) == ("decay.reminders", 1)
    assert "decay.reminders" in [check.name for check in running.client().health().checks if check.ok]

    export = tmp_path / "ada.jsonl"
    export.write_text(running.cli("export", "--user", "ada", check=True).stdout)
    assert running.client("ada").erase().wait().count == 1
    assert listed() == []
    running.cli("import", export, check=True)
    assert listed() == ["Water the ferns"]
