"""A LangGraph agent with a memory: what bears on the question goes in the prompt, and tools do the rest.

    pip install langgraph langchain-openai
    OPENAI_API_KEY=... python examples/langgraph_agent.py MODEL [USER]

Any LangChain chat model that calls tools can stand in for ChatOpenAI.
"""

import asyncio
import sys
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, ToolMessage
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.prebuilt import tools_condition

from memhouse import AsyncHouse

PROMPT = "You have a long-term memory. Store lasting things as they come up, and recall what you lack."


def build_agent(model: BaseChatModel, house: AsyncHouse) -> CompiledStateGraph[MessagesState]:
    with_tools = model.bind_tools(house.tools())

    async def think(state: MessagesState) -> MessagesState:
        question = next(m for m in reversed(state["messages"]) if isinstance(m, HumanMessage))
        prompt = SystemMessage(f"{PROMPT}\n\n{await house.context(question.text)}")
        return {"messages": [await with_tools.ainvoke([prompt, *state["messages"]])]}

    async def use_tools(state: MessagesState) -> MessagesState:
        last = state["messages"][-1]
        assert isinstance(last, AIMessage)
        # One after another, so that the writes apply in the order that the model gave them.
        return {
            "messages": [
                ToolMessage(await house.call_tool(call["name"], call["args"]), tool_call_id=call["id"])
                for call in last.tool_calls
            ]
        }

    graph = StateGraph(MessagesState).add_node("think", think).add_node("tools", use_tools)
    graph.add_edge(START, "think").add_conditional_edges("think", tools_condition).add_edge("tools", "think")
    return graph.compile()


async def chat(model: str, user: str = "default") -> None:
    agent = build_agent(ChatOpenAI(model=model), AsyncHouse(user=user))
    messages: list[Any] = []
    print("Type a message. Ctrl-D ends the chat.", file=sys.stderr)
    for line in sys.stdin:
        messages = (await agent.ainvoke({"messages": [*messages, HumanMessage(line.strip())]}))["messages"]
        print(messages[-1].text)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    asyncio.run(chat(*sys.argv[1:]))
