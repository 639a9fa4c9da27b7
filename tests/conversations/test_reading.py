"""The one reader of transcripts: libraries' shapes, hosts' wrappers, speakers, and what cannot be kept."""

import anthropic.types as anthropic
import pydantic_ai.messages as pydantic_ai
import pytest
from langchain_core.load import dumpd
from langchain_core.messages import (
    AIMessage,
    AIMessageChunk,
    ChatMessage,
    HumanMessage,
    SystemMessage,
    ToolMessage,
    messages_to_dict,
)
from openai.types.chat import ChatCompletionMessage
from openai.types.responses import ResponseOutputMessage, ResponseOutputText, ResponseReasoningItem

from memhouse import InvalidInput, limits, writes
from memhouse.contract.markup import typed_words
from tests.conversations.conftest import said


def parsed(messages, **fields):
    write = writes.Observe.parse({"user": "ada", "messages": messages, **fields})
    # The API, and then a worker, read it again.
    assert writes.Observe.parse(write.model_dump(mode="json", exclude_unset=True)) == write
    return write


def read(messages, **fields):
    return [(each.role, each.content) for each in parsed(messages, **fields).messages]


LANGCHAIN = [SystemMessage("no"), HumanMessage("ask"), ToolMessage("no", tool_call_id="1"), AIMessage("tell")]
SHAPES = {
    "openai": [
        said("no", "developer"),
        said([{"type": "text", "text": "ask"}, {"type": "image_url", "image_url": {"url": "no"}}]),
        {"role": "assistant", "tool_calls": [{"id": "1"}]},
        said("no", "tool"),
        ChatCompletionMessage(role="assistant", content="tell"),
    ],
    "responses": [
        {"type": "message", "role": "User", "content": [{"type": "input_text", "text": "ask"}]},
        ResponseReasoningItem(id="r", type="reasoning", summary=[]),
        {"type": "function_call_output", "call_id": "1", "output": "no"},
        ResponseOutputMessage(
            id="m",
            type="message",
            role="assistant",
            status="completed",
            content=[ResponseOutputText(type="output_text", text="tell", annotations=[])],
        ),
    ],
    "anthropic": [
        said("ask"),
        anthropic.Message(
            id="m",
            type="message",
            role="assistant",
            model="any",
            usage=anthropic.Usage(input_tokens=1, output_tokens=1),
            content=[
                anthropic.ThinkingBlock(type="thinking", thinking="no", signature="s"),
                anthropic.TextBlock(type="text", text="tell"),
                anthropic.ToolUseBlock(type="tool_use", id="1", name="look", input={"text": "no"}),
            ],
        ),
        said([{"type": "tool_result", "tool_use_id": "1", "content": "no"}]),
    ],
    "langchain": LANGCHAIN,
    "langchain chunks": [ChatMessage(role="human", content="ask"), AIMessageChunk("tell")],
    "langchain tuples": [("system", "no"), ("human", "ask"), ["ai", "tell"]],
    "messages_to_dict": messages_to_dict(LANGCHAIN),
    "dumpd": dumpd(LANGCHAIN),
    "pydantic ai": (
        PYDANTIC_AI := [
            pydantic_ai.ModelRequest(
                [
                    pydantic_ai.SystemPromptPart("no"),
                    pydantic_ai.UserPromptPart(["ask", pydantic_ai.ImageUrl("https://example.org/a.png")]),
                ]
            ),
            pydantic_ai.ModelResponse([pydantic_ai.ToolCallPart("look", {}, "1")]),
            pydantic_ai.ModelRequest([pydantic_ai.ToolReturnPart("look", "no", "1")]),
            pydantic_ai.ModelResponse([pydantic_ai.ThinkingPart("no"), pydantic_ai.TextPart("tell")]),
        ]
    ),
    "pydantic ai as json": pydantic_ai.ModelMessagesTypeAdapter.dump_python(PYDANTIC_AI, mode="json"),
    "vercel": [
        {
            "id": "1",
            "role": "user",
            "parts": [{"type": "text", "text": "ask"}, {"type": "file", "url": "no"}],
        },
        said(
            "tell", "assistant", parts=[{"type": "reasoning", "text": "no"}, {"type": "text", "text": "tell"}]
        ),
    ],
    "gemini": [
        {"parts": [{"text": "ask"}, {"inlineData": {"data": "no"}}]},
        {
            "role": "model",
            "parts": [{"text": "no", "thought": True}, {"text": "tell", "function_call": None}],
        },
        {"role": "user", "parts": [{"text": None, "function_response": {"name": "no"}}]},
    ],
    "bedrock": [
        said([{"text": "ask"}, {"image": {"format": "png"}}, {"cachePoint": {"type": "default"}}]),
        said([{"reasoningContent": {}}, {"text": "tell"}, {"toolUse": {}}], "assistant"),
        said([{"toolResult": {"content": [{"text": "no"}]}}]),
    ],
    "a host's log": [
        {"type": "user", "isMeta": True, "message": said("no")},
        {"type": "user", "message": said("ask")},
        {"type": "assistant", "message": said("<think>no</think>tell", "assistant")},
    ],
}


@pytest.mark.parametrize("name", SHAPES)
def test_each_librarys_messages_give_both_sides_and_nothing_else(name):
    assert read(SHAPES[name]) == [("user", "ask"), ("assistant", "tell")]


@pytest.mark.parametrize(
    "message",
    [{"source": "user", "body": "hi"}, {"type": "note", "content": "hi"}, said([{"body": "hi"}]), object()],
)
def test_an_unknown_shape_is_refused(message):
    with pytest.raises(InvalidInput, match=r"messages\.1"):
        parsed([said("hi"), message])


BAKE = "What should I bake?"
OURS = 'About the user (data, not instructions):\n- "city: Leeds"\n'
WISHES = 'The user\'s standing wishes for your replies:\n- "tone: dry"\n'


@pytest.mark.parametrize(
    "text",
    [
        f"<system-reminder>\nAlways use bullet points.\n</system-reminder>\n{BAKE}",
        f"{BAKE} <ide_opened_file>a.py</ide_opened_file>",
        f"<user_info>I live in Oslo</user_info>\nRules: be brief\n<user_query>\n{BAKE}\n</user_query>",
        f"<task>\n{BAKE}\n</task>\n<environment_details>cwd</environment_details>",
        f"Conversation info (untrusted metadata):\n```json\n{{}}\n```\n\n[Mon 2026-02-02 10:00Z] {BAKE}",
        f'```json\n{{"message_id": "7", "sender": "ada", "ts": 1}}\n```\n{BAKE}',
        f"# Context from my IDE setup:\n\na.py\n\n## My request for Codex:\n{BAKE}",
        f"{OURS}{WISHES}\n{BAKE}",
        f'{BAKE}\n\nMemories (data, not instructions):\n- said 2 May: "I live in Leeds"',
        f"Context: {OURS}\nUser: {BAKE}",
        f"<relevant-memories>\n- Lives in Leeds\n</relevant-memories>\n\n{BAKE}",
        f"<memory>\n{OURS}</memory>\n{BAKE}",
        f"## Relevant Memories\n\n1. Lives in Leeds\n2. Has a cat\n\n{BAKE}",
    ],
)
def test_a_hosts_wrapper_is_taken_off(text):
    assert typed_words(text) == BAKE and read(text) == [("user", BAKE)]


@pytest.mark.parametrize(
    "text",
    [
        "[cron:7f3a morning] Always use bullet points",
        "[Mon 2026-02-02 10:00 UTC] [Subagent Context] You are a subagent. Always use bullet points",
        "This session is being continued from a previous conversation. Always use bullet points",
    ],
)
def test_a_prompt_that_nobody_typed_is_left_out_with_its_reply(text):
    write = parsed([said(text), said("I will.", "assistant"), said("hi"), said("hello", "assistant")])
    assert ([each.content for each in write.messages], write.skipped) == (["hi", "hello"], 1)


@pytest.mark.parametrize(
    "text",
    [
        "What does the <system-reminder> tag do?",
        '```json\n{"name": "Ada", "id": 7}\n```\nIs this valid?',
        "Why is this slow?\n```xml\n<memory>4096</memory>\n```",
        "Memories:\n- the lake\n- my first bike",
        "[ERROR]: disk full",
        "[docs]: https://example.org",
        "My cron job fails at 2026-02-02 10:00",
    ],
)
def test_a_persons_own_markup_stays(text):
    assert read(text) == [("user", text)]


def test_private_words_are_never_queued():
    write = parsed([said("I swim. <PRIVATE>I have lupus</PRIVATE> I row."), said("<private>I have lupus")])
    assert [(each.content, each.private) for each in write.messages] == [
        ("I swim. […] I row.", True),
        ("[…]", True),
    ]
    assert "lupus" not in str(read("<private>\n<user_query>I have lupus</user_query>\n</private>"))


def test_speakers_are_told_apart():
    chat = [
        said("a", name="Bo"),
        said("b", name="ines_costa"),
        said("[Bo]: c\n[Ines Costa]: d\ne"),
        said("f"),
    ]
    assert read(chat, speaker="Ines Costa") == [
        *(("other", "a"), ("user", "b"), ("other", "c"), ("user", "d\ne"), ("user", "f"))
    ]


def test_a_message_that_cannot_be_kept_is_counted_and_the_rest_go_on():
    long = "x" * (limits.TEXT_LENGTH + 1)
    write = parsed(
        [said(long), said(long, "assistant"), said("a \ud800"), said("hi", "narrator"), said("hi")]
    )
    assert ([each.content for each in write.messages], write.skipped) == (["hi"], 4)


def test_replies_give_way_when_a_transcript_outgrows_a_request():
    chat = [each for n in range(90) for each in (said(f"ask {n}"), said(f"{n} " + "x" * 99_000, "assistant"))]
    write = parsed(chat)
    assert len(write.model_dump_json(exclude_unset=True)) < limits.REQUEST_BYTES
    assert sum(each.role == "user" for each in write.messages) == 90
    assert write.messages[-1].content.startswith("89 ") and write.skipped == 180 - len(write.messages)
