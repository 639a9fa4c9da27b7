"""Every read and operator's action, for `House.read`."""

from memhouse.contract.access import CreateToken, ListTokens, ListUsers, RevokeToken
from memhouse.contract.admin import GetOverview, RunDecay
from memhouse.contract.concepts import (
    AddAlias,
    AddConcept,
    ConceptSources,
    ListConcepts,
    LoadConcepts,
    NearMisses,
    RemoveAlias,
    ResolveKey,
    SetRule,
)
from memhouse.contract.contacts import FindContacts, GetContact, ListContacts
from memhouse.contract.conversations import ListConversations, ListMessages
from memhouse.contract.discoveries import DiscoveryHistory, ListDiscoveries
from memhouse.contract.facts import (
    AboutPerson,
    FactHistory,
    FactTimeline,
    GetFact,
    ListFacts,
    ListPeople,
    RejectedFacts,
)
from memhouse.contract.learning import ListGuesses
from memhouse.contract.memories import ExportRecords, Fading, GetMemories
from memhouse.contract.places import GetPlace, ListPlaces, PlaceHistory, PlacesNear
from memhouse.contract.preview import PreviewWrite
from memhouse.contract.projects import ListProjects
from memhouse.contract.prompt import BuildContext, BuildProfile, ExplainContext
from memhouse.contract.recall import Recall
from memhouse.contract.receipts import DiscardFailed, GetReceipt, ListFailed, ReplayFailed
from memhouse.contract.system import GetSystem, ListSystem
from memhouse.contract.tools import CallTool

__all__ = [
    "AboutPerson",
    "AddAlias",
    "AddConcept",
    "BuildContext",
    "BuildProfile",
    "CallTool",
    "ConceptSources",
    "CreateToken",
    "DiscardFailed",
    "DiscoveryHistory",
    "ExplainContext",
    "ExportRecords",
    "FactHistory",
    "FactTimeline",
    "Fading",
    "FindContacts",
    "GetContact",
    "GetFact",
    "GetMemories",
    "GetOverview",
    "GetPlace",
    "GetReceipt",
    "GetSystem",
    "ListConcepts",
    "ListContacts",
    "ListConversations",
    "ListDiscoveries",
    "ListFacts",
    "ListFailed",
    "ListGuesses",
    "ListMessages",
    "ListPeople",
    "ListPlaces",
    "ListProjects",
    "ListSystem",
    "ListTokens",
    "ListUsers",
    "LoadConcepts",
    "NearMisses",
    "PlaceHistory",
    "PlacesNear",
    "PreviewWrite",
    "Recall",
    "RejectedFacts",
    "RemoveAlias",
    "ReplayFailed",
    "ResolveKey",
    "RevokeToken",
    "RunDecay",
    "SetRule",
]
