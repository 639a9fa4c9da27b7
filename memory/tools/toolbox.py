"""Runs a tool call: reads its arguments, takes secrets out, and hands it to its function."""

from collections.abc import Callable
from typing import Any

from memhouse.contract import tools
from memhouse.contract.tools import TOOLS, CallTool, Tool, ToolReply
from memhouse.errors import InvalidInput
from memory.tools import contacts, facts, memories, places, secrets
from memory.tools.arguments import read_arguments
from memory.tools.replies import quote
from memory.tools.session import Caller, Session, ToolError

_FUNCTIONS: dict[type[Tool], Callable[[Session, Any], str]] = {
    tools.Recall: memories.recall,
    tools.RememberFact: facts.remember,
    tools.EndFact: facts.end,
    tools.CorrectFact: facts.correct,
    tools.RetractFact: facts.retract,
    tools.GetFact: facts.get,
    tools.SavePlace: places.save,
    tools.FindPlacesNear: places.find_near,
    tools.SaveContact: contacts.save,
    tools.FindContact: contacts.find,
    tools.AboutPerson: contacts.about,
    tools.NoteDiscovery: memories.note,
    tools.Forget: memories.forget,
    tools.ForgetAbout: memories.forget_about,
    tools.GetProfile: memories.profile,
}
# The others store nothing. A call that takes a value away must name it as it is stored, secret or not.
_STORING = (tools.RememberFact, tools.CorrectFact, tools.SavePlace, tools.SaveContact, tools.NoteDiscovery)
_MOST_IGNORED = 5


def run_tool(caller: Caller, request: CallTool) -> ToolReply:
    """What a model can put right comes back as a reply. What it cannot, such as an outage, is raised."""
    house, tool = Session(caller, request), TOOLS.get(request.name)
    if tool is None:
        return _error(f"there is no such tool. The tools are {', '.join(TOOLS)}.")
    try:
        call, ignored = read_arguments(house, tool, request.arguments)
        text = (None if tool.read_only else house.earlier_reply()) or _run(house, call)
    except ToolError as error:
        return _error(str(error))
    except InvalidInput as error:
        return _error(f"{error}. Nothing was done. Fix that and call {_usage(tool)}.")
    if ignored:
        text += f"\nIgnored {', '.join(map(quote, ignored[:_MOST_IGNORED]))}: the tool is {_usage(tool)}."
    return ToolReply(text=text)


def _run(house: Session, call: Tool) -> str:
    function = _FUNCTIONS[type(call)]
    changed = secrets.redacted_arguments(vars(call)) if isinstance(call, _STORING) else {}
    if not changed:
        return function(house, call)
    if secrets.leaves_nothing(changed):
        return secrets.ALL_REDACTED
    return f"{function(house, call.model_copy(update=changed))}\n{secrets.SOME_REDACTED}"


def _error(text: str) -> ToolReply:
    return ToolReply(text=f"Error: {text}", is_error=True)


def _usage(tool: type[Tool]) -> str:
    names = (name if field.is_required() else f"[{name}]" for name, field in tool.model_fields.items())
    return f"{tool.tool_name}({', '.join(names)})"
