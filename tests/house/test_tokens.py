"""A user's token opens that user's memory, and nothing else."""

import hashlib
import json
from datetime import datetime

import pytest

from memhouse import Forbidden, House, InvalidInput, NotFound, Unauthorized, reads
from memhouse.contract.registry import READS, WRITES
from memhouse.contract.requests import Sender
from memhouse.transport.redis import connect
from memory.core.access.grant import Grant
from memory.core.keys import UserKeys
from tests.house.test_api import call
from tests.house.workbench import year

REQUESTS = {f"/v1/{name.replace('.', '/')}": request for name, request in (READS | WRITES).items()}
# A valid value for each required field that does not take any text.
VALID = {
    "lat": 1,
    "lon": 2,
    "ids": [],
    "record": {},
    "vertical": "facts",
}


def post(running, token, path, body):
    return call(running, "POST", path, body, Authorization=f"Bearer {token}")


def body_for(path, user):
    fields = REQUESTS[path].model_fields
    required = {name: VALID.get(name, "city") for name, field in fields.items() if field.is_required()}
    return required | ({"name": "Ari"} if path == "/v1/contacts/save" else {}) | {"user": user}


def test_no_route_opens_another_users_memory(running_house, house, user):
    token, other = house.tokens.create().token, running_house.client(f"{user}-other")
    receipt = other.facts.remember("city", "Quinceville")
    paths = call(running_house, "GET", "/openapi.json").json()["paths"]
    assert paths.keys() - REQUESTS.keys() == {"/alive", "/health", "/metrics", "/v1/batch"}

    for path, request in REQUESTS.items():
        body = body_for(path, other.user) | (
            {"receipt": receipt.id} if "receipt" in request.model_fields else {}
        )
        assert post(running_house, token, path, body).status == 403, path
        # Naming nobody must not mean everybody.
        reply = post(running_house, token, path, {k: v for k, v in body.items() if k != "user"})
        assert (reply.status == 403) == (request.sender == Sender.OPERATOR), path
        for secret in (other.user, "Quinceville", running_house.settings.token):
            assert secret not in reply.data.decode(), path

    erase = {"task": "erase", "receipt": "r" * 20, "fields": {"user": other.user}}
    assert post(running_house, token, "/v1/batch", {"writes": [erase]}).status == 403
    assert post(running_house, token, "/v1/receipts/get", {"user": user, "receipt": receipt.id}).status == 404
    for path in ("/health", "/metrics"):
        assert call(running_house, "GET", path, Authorization=f"Bearer {token}").status == 403
    assert [fact.value for fact in other.facts.get("city")] == ["Quinceville"]


def test_a_read_only_token_is_refused_whatever_changes_anything(running_house, house, user):
    house.facts.remember("city", "Ghent")
    token = house.tokens.create(read_only=True).token
    for path, request in REQUESTS.items():
        refused = post(running_house, token, path, {}).status == 403
        assert refused == (request.changes or request.sender == Sender.OPERATOR), path
    reader = House(user, url=running_house.settings.api_url, token=token)
    assert "Ghent" in reader.context("where do I live")
    with pytest.raises(Forbidden, match="read-only"), reader.batch() as bulk:
        bulk.facts.remember("city", "Tartu")
    overview = reader.read(reads.GetOverview())
    assert (overview.users, overview.flower_url, overview.read_only) == ([user], None, True)


def test_a_token_is_listed_until_it_is_revoked_and_only_its_hash_is_kept(running_house, house, user):
    made = house.tokens.create("phone")
    assert [(token.id, token.name) for token in house.tokens.list()] == [(made.id, "phone")]
    assert made.id in [token.id for token in running_house.client().tokens.list()]
    assert made.token not in repr(made)
    files = [path.read_bytes() for path in running_house.home.glob("redis/appendonlydir/*")]
    assert any(made.id.encode() in file for file in files)
    assert not any(made.token.encode() in file for file in files)

    with pytest.raises(NotFound):
        running_house.client("someone else").tokens.revoke(made.id)
    assert post(running_house, made.token, "/v1/facts/list", {"user": user}).status == 200
    running_house.client().tokens.revoke(made.id)
    assert post(running_house, made.token, "/v1/facts/list", {"user": user}).status == 401
    assert house.tokens.list() == []


def test_a_token_expires(running_house, house, user, eventually):
    token = house.tokens.create(ttl=0.2).token
    eventually(lambda: post(running_house, token, "/v1/facts/list", {"user": user}).status == 401)
    assert house.tokens.list() == []
    with pytest.raises(InvalidInput, match="in the past"):
        house.tokens.create(expires_at=year(2020))


def test_an_erase_ends_the_users_tokens_and_can_still_be_awaited(running_house, house, user):
    own = running_house.http_client(user)
    own.facts.remember("city", "Ghent")
    assert own.erase().wait().status == "deleted"
    with pytest.raises(Unauthorized, match="erased"):
        own.facts.get("city")
    assert house.tokens.list() == []
    redis = connect(running_house.settings.redis_url)
    assert not any(user in str(redis.json().get(key)) for key in redis.scan_iter("mh:token:*", 1000))


def test_users_are_listed_with_their_counts_page_by_page(running_house, house, user):
    house.facts.remember("likes", ["tea", "rain"])
    running_house.client(f"{user}-2").discoveries.note("Gets seasick")
    listed, cursor = [], None
    while (page := house.read(reads.ListUsers(limit=2, cursor=cursor))).items:
        listed += page.items
        if not (cursor := page.cursor):
            break
    by_user = {each.user: each for each in listed}
    assert len(by_user) == len(listed)
    assert (by_user[user].counts["facts"], by_user[f"{user}-2"].counts["discoveries"]) == (2, 1)
    assert [each.user for each in running_house.http_client(user).users.list()] == [user]
    assert list(running_house.client("nobody at all").users.list()) == []


def test_the_commands_make_list_and_revoke_tokens(running_house, house, user):
    house.facts.remember("city", "Ghent")
    token = running_house.cli("tokens", "create", "--user", user, "--days", "1", check=True).stdout.strip()
    assert post(running_house, token, "/v1/facts/list", {"user": user}).status == 200
    (listed,) = json.loads(running_house.cli("tokens", "--user", user, "--json", check=True).stdout)
    running_house.cli("tokens", "revoke", listed["id"], check=True)
    assert post(running_house, token, "/v1/facts/list", {"user": user}).status == 401
    assert user in running_house.cli("users", "--limit", "1000", check=True).stdout


def store_as_earlier_releases_did(redis, user, secret, number, expires_at=None):
    user_keys, token_id = UserKeys.of(user), f"token_{number:020x}"
    key = f"mh:token:{hashlib.sha256(secret.encode()).hexdigest()}"
    shared = {"user": user, "read_only": bool(expires_at)}
    token = {"id": token_id, "name": "phone", "created_at": "2026-03-01T10:00:00Z", "expires_at": expires_at}
    redis.set(key, json.dumps({"grant": {"owner": user_keys.owner, **shared}, "token": token | shared}))
    if expires_at:
        redis.pexpireat(key, datetime.fromisoformat(expires_at))
    redis.hset(user_keys.key("tokens"), token_id, key)
    redis.hset("mh:tokens", token_id, user_keys.owner)
    return key


def test_the_tokens_of_earlier_releases_still_open_expire_and_end(own_bench):
    bench, tokens, end = own_bench, own_bench.backend.tokens, "9999-01-01T00:00:00Z"
    bench.redis.execute_command("FT.DROPINDEX", "mh:token:index")
    store_as_earlier_releases_did(bench.redis, "ada", "mhu_used", 1)
    ending = store_as_earlier_releases_did(bench.redis, "ada", "mhu_ending", 2, end)
    store_as_earlier_releases_did(bench.redis, "bo", "mhu_unused", 3)
    erased = {"grant": {"owner": UserKeys.of("cy").owner, "user": None, "read_only": True}, "token": None}
    bench.redis.set(f"mh:token:{hashlib.sha256(b'mhu_erased').hexdigest()}", json.dumps(erased), ex=3600)

    assert tokens.grant_of("mhu_used") == Grant(owner=UserKeys.of("ada").owner, user="ada")
    assert bench.write("bo", "erase").status == "deleted"
    for secret in ("mhu_unused", "mhu_erased"):
        with pytest.raises(Unauthorized, match="erased"):
            tokens.grant_of(secret).required_user()
    listed = {
        token.id[-1]: (token.read_only, token.expires_at) for token in bench.read(None, reads.ListTokens)
    }
    assert listed == {"1": (False, None), "2": (True, year(9999))}
    assert bench.redis.expiretime(ending) == year(9999).timestamp()
    assert not bench.redis.keys("*:tokens")

    bench.redis.execute_command("FT.DROPINDEX", "mh:token:index")
    bench.read("ada", reads.RevokeToken, id=f"token_{1:020x}")
    assert tokens.grant_of("mhu_used") is None


@pytest.mark.parametrize("wanted", ["*", "token_*", "x} | @owner:{*", "{upper}"])
def test_a_token_is_revoked_only_by_its_exact_id(bench, user, wanted):
    made = bench.read(user, reads.CreateToken)
    with pytest.raises(NotFound):
        bench.read(None, reads.RevokeToken, id=wanted.replace("{upper}", made.id.upper()))
    assert [token.id for token in bench.read(user, reads.ListTokens)] == [made.id]
