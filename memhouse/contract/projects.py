"""Projects: inside one user's memory, each has facts, notes and conversations of its own."""

from pydantic import Field

from memhouse.contract.common import Result, Vertical
from memhouse.contract.fields import Key
from memhouse.contract.requests import UserRead, Write


class Project(Result):
    """`counts` gives its live records by vertical."""

    name: str
    counts: dict[str, int]


class ListProjects(UserRead[list[Project]]):
    """The user's projects that hold anything, by name. With `project`, only that one."""

    route = "projects"


class EraseProject(Write):
    """Delete one project's facts, notes and conversations, queued ones included. General memories stay."""

    task = "erase_project"
    forgets = True
    project: Key = Field(description="The project to erase.")

    def lane(self) -> str:
        return Vertical.FACTS.value
