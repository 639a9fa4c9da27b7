"""`house.tokens` and `house.users`. With no user, their lists cover the whole house."""

import builtins
from collections.abc import Iterator
from datetime import timedelta

from memhouse.client.section import Section, When
from memhouse.client.threads import AsyncSection, async_call, async_items
from memhouse.contract.access import (
    CreateToken,
    ListTokens,
    ListUsers,
    NewToken,
    RevokeToken,
    Token,
    UserSummary,
)


class Tokens(Section):
    def create(
        self,
        name: str | None = None,
        *,
        read_only: bool = False,
        expires_at: When = None,
        ttl: float | timedelta | None = None,
    ) -> NewToken:
        """Make a token that opens this user's memory alone, until `expires_at` or for `ttl` seconds."""
        self._connection.required_user()
        seconds = ttl.total_seconds() if isinstance(ttl, timedelta) else ttl
        return self._connection.read(
            CreateToken, name=name, read_only=read_only, expires_at=expires_at, ttl=seconds
        )

    def revoke(self, id: str) -> None:
        self._connection.read(RevokeToken, id=id)

    def list(self) -> builtins.list[Token]:
        return self._connection.read(ListTokens)


class Users(Section):
    def list(self, *, contains: str | None = None, order: str | None = None) -> Iterator[UserSummary]:
        """`order` is "name", or "memories" for those with most first."""
        return self._connection.every(ListUsers, contains=contains, order=order)


class AsyncTokens(AsyncSection):
    create = async_call(Tokens.create)
    revoke = async_call(Tokens.revoke)
    list = async_call(Tokens.list)


class AsyncUsers(AsyncSection):
    list = async_items(Users.list)
