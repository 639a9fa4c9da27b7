"""The HTTP API as an outside program sees it."""

import pytest
import schemathesis
import urllib3
from hypothesis import HealthCheck, given, settings

from memhouse import House, Unauthorized, Unavailable, reads
from tests.support import LocalHouse


def call(running, method, path, body=None, **headers):
    headers = {"Authorization": f"Bearer {running.settings.token}", **headers}
    url = running.settings.api_url + path
    # urllib3's own 3 s is less than a busy machine takes to build /openapi.json, and than `wait` asks for.
    return urllib3.request(method, url, json=body, headers=headers, retries=False, timeout=60)


def test_a_write_is_queued_or_awaited_and_then_read(running_house, user):
    queued = call(
        running_house, "POST", "/v1/facts/remember", {"user": user, "key": "city", "value": "Tartu"}
    )
    assert (queued.status, queued.json()["outcome"]) == (202, None)
    asked = {"user": user, "receipt": queued.json()["receipt"], "wait": 30}
    assert call(running_house, "POST", "/v1/receipts/get", asked).json()["outcome"]["status"] == "created"
    assert call(running_house, "POST", "/v1/receipts/get", asked | {"user": "other"}).status == 404

    body = {"user": user, "key": "city", "value": "Ghent"}
    awaited = call(running_house, "POST", "/v1/facts/remember?wait=30", body)
    assert (awaited.status, awaited.json()["outcome"]["status"]) == (200, "superseded")
    facts = call(running_house, "POST", "/v1/facts/get", {"user": user, "key": "city"}).json()
    assert [fact["value"] for fact in facts] == ["Ghent"]


def test_every_read_has_a_route_and_every_data_route_needs_the_token(running_house):
    paths = call(running_house, "GET", "/openapi.json").json()["paths"]
    routes = {f"/v1/{read.route}" for read in vars(reads).values() if hasattr(read, "route")}
    assert routes < paths.keys()
    for path in paths.keys() - {"/alive", "/"}:
        (method,) = paths[path]
        for wrong in ("", "Bearer ", "Bearer wröng", f"Basic {running_house.settings.token}"):
            assert call(running_house, method.upper(), path, Authorization=wrong).status == 401, path


@pytest.mark.parametrize("host", ["attacker.example", "127.0.0.1.attacker.example:80", "localhost@evil"])
def test_a_foreign_host_is_refused_even_with_the_token(running_house, host):
    assert {call(running_house, "GET", path, Host=host).status for path in ("/", "/health")} == {400}


def test_metrics_cover_each_check(running_house):
    metrics = call(running_house, "GET", "/metrics").data.decode()
    for check in running_house.client().health().checks:
        assert f'memhouse_check_ok{{check="{check.name}"}}' in metrics
    assert "memhouse_oldest_write_seconds" in metrics


def test_the_client_raises_for_a_wrong_token_or_no_house(running_house):
    wrong = running_house.settings.model_copy(update={"token": "wrong"})
    with pytest.raises(Unauthorized):
        House("ada", settings=wrong).facts.list()
    with pytest.raises(Unavailable, match="memhouse up"):
        House("ada").recall("anything")
    assert not House().health().ok


def test_schemathesis_finds_no_server_error(tmp_path):
    # A house of its own: these requests change the concept table.
    with LocalHouse(tmp_path, MEMHOUSE_WORKERS=1) as running:
        schema = schemathesis.openapi.from_url(f"{running.settings.api_url}/openapi.json")
        operations = [result.ok() for result in schema.include(path_regex="^/v1/").get_all_operations()]
        assert len(operations) > 40
        headers = {"Authorization": f"Bearer {running.settings.token}"}

        def check(case):
            # Long waits are valid, but would only slow the test.
            if isinstance(case.body, dict) and isinstance(case.body.get("wait"), int | float):
                case.body["wait"] = min(case.body["wait"], 1)
            case.call_and_validate(headers=headers, checks=[schemathesis.checks.not_a_server_error])

        for operation in operations:
            for mode, examples in zip(schemathesis.GenerationMode, (8, 4), strict=True):
                seeded = settings(
                    max_examples=examples,
                    derandomize=True,
                    database=None,
                    deadline=None,
                    suppress_health_check=list(HealthCheck),
                )
                seeded(given(operation.as_strategy(generation_mode=mode))(check))()
        assert running.client().failed.list() == []
