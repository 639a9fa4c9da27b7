"""An assistant with a memory, as a plain tool-calling loop.

    pip install openai
    OPENAI_API_KEY=... python examples/tool_loop.py MODEL [USER]

Set OPENAI_BASE_URL for any other server with the same API, such as a local one.
"""

import sys
from typing import Any

from openai import OpenAI

from memhouse import House

PROMPT = "You have a long-term memory. Recall before you answer, and store lasting things as they come up."
MOST_STEPS = 10


def answer(client: OpenAI, model: str, house: House, messages: list[Any]) -> str:
    """Let the model use its memory until it has an answer."""
    tools: list[Any] = house.tools()
    for _ in range(MOST_STEPS):
        message = (
            client.chat.completions.create(model=model, messages=messages, tools=tools).choices[0].message
        )
        messages.append(message)
        if not message.tool_calls:
            return message.content or ""
        for call in message.tool_calls:
            if call.type == "function":
                reply = house.call_tool(call.function.name, call.function.arguments)
                messages.append({"role": "tool", "tool_call_id": call.id, "content": reply})
    return f"(No answer after {MOST_STEPS} steps.)"


def chat(model: str, user: str = "default") -> None:
    client, house = OpenAI(), House(user=user)
    messages: list[Any] = [{"role": "system", "content": PROMPT}]
    print("Type a message. Ctrl-D ends the chat.", file=sys.stderr)
    for line in sys.stdin:
        messages.append({"role": "user", "content": line.strip()})
        print(answer(client, model, house, messages))


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    chat(*sys.argv[1:])
