"""The list of tools, and running a call."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from memhouse.errors import InvalidInput
from memhouse.tools import contacts, facts, memories, places, prompt
from memhouse.tools.arguments import read_arguments
from memhouse.tools.tool import Tool, ToolError
from memhouse.tools.wording import quote
from memhouse.transport.connection import Connection

_ALL: tuple[type[Tool], ...] = (
    memories.Recall,
    facts.RememberFact,
    facts.EndFact,
    facts.CorrectFact,
    facts.RetractFact,
    facts.GetFact,
    places.SavePlace,
    places.FindPlacesNear,
    contacts.SaveContact,
    contacts.FindContact,
    contacts.AboutPerson,
    memories.NoteDiscovery,
    memories.Forget,
    memories.ForgetAbout,
    prompt.GetProfile,
)
TOOLS = {tool.tool_name: tool for tool in _ALL}


@dataclass(frozen=True)
class Reply:
    text: str
    is_error: bool = False


def call(house: Connection, name: str, arguments: Mapping[str, Any] | str | None) -> Reply:
    """What a model can put right comes back as a reply. What it cannot, such as an outage, is raised."""
    tool = TOOLS.get(name)
    if tool is None:
        return Reply(f"Error: there is no such tool. The tools are {', '.join(TOOLS)}.", is_error=True)
    try:
        required = [name for name, field in tool.model_fields.items() if field.is_required()]
        read = read_arguments(arguments, tool.model_fields, required, harmless=tool.read_only)
        text = tool.called_with(read).answer(house)
        if read.ignored:
            text += f"\nIgnored {', '.join(map(quote, read.ignored[:5]))}: the tool is {_usage(tool)}."
        return Reply(text)
    except ToolError as error:
        return Reply(f"Error: {error}", is_error=True)
    except InvalidInput as error:
        return Reply(f"Error: {error}. Nothing was done. Fix that and call {_usage(tool)}.", is_error=True)


def _usage(tool: type[Tool]) -> str:
    names = (name if field.is_required() else f"[{name}]" for name, field in tool.model_fields.items())
    return f"{tool.tool_name}({', '.join(names)})"
