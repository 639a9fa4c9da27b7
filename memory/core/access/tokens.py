"""Users' tokens. Only a token's hash is stored, and Redis itself ends one that expires."""

import hashlib
import secrets
from collections.abc import Iterable
from datetime import timedelta

from pydantic import BaseModel

from memhouse import limits, reads
from memhouse.errors import InvalidInput, NotFound
from memhouse.results import NewToken, Token
from memhouse.transport.clock import redis_now
from memhouse.transport.redis import Client, Transaction, outages
from memory.core import keys
from memory.core.access.grant import Grant
from memory.core.access.recent import RecentTokens
from memory.core.handlers import ReadHandlers
from memory.core.keys import UserKeys
from memory.core.unit_of_work import UnitOfWork

# Lets a secret scanner, and the API, tell a user's token at a glance.
_PREFIX = "mhu_"
_AFTER_ERASE = timedelta(hours=1)


class _Stored(BaseModel):
    grant: Grant
    # None once its user is erased.
    token: Token | None = None


class Tokens:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._recent = RecentTokens()

    def read_handlers(self) -> ReadHandlers:
        return {reads.CreateToken: self.create, reads.ListTokens: self.listed, reads.RevokeToken: self.revoke}

    def grant_of(self, secret: str) -> Grant | None:
        if not secret.startswith(_PREFIX):
            return None
        key = keys.token(_hashed(secret))
        with outages():
            document = self._redis.get(key)
        stored = _Stored.model_validate_json(document) if document else None
        if stored and stored.token:
            self._recent.keep(key, stored.grant, stored.token.expires_at)
        else:
            self._recent.drop(key)
        return stored.grant if stored else None

    def last_grant_of(self, secret: str) -> Grant | None:
        """What this process last knew of a token, for when Redis cannot be asked."""
        return self._recent.get(keys.token(_hashed(secret)))

    def create(self, read: reads.CreateToken) -> NewToken:
        now, user_keys = redis_now(self._redis), UserKeys.of(read.user)
        expires_at = now + timedelta(seconds=read.ttl) if read.ttl else read.expires_at
        if expires_at and expires_at <= now:
            raise InvalidInput("expires_at: is in the past")
        if len(self._in_force(user_keys)) >= limits.TOKENS_PER_USER:
            raise InvalidInput(f"a user holds at most {limits.TOKENS_PER_USER} tokens; revoke some")
        secret = _PREFIX + secrets.token_urlsafe(32)
        token = Token(
            id=f"token_{secrets.token_hex(10)}",
            user=read.user,
            name=read.name,
            read_only=read.read_only,
            created_at=now,
            expires_at=expires_at,
        )
        grant = Grant(owner=user_keys.owner, user=read.user, read_only=read.read_only)
        key = keys.token(_hashed(secret))
        pipe = self._redis.pipeline()
        pipe.set(key, _Stored(grant=grant, token=token).model_dump_json())
        if expires_at:
            pipe.pexpireat(key, expires_at)
        pipe.hset(user_keys.tokens, token.id, key)
        pipe.hset(keys.TOKENS, token.id, user_keys.owner)
        pipe.execute()
        self._recent.keep(key, grant, expires_at)
        return NewToken(**vars(token), token=secret)

    def listed(self, read: reads.ListTokens) -> list[Token]:
        owners = (
            [UserKeys.of(read.user)]
            if read.user
            else {UserKeys(owner.decode()) for _, owner in self._redis.hscan_iter(keys.TOKENS, count=1000)}
        )
        found = [token for user_keys in owners for token in self._in_force(user_keys).values()]
        return sorted(found, key=lambda token: token.created_at)

    def revoke(self, read: reads.RevokeToken) -> None:
        owner = self._redis.hget(keys.TOKENS, read.id) or b""
        user_keys = UserKeys.of(read.user) if read.user else UserKeys(owner.decode())
        key = self._redis.hget(user_keys.tokens, read.id)
        if key is None:
            raise NotFound("There is no token with this id.")
        pipe = self._redis.pipeline()
        pipe.delete(key)
        _unlist(pipe, user_keys, [read.id])
        pipe.execute()
        self._recent.drop(key.decode())

    def erase(self, work: UnitOfWork) -> None:
        """End the tokens made before the erase. For a while they can still follow its receipt."""
        ended = {key: t.id for key, t in self._in_force(work.keys).items() if t.created_at <= work.now}
        remains = _Stored(grant=Grant(owner=work.keys.owner, read_only=True)).model_dump_json()

        def end(pipe: Transaction) -> None:
            for key in ended:
                pipe.set(key, remains, ex=_AFTER_ERASE, xx=True)
            _unlist(pipe, work.keys, ended.values())

        work.also(end)

    def _in_force(self, user_keys: UserKeys) -> dict[bytes, Token]:
        """By their Redis keys. Those that have expired are taken off the lists on the way."""
        listed = self._redis.hgetall(user_keys.tokens)
        stored = dict(zip(listed, self._redis.mget(listed.values()), strict=True)) if listed else {}
        pipe = self._redis.pipeline()
        _unlist(pipe, user_keys, [id.decode() for id, document in stored.items() if document is None])
        pipe.execute()
        return {
            listed[id]: token
            for id, document in stored.items()
            if document and (token := _Stored.model_validate_json(document).token)
        }


def _hashed(secret: str) -> str:
    # A token is 256 random bits, so a slow password hash would add nothing.
    return hashlib.sha256(secret.encode()).hexdigest()


def _unlist(pipe: Transaction, user_keys: UserKeys, ids: Iterable[str]) -> None:
    for id in ids:
        pipe.hdel(user_keys.tokens, id)
        pipe.hdel(keys.TOKENS, id)
