"""Every write, for `House.submit`."""

from memhouse.contract.contacts import ForgetContact, RestoreContact, SaveContact
from memhouse.contract.conversations import ForgetConversation, LearnMessages, Observe, RestoreMessage
from memhouse.contract.discoveries import (
    EndDiscovery,
    ForgetDiscovery,
    NoteDiscovery,
    RestoreDiscovery,
    RetractDiscovery,
)
from memhouse.contract.facts import (
    AcceptFact,
    CorrectFact,
    EndFact,
    ForgetFact,
    RefileFacts,
    RememberFact,
    RestoreFact,
    RetractFact,
)
from memhouse.contract.learning import ApplyRelearning, ConfirmGuess, DiscardGuess, Relearn
from memhouse.contract.memories import Erase, Forget, ForgetAbout, Pin, Touch, Unpin
from memhouse.contract.places import EndPlace, ForgetPlace, RenamePlace, RestorePlace, RetractPlace, SavePlace
from memhouse.contract.projects import EraseProject
from memhouse.contract.system import DeleteSystem, RestoreSystem, SetSystem

__all__ = [
    "AcceptFact",
    "ApplyRelearning",
    "ConfirmGuess",
    "CorrectFact",
    "DeleteSystem",
    "DiscardGuess",
    "EndDiscovery",
    "EndFact",
    "EndPlace",
    "Erase",
    "EraseProject",
    "Forget",
    "ForgetAbout",
    "ForgetContact",
    "ForgetConversation",
    "ForgetDiscovery",
    "ForgetFact",
    "ForgetPlace",
    "LearnMessages",
    "NoteDiscovery",
    "Observe",
    "Pin",
    "RefileFacts",
    "Relearn",
    "RememberFact",
    "RenamePlace",
    "RestoreContact",
    "RestoreDiscovery",
    "RestoreFact",
    "RestoreMessage",
    "RestorePlace",
    "RestoreSystem",
    "RetractDiscovery",
    "RetractFact",
    "RetractPlace",
    "SaveContact",
    "SavePlace",
    "SetSystem",
    "Touch",
    "Unpin",
]
