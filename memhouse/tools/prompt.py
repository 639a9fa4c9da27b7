"""The tool that gives the user's profile."""

from memhouse.contract.prompt import BuildProfile
from memhouse.tools.tool import Tool
from memhouse.transport.connection import Connection


class GetProfile(Tool):
    """Get what holds in every conversation with this user: who they are, how they want to be answered, their
    health and diet, household, home and work. Call it once, at the start, unless your prompt has it."""

    tool_name = "get_profile"
    read_only = True

    def run(self, house: Connection) -> str:
        return house.read(BuildProfile).text or "Nothing is known about this user yet."
