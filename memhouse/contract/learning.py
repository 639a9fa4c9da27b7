"""Deciding on the learner's guesses, and having it read the stored messages again."""

from pydantic import Field

from memhouse.contract.common import Guess, Page, Vertical
from memhouse.contract.conversations import LearnMessages
from memhouse.contract.fields import Key
from memhouse.contract.requests import Order, Paged, Write


class ListGuesses(Paged[Page[Guess]]):
    """The guesses that wait to be confirmed or discarded. `limit` counts the messages that they are in."""

    route = "conversations/guesses"
    order: Order = Order.NEWEST


class _GuessDecision(Write):
    id: Key = Field(description="The guess's id.")

    def lane(self) -> str:
        return Vertical.FACTS


class ConfirmGuess(_GuessDecision):
    """Store a guess as a fact that the owner has stated. The outcome is that of `facts.remember`."""

    task = "conversations.confirm_guess"


class DiscardGuess(_GuessDecision):
    """Drop a guess. Its message stays."""

    task = "conversations.discard_guess"


class Relearn(Write):
    """Learn what the kept messages still have to teach, and retract what they were wrongly taken to say.

    What a call or the owner stated, corrected or forgot stays as it is.
    """

    task = "conversations.relearn"
    dry_run: bool = Field(default=False, description="Only list what would change.")
    only_doubt: bool = Field(
        default=False, description="Add and retract nothing. Only keep doubted facts out of the profile."
    )


class ApplyRelearning(LearnMessages):
    """What a relearn becomes once the messages are read. `ids` are those that have more to teach."""

    task = "conversations.apply_relearning"
    confirmed: dict[Key, float | None] = Field(default_factory=dict, description="Facts' confidences.")
    doubted: list[Key] = Field(default_factory=list)
    wrong: list[Key] = Field(default_factory=list)
