"""Reading stored messages again, with today's learner."""

from pydantic import Field

from memhouse.contract.conversations import LearnMessages
from memhouse.contract.fields import Key
from memhouse.contract.requests import Write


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
