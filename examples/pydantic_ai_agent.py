"""A Pydantic AI agent with a memory: it is told what bears on the message, has the tools, and is observed.

    pip install 'pydantic-ai-slim[openai]'
    OPENAI_API_KEY=... python examples/pydantic_ai_agent.py MODEL [USER]

Any other model of Pydantic AI's can stand in for OpenAI's.
"""

import asyncio
import sys
import uuid
from typing import Any

from pydantic_ai import Agent, ModelMessage, Tool

from memhouse import AsyncHouse


def memory_tool(house: AsyncHouse, schema: dict[str, Any]) -> Tool[None]:
    async def call(**arguments: Any) -> str:
        return await house.call_tool(schema["name"], arguments)

    # One after another, so that the writes apply in the order that the model gave them.
    return Tool.from_schema(
        call, schema["name"], schema["description"], schema["parameters"], sequential=True
    )


async def chat(model: str, user: str = "default") -> None:
    house = AsyncHouse(user=user, conversation=str(uuid.uuid4()))
    agent = Agent(f"openai-chat:{model}", tools=[memory_tool(house, t["function"]) for t in house.tools()])
    history: list[ModelMessage] = []
    print("Type a message. Ctrl-D ends the chat.", file=sys.stderr)
    for line in sys.stdin:
        memory = f"{await house.profile()}\n{await house.context(line, without_profile=True)}"
        result = await agent.run(line, message_history=history, instructions=memory)
        history = result.all_messages()
        await house.observe(history)
        print(result.output)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    asyncio.run(chat(*sys.argv[1:]))
