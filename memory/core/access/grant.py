"""What a token may do, judged by the traits that each request declares."""

from typing import TypeVar

from pydantic import BaseModel

from memhouse.contract.preview import PreviewWrite
from memhouse.contract.receipts import GetReceipt
from memhouse.contract.requests import Call, Sender
from memhouse.errors import Forbidden, Unauthorized
from memory.core.keys import UserKeys

CallT = TypeVar("CallT", bound=Call)


class Grant(BaseModel, frozen=True):
    """With no `owner`, the operator's. Once its user is erased, it keeps only the hash of their id."""

    owner: str | None = None
    user: str | None = None
    read_only: bool = False

    @property
    def is_operator(self) -> bool:
        return self.owner is None

    def require_operator(self) -> None:
        self._require_in_force()
        if not self.is_operator:
            raise Forbidden("This needs the operator's token.")

    def required_user(self) -> str:
        self._require_in_force()
        assert self.user is not None
        return self.user

    def check_kind(self, request: type[Call]) -> None:
        # Whoever erased their own memory must still be able to learn that it is done.
        if request is not GetReceipt:
            self._require_in_force()
        if request.sender == Sender.OPERATOR:
            self.require_operator()
        if request.changes and self.read_only:
            raise Forbidden("This token is read-only.")

    def check_user(self, user: object) -> None:
        if self.is_operator or not isinstance(user, str):
            return
        if UserKeys.of(user.encode(errors="replace").decode()).owner != self.owner:
            raise Forbidden("This token is for another user.")

    def allowed(self, request: CallT) -> CallT:
        """The request as it may run: one that would cover every user is narrowed to this one."""
        if self.is_operator:
            return request
        self.check_kind(type(request))
        if isinstance(request, PreviewWrite):
            self.check_kind(request.request())
        if "user" not in type(request).model_fields:
            return request
        user = request.user  # type: ignore[attr-defined]
        self.check_user(user)
        return request.model_copy(update={"user": self.user}) if user is None else request

    def _require_in_force(self) -> None:
        if self.owner and self.user is None:
            raise Unauthorized("This token ended when its user was erased.")


OPERATOR = Grant()
