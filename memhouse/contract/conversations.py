"""Conversations: what was said, and what the house learned from them."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, Literal

from pydantic import Field, ValidationInfo, model_validator

from memhouse import limits
from memhouse.contract.chat import read_transcript
from memhouse.contract.common import Guess, Learned, Memory, Page, Result, Vertical
from memhouse.contract.fields import Key, Label, PastMoment, Request, Text
from memhouse.contract.markup import FORGOTTEN as FORGOTTEN
from memhouse.contract.requests import Order, Paged, Restore, Statement, UserRead, VerticalSpec, Write

# The conversation of messages that were observed without one.
DEFAULT_CONVERSATION = "default"
# What stands in a stored message for a secret.
REDACTED = "[redacted]"
# How much a message keeps of the one that it answers.
BEFORE_LENGTH = 300

# "other" is anyone else in a group chat.
Role = Literal["user", "assistant", "other"]


class Message(Memory):
    """Something that was said, at `valid_from`. Forgotten words are gone from `text` and `before`."""

    text: str
    role: Role = "user"
    speaker: str | None = None
    # The end of the message that it answers.
    before: str = ""
    # The words are role play, a draft or pasted text.
    framed: bool = False
    # "waiting" until the extractor's proposals are applied. `problem` says why it "failed".
    learning: Literal["waiting", "done", "failed"]
    problem: str | None = None
    learned: list[Learned] = Field(default_factory=list)
    held_back: list[Guess] = Field(default_factory=list)
    # Why the learner did not read it, or not all of it.
    unread: str | None = None


class Conversation(Result):
    """`memories` counts those that it stored or changed, through `observe` or through calls."""

    id: str
    agent: str | None
    project: str | None = None
    started_at: datetime
    last_at: datetime
    messages: int
    memories: int
    # The start of its first message.
    opening: str | None = None
    # An imported chat's own title, or else the user's opening words, or else a memory that it wrote.
    title: str
    # In a search: the id of the first message that holds the words, and its sentence with them.
    match: str | None = None
    excerpt: str | None = None


class Said(Request):
    role: Role = "user"
    content: Text
    at: PastMoment | None = Field(default=None, description="When it was sent. Default: the call's `at`.")
    speaker: Key | None = Field(default=None, description="Who said it, in a group chat.")
    id: Key | None = Field(default=None, description="The host's id. Other text under it is an edit.")
    private: bool = Field(default=False, description="Words were taken out, so its reply is not kept.")
    sent_as: str | None = Field(
        default=None, pattern="^[0-9a-f]{16}$", description="Its hash with the host's wrappers on."
    )
    is_held: bool = Field(
        default=False, description="It was sent before, and only says what the reply after it answers."
    )


class Observe(Statement):
    """Store a transcript, and learn from the user's messages. It takes most libraries' messages, or text."""

    task = "conversations.observe"
    messages: list[Said]
    speaker: Key | None = Field(default=None, description="In a group chat, the name of the user.")
    skipped: int = Field(default=0, ge=0, description="Messages that the sender has left out already.")

    @model_validator(mode="before")
    @classmethod
    def _read(cls, fields: Any, info: ValidationInfo) -> Any:
        # What is queued has been read, and a long transcript is parsed again at each of its steps.
        is_queued = (info.context or {}).get("queued")
        if is_queued or not isinstance(fields, Mapping) or "messages" not in fields:
            return fields
        speaker, before = fields.get("speaker"), fields.get("skipped", 0)
        transcript = read_transcript(fields["messages"], speaker if isinstance(speaker, str) else None)
        skipped = transcript.empty + len(transcript.faults)
        return {
            **fields,
            "messages": transcript.messages,
            "skipped": before + skipped if type(before) is int else before,
        }


class LearnMessages(Write):
    """What an observe becomes once its messages are stored. It is what `failed` keeps for a replay."""

    task = "conversations.learn"
    ids: list[Key] = Field(max_length=limits.OBSERVED_MESSAGES)
    stored: int = Field(default=0, ge=0)
    repeated: int = Field(default=0, ge=0)
    replies: int = Field(default=0, ge=0)
    off_record: int = Field(default=0, ge=0)
    skipped: int = Field(default=0, ge=0)


class ForgetConversation(Write):
    """Delete a conversation's messages, and undo what it wrote. A value that it replaced is live again."""

    task = "conversations.forget"
    forgets = True
    id: Key
    own_only: bool = Field(
        default=False,
        description="With no project, only the general conversation, and not the projects' too.",
    )


class RestoreMessage(Restore):
    task = "conversations.restore"

    def restated(self) -> Write:
        scope = {name: self.record.get(name) for name in ("agent", "conversation", "project")}
        return Observe.parse({"user": self.user, "messages": self.record["text"], **scope})


class ListConversations(UserRead[Page[Conversation]]):
    """Conversations that hold a message, or wrote a memory."""

    route = "conversations/list"
    cursor: str | None = Field(default=None, max_length=3 * limits.KEY_LENGTH)
    limit: int = Field(default=200, ge=1, le=limits.PAGE_SIZE)
    contains: Label | None = Field(
        default=None, description="Only those whose id and title, or one of whose messages, hold these words."
    )
    own_only: bool = Field(
        default=False, description="Only the project's own conversations. With no project, the general ones."
    )
    id: Key | None = Field(default=None, description="Only the conversation with this id.")
    order: Order = Order.LAST_STATED


class ListMessages(Paged[Page[Message]]):
    """The messages of one conversation, or of all, with what each taught."""

    route = "conversations/messages"
    # It holds the conversation, project and agent, each percent-encoded.
    cursor: str | None = Field(default=None, max_length=40 * limits.KEY_LENGTH)
    # Not `conversation`, which a House fills in with its own.
    of: Key | None = Field(default=None, description="The conversation's id.")
    start: Key | None = Field(
        default=None,
        description="A message's id. The list begins with it, and goes on through its conversation: "
        "to the later messages, or with the order `newest` to the earlier ones.",
    )
    waiting: bool = Field(default=False, description="Only those that wait to be learned from.")


SPEC = VerticalSpec(Vertical.CONVERSATIONS, "message", RestoreMessage, private_to_agent=True, by_project=True)
