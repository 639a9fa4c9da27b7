"""One request per write. Its fields are the task's keyword arguments and the HTTP body."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from memhouse import identity
from memhouse.errors import InvalidInput
from memhouse.fields import (
    JsonObject,
    JsonValue,
    Key,
    Keys,
    Label,
    Latitude,
    Longitude,
    PastMoment,
    Remark,
    Request,
    Text,
    UserId,
    Value,
    Values,
)
from memhouse.keys import digest
from memhouse.reads import ResolveKey
from memhouse.results import Rule, Vertical

ERASE_LANE = "erase"
WRITES: dict[str, type["Write"]] = {}


class Write(Request):
    task: ClassVar[str]
    # Whether Redis's files must be rewritten afterwards, to be rid of the deleted text.
    forgets: ClassVar[bool] = False

    user: UserId
    once: Key | None = Field(
        default=None, description="A later write of this user with the same token changes nothing."
    )

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "task" in vars(cls):
            WRITES[cls.task] = cls

    def lane(self) -> str:
        """Writes of one user in one lane apply in the order they were queued; lanes run in parallel."""
        return self.task.partition(".")[0]


class Statement(Write):
    at: PastMoment | None = Field(default=None, description="When this was true. Default: when queued.")
    source: Label | None = None


class ById(Write):
    id: Key

    def lane(self) -> str:
        # Discoveries cannot affect each other, so each has a lane of its own.
        vertical = identity.vertical_of(self.id)
        if vertical == Vertical.DISCOVERIES:
            return digest(self.id)
        return vertical or "unknown"


class FactStatement(Statement):
    key: Key

    def rule_question(self) -> ResolveKey | None:
        """The read that gives this key's rule, if `check_rule` could refuse the write."""
        raise NotImplementedError

    def check_rule(self, rule: Rule) -> None:
        raise NotImplementedError


class RememberFact(FactStatement):
    """Store a fact under its concept's rule."""

    task = "facts.remember"
    value: Values
    rule: Rule | None = Field(default=None, description="The rule for a new key that matches no concept.")

    def rule_question(self) -> ResolveKey | None:
        return (
            ResolveKey(user=self.user, key=self.key, rule=self.rule) if isinstance(self.value, list) else None
        )

    def check_rule(self, rule: Rule) -> None:
        if isinstance(self.value, list) and rule != Rule.COEXIST:
            raise InvalidInput(f"value: a list needs a key whose rule is coexist, and this key's is {rule}")


class CorrectFact(FactStatement):
    """Replace a value that was never true, even an immutable one."""

    task = "facts.correct"
    value: Value
    old: Value | None = None

    def rule_question(self) -> ResolveKey | None:
        return ResolveKey(user=self.user, key=self.key) if self.old is None else None

    def check_rule(self, rule: Rule) -> None:
        if self.old is None and rule == Rule.COEXIST:
            raise InvalidInput("old: this key holds several values, so say which one was wrong")


class ForgetFact(Write):
    """Delete a key, or one of its values, with its history."""

    task = "facts.forget"
    forgets = True
    key: Key
    value: Value | None = None


class RefileFacts(Write):
    """Move a user's facts to the keys that the concept table now gives them."""

    task = "facts.refile"


class SavePlace(Statement):
    """Save a place by name. A different position or address supersedes the old one."""

    task = "places.save"
    name: Key
    lat: Latitude | None = None
    lon: Longitude | None = None
    address: Remark | None = None
    notes: Remark | None = None

    @model_validator(mode="after")
    def _whole_position(self) -> Self:
        if (self.lat is None) != (self.lon is None):
            raise ValueError("lat and lon must be given together")
        return self


class ForgetPlace(Write):
    """Delete a place with its history."""

    task = "places.forget"
    forgets = True
    name: Key


class SaveContact(Statement):
    """Create or merge a contact, or edit the one with `id`. Empty text clears a detail."""

    task = "contacts.save"
    id: Key | None = None
    name: Label | None = None
    emails: Keys = Field(default_factory=list)
    phones: Keys = Field(default_factory=list)
    nicknames: Keys = Field(default_factory=list)
    addresses: Keys = Field(default_factory=list)
    organisation: Label | None = None
    birthday: Label | None = None
    notes: Remark | None = None
    remove_emails: Keys = Field(default_factory=list)
    remove_phones: Keys = Field(default_factory=list)
    remove_nicknames: Keys = Field(default_factory=list)
    remove_addresses: Keys = Field(default_factory=list)

    @model_validator(mode="after")
    def _names_someone(self) -> Self:
        if self.id is not None:
            return self
        if self.remove_emails or self.remove_phones or self.remove_nicknames or self.remove_addresses:
            raise ValueError("removing a detail needs the contact's id")
        if not ((self.name or "").strip() or self.emails or self.phones):
            raise ValueError("a contact needs a name, an email or a phone")
        return self


class ForgetContact(Write):
    """Delete a contact."""

    task = "contacts.forget"
    forgets = True
    id: Key


class SetSystem(Write):
    """Set a piece of system state. It is never recalled."""

    task = "system.set"
    key: Key
    value: JsonValue
    ttl: Annotated[float, Field(gt=0, le=1e10)] | None = Field(default=None, description="Seconds.")


class DeleteSystem(Write):
    """Delete a piece of system state."""

    task = "system.delete"
    forgets = True
    key: Key


class NoteDiscovery(Statement):
    """Note free text. A repeat reinforces it."""

    task = "discoveries.note"
    text: Text
    thread: Label | None = None

    def lane(self) -> str:
        return digest(identity.discovery_id(self.user, self.text))


class ForgetDiscovery(ById):
    """Delete a discovery."""

    task = "discoveries.forget"
    forgets = True


class Forget(ById):
    """Delete the memory with this id, whatever its kind."""

    task = "forget"
    forgets = True


class Pin(ById):
    """Keep a memory from fading."""

    task = "pin"


class Unpin(ById):
    """Let a memory fade again."""

    task = "unpin"


class Touch(Write):
    """Record that these memories came up, which restarts their fading."""

    task = "touch"
    ids: Keys


class Erase(Write):
    """Delete all that the house holds of a user, queued writes included."""

    task = ERASE_LANE
    forgets = True


class Restore(Write):
    """Put back one exported record."""

    record: JsonObject


class RestoreFact(Restore):
    task = "facts.restore"


class RestorePlace(Restore):
    task = "places.restore"


class RestoreContact(Restore):
    task = "contacts.restore"


class RestoreSystem(Restore):
    task = "system.restore"


class RestoreDiscovery(Restore):
    task = "discoveries.restore"

    def lane(self) -> str:
        return digest(identity.discovery_id(self.user, str(self.record.get("text"))))
