"""An assistant with a memory and no tools: context, the model, observe.

    pip install openai
    OPENAI_API_KEY=... python examples/observe_loop.py MODEL [USER]

Set OPENAI_BASE_URL for any other server with the same API, such as a local one.
"""

import sys
import uuid
from typing import Any

from openai import OpenAI

from memhouse import House


def chat(model: str, user: str = "default") -> None:
    client, house = OpenAI(), House(user=user, conversation=str(uuid.uuid4()))
    messages: list[Any] = []
    print("Type a message. Ctrl-D ends the chat.", file=sys.stderr)
    for line in sys.stdin:
        messages.append({"role": "user", "content": line})
        memory = f"{house.profile()}\n{house.context(line, without_profile=True)}"
        prompt: list[Any] = [{"role": "system", "content": memory}, *messages]
        messages.append(client.chat.completions.create(model=model, messages=prompt).choices[0].message)
        # The whole transcript, as it is. What was sent before is not stored again.
        house.observe(messages)
        print(messages[-1].content)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    chat(*sys.argv[1:])
