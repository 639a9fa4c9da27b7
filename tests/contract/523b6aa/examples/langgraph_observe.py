"""A LangGraph graph that learns from what is said, with no tool calls. Each thread is a conversation.

    pip install langgraph langchain-openai
    OPENAI_API_KEY=... python examples/langgraph_observe.py MODEL [USER]

Any LangChain chat model can stand in for ChatOpenAI.
"""

import asyncio
import sys
import uuid

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import HumanMessage, SystemMessage
from langchain_core.runnables import RunnableConfig
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.graph.state import CompiledStateGraph

from memhouse import AsyncHouse


def build_graph(model: BaseChatModel, house: AsyncHouse) -> CompiledStateGraph[MessagesState]:
    async def answer(state: MessagesState) -> MessagesState:
        profile, context = await asyncio.gather(
            house.profile(), house.context(state["messages"][-1].text, without_profile=True)
        )
        return {
            "messages": [await model.ainvoke([SystemMessage(f"{profile}\n{context}"), *state["messages"]])]
        }

    async def learn(state: MessagesState, config: RunnableConfig) -> None:
        # It only queues, so the answer does not wait for the learning.
        await house.observe(state["messages"], conversation=config["configurable"]["thread_id"])

    graph = StateGraph(MessagesState).add_node(answer).add_node(learn)
    graph.add_edge(START, "answer").add_edge("answer", "learn")
    return graph.compile(checkpointer=InMemorySaver())


async def chat(model: str, user: str = "default") -> None:
    graph = build_graph(ChatOpenAI(model=model), AsyncHouse(user=user))
    thread: RunnableConfig = {"configurable": {"thread_id": str(uuid.uuid4())}}
    print("Type a message. Ctrl-D ends the chat.", file=sys.stderr)
    for line in sys.stdin:
        state = await graph.ainvoke({"messages": [HumanMessage(line.strip())]}, thread)
        print(state["messages"][-1].text)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    asyncio.run(chat(*sys.argv[1:]))
