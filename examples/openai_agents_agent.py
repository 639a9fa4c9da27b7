"""An agent of the OpenAI Agents SDK with a memory, and the tools in strict mode.

pip install openai-agents
OPENAI_API_KEY=... python examples/openai_agents_agent.py MODEL [USER]
"""

import asyncio
import sys
import uuid
from typing import Any

from agents import Agent, FunctionTool, ModelSettings, Runner

from memhouse import AsyncHouse


def memory_tool(house: AsyncHouse, schema: dict[str, Any]) -> FunctionTool:
    async def call(_: object, arguments: str) -> str:
        return await house.call_tool(schema["name"], arguments)

    return FunctionTool(schema["name"], schema["description"], schema["parameters"], call)


async def chat(model: str, user: str = "default") -> None:
    house = AsyncHouse(user=user, conversation=str(uuid.uuid4()))
    agent = Agent(
        name="assistant",
        model=model,
        tools=[memory_tool(house, schema) for schema in house.tools("openai-responses")],
        # One after another, so that the writes apply in the order that the model gave them.
        model_settings=ModelSettings(parallel_tool_calls=False),
    )
    history: list[Any] = []
    print("Type a message. Ctrl-D ends the chat.", file=sys.stderr)
    for line in sys.stdin:
        memory = f"{await house.profile()}\n{await house.context(line, without_profile=True)}"
        result = await Runner.run(
            agent.clone(instructions=memory), [*history, {"role": "user", "content": line}]
        )
        history = result.to_input_list()
        await house.observe(history)
        print(result.final_output)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    asyncio.run(chat(*sys.argv[1:]))
