"""What the house answers with."""

from memhouse.contract.access import NewToken, Token, UserSummary
from memhouse.contract.admin import Check, Health, JobReport, Overview
from memhouse.contract.common import (
    Action,
    Effect,
    FadePoint,
    ForgetRequest,
    Guess,
    Kind,
    Learned,
    Memory,
    Outcome,
    Page,
    Progress,
    Reached,
    Rule,
    State,
    Status,
    Unread,
    Vertical,
)
from memhouse.contract.concepts import ConceptInfo, LosingValue, Move, NearMiss, Resolution, TableChange
from memhouse.contract.contacts import Contact, ContactMatch
from memhouse.contract.conversations import Conversation, Message
from memhouse.contract.discoveries import Discovery
from memhouse.contract.facts import Fact, Person
from memhouse.contract.memories import StoredMemory
from memhouse.contract.places import Place
from memhouse.contract.preview import Change, Preview, Snapshot
from memhouse.contract.projects import Project
from memhouse.contract.prompt import Considered, Context, Explanation, Period, Reason
from memhouse.contract.recall import Hit
from memhouse.contract.receipts import FailedWrite
from memhouse.contract.system import SystemEntry

__all__ = [
    "Action",
    "Change",
    "Check",
    "ConceptInfo",
    "Considered",
    "Contact",
    "ContactMatch",
    "Context",
    "Conversation",
    "Discovery",
    "Effect",
    "Explanation",
    "Fact",
    "FadePoint",
    "FailedWrite",
    "ForgetRequest",
    "Guess",
    "Health",
    "Hit",
    "JobReport",
    "Kind",
    "Learned",
    "LosingValue",
    "Memory",
    "Message",
    "Move",
    "NearMiss",
    "NewToken",
    "Outcome",
    "Overview",
    "Page",
    "Period",
    "Person",
    "Place",
    "Preview",
    "Progress",
    "Project",
    "Reached",
    "Reason",
    "Resolution",
    "Rule",
    "Snapshot",
    "State",
    "Status",
    "StoredMemory",
    "SystemEntry",
    "TableChange",
    "Token",
    "Unread",
    "UserSummary",
    "Vertical",
]
