"""The assistant's tools, and the request that runs one.

A tool is a model of its arguments, and its docstring is the description that an assistant reads.
"""

import json
import time
import uuid
from collections.abc import Mapping
from datetime import date, datetime
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, WithJsonSchema

from memhouse.contract.common import Result
from memhouse.contract.fields import (
    Key,
    Keys,
    Label,
    Latitude,
    Longitude,
    Remark,
    Request,
    Text,
    Value,
    Values,
)
from memhouse.contract.receipts import ReceiptId, Seconds
from memhouse.contract.requests import UserRead

# Some providers refuse a union of types, so these are advertised as text. Numbers are taken all the same.
_AS_TEXT = WithJsonSchema({"type": "string"})
OneValue = Annotated[Value, _AS_TEXT]
AnyValues = Annotated[Values, _AS_TEXT]
When = Annotated[datetime | date | None, _AS_TEXT]
FactKey = Annotated[Key, Field(description="The fact's key, as in remember_fact.")]

# Fills as the tools are defined, which is the order that a model sees them in.
TOOLS: dict[str, type["Tool"]] = {}


class ToolReply(Result):
    """`text` goes back to the model. With `is_error`, it says what the model should put right."""

    text: str
    is_error: bool = False


class CallTool(UserRead[ToolReply]):
    """Run a model's tool call. The reads and writes that it makes are each checked against the token."""

    route = "tools/call"
    # One call may wait for several writes in turn.
    patience = 30
    conversation: Key | None = Field(default=None, description="The conversation that it comes from.")
    name: str
    arguments: dict[str, Any] | str | None = Field(default=None, description="An object, or its JSON text.")
    time_zone: Label | None = Field(
        default=None,
        description='For plain dates if the user has no `timezone` fact: "Europe/Tallinn" or "+02:00". '
        "Default: the house's.",
    )
    wait: Seconds = Field(default=5, description="How long to wait for each write before calling it queued.")
    idempotency_key: ReceiptId | None = Field(
        default=None, description="Sent again with the same key, the call does not write again."
    )

    @staticmethod
    def fields_for(name: str, arguments: Mapping[str, Any] | str | None) -> dict[str, Any]:
        """The fields of a new call from this machine."""
        given = dict(arguments) if isinstance(arguments, Mapping) else arguments
        return {
            "name": name,
            # As text, whatever a model sent reaches the house, which answers with what to put right.
            "arguments": json.dumps(given, default=str),
            "time_zone": time.strftime("%z"),
            "idempotency_key": uuid.uuid4().hex,
        }


class Tool(Request):
    tool_name: ClassVar[str]
    read_only: ClassVar[bool] = False
    # Whether it can remove something that no history keeps.
    destructive: ClassVar[bool] = False

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        TOOLS[cls.tool_name] = cls


class Recall(Tool):
    """Search the user's facts, places, contacts, discoveries and past chats by words and meaning. Use it
    before answering anything that may depend on what the user has said before."""

    tool_name = "recall"
    # A touch changes how fast a memory fades, never what it says.
    read_only = True
    query: Text = Field(description='A question or a few words: "where do I live", "dentist".')
    kind: Literal["fact", "place", "contact", "discovery", "message"] | None = Field(
        default=None, description="Search only this kind. Omit it to search all."
    )
    limit: int = Field(default=8, ge=1, le=50, description="The most memories to return.")
    touch: bool = Field(default=True, description="False only looks, and lets what is found go on fading.")
    since: When = Field(default=None, description="Only what was said on or after this day: 2024-03-02.")
    until: When = Field(default=None, description="Only what was said on or before this day.")


class RememberFact(Tool):
    """Remember one fact, as a key and a value, also when it has changed: a new city replaces the old one,
    while a second allergy or to-do is added."""

    tool_name = "remember_fact"
    key: Key = Field(
        description='A short name: "city", "allergy". Say whose it is if not the user\'s: "sister\'s city".'
    )
    value: AnyValues = Field(description='One value, without the key: "Ghent", "3 May 1990".')
    at: When = Field(default=None, description="Only for the past: when it became true, as 2021-06-01.")
    until: When = Field(default=None, description="Only if it is temporary: its last day.")
    keep_both: bool = Field(default=False, description="True adds it beside the stored value.")


class EndFact(Tool):
    """End a fact that was true and is not now: a medicine stopped, a job left, a to-do done. It is kept as
    history."""

    tool_name = "end_fact"
    key: FactKey
    value: OneValue | None = Field(
        default=None, description="Which value, or part of it. Omit it to end all."
    )
    at: When = Field(default=None, description="When it ended, as 2024-03-02. Omit it for now.")


class CorrectFact(Tool):
    """Replace a stored fact that was never true, even a birthday. Use it only once the user has said that it
    is a mistake. For a change, use remember_fact."""

    tool_name = "correct_fact"
    destructive = True
    key: FactKey
    value: OneValue = Field(description="The right value.")
    old: OneValue | None = Field(default=None, description="The wrong value, where a key holds several.")


class RetractFact(Tool):
    """Take back a stored fact that was never true, when the user gives no right value. What it replaced is
    current again."""

    tool_name = "retract_fact"
    destructive = True
    key: FactKey
    value: OneValue = Field(description="The wrong value.")


class GetFact(Tool):
    """Look up one fact by its key: its current values, and those it had before."""

    tool_name = "get_fact"
    read_only = True
    key: FactKey


class SavePlace(Tool):
    """Save a place that matters to the user, by name. Saving the same name with another address or
    position moves the place."""

    tool_name = "save_place"
    name: Key = Field(description='What the user calls it: "home", "climbing gym".')
    address: Remark | None = Field(default=None, description="As the user gave it.")
    lat: Latitude | None = Field(default=None, description="Latitude in degrees, with lon. Never guess it.")
    lon: Longitude | None = Field(default=None, description="Longitude in degrees.")
    notes: Remark | None = Field(default=None, description="Anything else.")
    clear: list[Literal["position", "address", "notes"]] = Field(default=[], description="Details to remove.")
    correct: bool = Field(default=False, description="True if it was stored wrongly, and has not moved.")
    ended: bool = Field(default=False, description="True if the user has given it up. It is kept as history.")


class FindPlacesNear(Tool):
    """List the user's saved places around a position, nearest first. To find one by name, use recall."""

    tool_name = "find_places_near"
    read_only = True
    lat: Latitude = Field(description="Latitude in degrees.")
    lon: Longitude = Field(description="Longitude in degrees.")
    km: float = Field(default=5, ge=0, description="How far to look, in kilometres.")


class SaveContact(Tool):
    """Save a person's contact details. To edit a contact, pass its id from find_contact and only what
    changes. Lists are added to those stored. Removing needs the id."""

    tool_name = "save_contact"
    destructive = True
    name: Key | None = Field(default=None, description="The full name.")
    id: Key | None = Field(default=None, description="The contact to edit.")
    emails: Keys = Field(default=[], description="Emails to add.")
    phones: Keys = Field(default=[], description="Phones to add.")
    nicknames: Keys = Field(default=[], description='What the user calls them: "Mum", "the plumber".')
    addresses: Keys = Field(default=[], description="Postal addresses to add.")
    organisation: Label | None = Field(default=None, description="Where they work.")
    birthday: Label | None = Field(default=None, description="Their birthday.")
    notes: Remark | None = Field(
        default=None, description="Anything else. With an id, it replaces the notes."
    )
    remove_emails: Keys = Field(default=[], description="Emails to remove.")
    remove_phones: Keys = Field(default=[], description="Phones to remove.")
    remove_nicknames: Keys = Field(default=[], description="Nicknames to remove.")
    remove_addresses: Keys = Field(default=[], description="Addresses to remove.")
    clear: list[Literal["organisation", "birthday", "notes"]] = Field(
        default=[], description="Details to remove."
    )


class FindContact(Tool):
    """Find a person's contact details by name, role, email or phone. It copes with misspellings."""

    tool_name = "find_contact"
    read_only = True
    query: Key = Field(description='A name or part of one, "my wife", an email or a phone.')


class AboutPerson(Tool):
    """Get all that is known of one person or pet: their roles, facts and contact details."""

    tool_name = "about_person"
    read_only = True
    who: Key = Field(description='A name or a role: "Noor", "my dentist".')


class NoteDiscovery(Tool):
    """Note something worth knowing later that is not a fact about the user, a place or a contact: an event,
    a plan, a decision, something learned. Notes are kept, and rank lower with time."""

    tool_name = "note_discovery"
    text: Text = Field(description="A sentence or two that make sense alone, with names and full dates.")
    at: When = Field(default=None, description="Only if the user said this earlier: when. Omit it for now.")
    until: When = Field(
        default=None, description="Only if it holds for a while: its last day. It is then deleted."
    )
    replaces: Key | None = Field(
        default=None, description="The id of an earlier note that this one replaces."
    )


class Forget(Tool):
    """Delete one fact, place, contact, discovery or message for good. A key's other values stay. Use it only
    when the user asks. For a fact that has changed or ended, use remember_fact or end_fact, and for one that
    was never true, retract_fact."""

    tool_name = "forget"
    destructive = True
    id: Key = Field(description="The id that another tool showed in square brackets.")


class ForgetAbout(Tool):
    """Delete all that mentions a subject or a person, for good: facts, places, contacts, notes, and those
    parts of past chats. Use it only when the user asks. For a broad subject, do a dry run and ask first."""

    tool_name = "forget_about"
    destructive = True
    subject: Key = Field(description='A word or two, or a name: "bipolar", "Callum".')
    dry_run: bool = Field(default=False, description="True only lists what would go.")


class GetProfile(Tool):
    """Get what holds in every conversation with this user: who they are, how they want to be answered, their
    health and diet, household, home and work. Call it once, at the start, unless your prompt has it."""

    tool_name = "get_profile"
    read_only = True
