"""Users' tokens. Only a token's hash is stored, and Redis itself ends one that expires."""

import hashlib
import math
import re
import secrets
from abc import ABC
from datetime import timedelta
from typing import Any, Self

from redis_om import Field

from memhouse import limits
from memhouse.contract.access import CreateToken, ListTokens, NewToken, RevokeToken, Token
from memhouse.errors import InvalidInput, NotFound
from memhouse.transport.clock import redis_now
from memhouse.transport.redis import Client, Transaction, outages
from memory.core import keys
from memory.core.access.grant import Grant
from memory.core.access.recent import RecentTokens
from memory.core.handlers import ReadHandlers
from memory.core.keys import UserKeys
from memory.core.record import Timestamp
from memory.core.standalone import Standalone
from memory.core.unit_of_work import UnitOfWork

# Lets a secret scanner, and the API, tell a user's token at a glance.
_PREFIX = "mhu_"
_ID = re.compile("token_[0-9a-f]{20}")
_SECONDS_AFTER_ERASE = 3600


class TokenRecord(Standalone, ABC):
    """`pk` is the hash of the secret. Once its user is erased, it keeps only `owner`."""

    owner: str = Field(index=True)
    id: str | None = Field(default=None, index=True)
    user: str | None = None
    name: str | None = None
    read_only: bool = True
    created_at: Timestamp | None = None
    expires_at: Timestamp | None = None

    class Meta:
        model_key_prefix = keys.TOKEN_PREFIX

    @classmethod
    def from_earlier(cls, pipe: Transaction, pk: str, fields: dict[str, Any]) -> Self:
        # Two hashes listed the tokens, as the index does.
        pipe.delete("mh:tokens", UserKeys(fields["grant"]["owner"]).key("tokens"))
        return cls(pk=pk, **fields["grant"] | (fields["token"] or {}))

    def grant(self) -> Grant:
        return Grant(owner=self.owner, user=self.user, read_only=self.read_only)


class Tokens:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._recent = RecentTokens()
        self._model = TokenRecord.within(redis)

    def read_handlers(self) -> ReadHandlers:
        return {CreateToken: self.create, ListTokens: self.listed, RevokeToken: self.revoke}

    def grant_of(self, secret: str) -> Grant | None:
        if not secret.startswith(_PREFIX):
            return None
        with outages():
            record = self._model.one(pk := _hashed(secret))
        if record and record.user is not None:
            self._recent.keep(pk, record.grant(), record.expires_at)
        else:
            self._recent.drop(pk)
        return record.grant() if record else None

    def last_grant_of(self, secret: str) -> Grant | None:
        """What this process last knew of a token, for when Redis cannot be asked."""
        return self._recent.get(_hashed(secret))

    def create(self, read: CreateToken) -> NewToken:
        now, owner = redis_now(self._redis), UserKeys.of(read.user).owner
        expires_at = now + timedelta(seconds=read.ttl) if read.ttl else read.expires_at
        if expires_at and expires_at <= now:
            raise InvalidInput("expires_at: is in the past")
        if len(self._in_force(owner=owner)) >= limits.TOKENS_PER_USER:
            raise InvalidInput(f"a user holds at most {limits.TOKENS_PER_USER} tokens; revoke some")
        secret = _PREFIX + secrets.token_urlsafe(32)
        record = self._model(
            pk=_hashed(secret),
            owner=owner,
            id=f"token_{secrets.token_hex(10)}",
            user=read.user,
            name=read.name,
            read_only=read.read_only,
            created_at=now,
            expires_at=expires_at,
        )
        pipe = self._redis.pipeline()
        record.save(pipe)
        if expires_at:
            pipe.pexpireat(record.make_primary_key(record.pk), expires_at)
        pipe.execute()
        self._recent.keep(_hashed(secret), record.grant(), expires_at)
        return NewToken(**vars(record), token=secret)

    def listed(self, read: ListTokens) -> list[Token]:
        found = map(Token.model_validate, self._in_force(**_of(read.user)))
        return sorted(found, key=lambda token: token.created_at)

    def revoke(self, read: RevokeToken) -> None:
        found = self._in_force(id=read.id, **_of(read.user)) if _ID.fullmatch(read.id) else []
        if not found:
            raise NotFound("There is no token with this id.")
        self._model.delete(found[0].pk)
        self._recent.drop(str(found[0].pk))

    def erase(self, work: UnitOfWork) -> None:
        """End the tokens made before the erase. For a while they can still follow its receipt."""
        ended = [
            self._model(pk=record.pk, owner=record.owner)
            for record in self._in_force(owner=work.keys.owner)
            if record.created_at and record.created_at <= work.now
        ]

        def end(pipe: Transaction) -> None:
            for remains in ended:
                remains.save(pipe, xx=True)
                remains.expire(_SECONDS_AFTER_ERASE, pipe)

        work.also(end)

    def prepare(self) -> None:
        """Make the index as the house starts, so that no erase waits while Redis scans the whole store."""
        self._model.await_index(math.inf)

    def _in_force(self, **wanted: str) -> list[TokenRecord]:
        return [record for record in self._model.matching(**wanted) if record.user is not None]


def _of(user: str | None) -> dict[str, str]:
    return {"owner": UserKeys.of(user).owner} if user else {}


def _hashed(secret: str) -> str:
    # A token is 256 random bits, so a slow password hash would add nothing.
    return hashlib.sha256(secret.encode()).hexdigest()
