import pytest

BOTH_TRANSPORTS = True


@pytest.mark.parametrize("value", [None, False, "", 2**70, {"step": [1, {"deep": 0.1}], "pk": "é\0"}])
def test_any_json_value_comes_back_whole(house, value):
    house.system.set("checkpoint", value)
    assert house.system.get("checkpoint", default="missing") == value


def test_keys_are_exact_and_values_are_replaced(house):
    assert [house.system.set("cursor", n).wait().status for n in (1, 2)] == ["created", "updated"]
    assert (house.system.get("cursor"), house.system.get("Cursor", "missing")) == (2, "missing")
    assert [house.system.delete("cursor").wait().status for _ in range(2)] == ["deleted", "not_found"]


def test_state_is_never_recalled_even_when_pinned(house):
    house.pin(house.system.set("inbox checkpoint", "message 4411").wait().id)
    assert house.recall("inbox checkpoint message 4411") == []
    assert house.context("inbox checkpoint") == ""


def test_an_expired_key_is_gone_before_decay_has_run(house, eventually):
    house.system.set("lease", 1, ttl=0.01)
    eventually(lambda: house.system.get("lease") is None)
    assert list(house.system.list()) == []
