"""What people bring from mem0, the MCP memory server and their chats."""

import io
import json
import zipfile
from datetime import UTC, datetime

import pytest

from memhouse import InvalidInput
from memhouse.transfer import files
from memhouse.transfer.items import Hints
from memhouse.transfer.sending import Sender, rehearse
from tests.transfer.reading import entries, read

MEM0 = [
    {
        "id": "7c1",
        "memory": "Restores old radios",
        "user_id": "ada",
        "created_at": "2024-07-20T01:30:36-07:00",
        "metadata": {"topic": "hobbies"},
        "hash": "ab",
    }
]
GRAPH = [
    {"type": "entity", "name": "Ida_Roth", "entityType": "person", "observations": ["Plays oboe", "Is tall"]},
    {"type": "relation", "from": "Ida_Roth", "to": "Brightmill", "relationType": "works_at"},
]


def lines(records):
    return "\n".join(map(json.dumps, records))


def node(parent, role, parts, at, **more):
    content = {"content_type": "text", "parts": parts}
    return {
        "parent": parent,
        "message": {"author": {"role": role}, "create_time": at, "content": content, **more},
    }


def chatgpt_export():
    """The newest conversation comes first, as in a real export."""
    spoken = [
        {"content_type": "image_asset_pointer"},
        {"content_type": "audio_transcription", "text": "I swim."},
    ]
    later = {
        "root": {"parent": None, "message": None},
        "hidden": node("root", "user", ["x"], None, metadata={"is_visually_hidden_from_conversation": True}),
        "kept": node("hidden", "user", ["I moved to Leeds."], 1710000060.5),
        "answer": node("kept", "assistant", ["I live in a data centre."], 1710000061),
        "voice": node("answer", "user", spoken, None),
        "edited": node("hidden", "user", ["I moved to Leds."], 1710000000),
    }
    earlier = {"only": node(None, "user", ["I live in Hull."], 1700000000)}
    return [
        {"title": "Moving", "id": "c2", "create_time": 1710000000, "mapping": later, "current_node": "voice"},
        {"title": "Buses", "conversation_id": "c1", "mapping": earlier, "current_node": "only"},
    ]


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return packed.getvalue()


def said(result):
    return [(e["conversation"], e["messages"][-1]["content"], e.get("at")) for e in result.entries]


def moment(seconds):
    return datetime.fromtimestamp(seconds, UTC)


@pytest.mark.parametrize("content", [json.dumps(MEM0), json.dumps({"results": MEM0}), lines(MEM0 * 2)])
def test_mem0s_records_keep_their_dates_and_metadata(content):
    assert entries(content)[0] == {
        "text": "Restores old radios",
        "at": datetime(2024, 7, 20, 8, 30, 36, tzinfo=UTC),
        "metadata": {"mem0_id": "7c1", "topic": "hobbies"},
    }


def test_mem0s_words_about_the_user_are_sent_to_be_learned_in_order_of_their_last_change():
    changed = {**MEM0[0], "memory": "Lives in Porto", "created_at": 1600000000, "updated_at": 1750000000}
    agents = {"id": "a", "memory": "Answers in verse", "agent_id": "bard"}
    replied = {**MEM0[0], "memory": "Suggested a stay in Bergen", "role": "assistant"}
    items = list(files.read(json.dumps([changed, agents, replied, *MEM0]).encode(), "ada", Hints()).items)
    assert [(x.write.messages[0].content, x.write.at.year) for x in items if x.is_aside] == [
        ("Restores old radios", 2024),
        ("Lives in Porto", 2025),
    ]
    assert rehearse(items, lambda _: None).counts == {"readable": 4}


def test_a_named_user_gets_only_their_own_of_several_users_records():
    content = json.dumps([*MEM0, {**MEM0[0], "user_id": "bo", "memory": "Bo's secret"}])
    result = read(content, user="ada")
    assert result.column("text") == ["Restores old radios"] and "1 records" in result.notices["the file"]
    with pytest.raises(InvalidInput, match="2 users"):
        read(content, user="cy")


@pytest.mark.parametrize(
    "content", [lines(GRAPH), json.dumps({"entities": GRAPH[:1], "relations": GRAPH[1:]})]
)
def test_the_mcp_servers_graph_becomes_sentences(content):
    assert read(content).column("text") == [
        "Ida Roth: Plays oboe",
        "Ida Roth: Is tall",
        "Ida Roth works at Brightmill",
    ]


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(chatgpt_export()),
        json.dumps(chatgpt_export(), indent=2).encode("utf-8-sig"),
        json.dumps(chatgpt_export()).encode("utf-16"),
        zipped({"chat.html": "", "conversations.json": json.dumps(chatgpt_export())}),
        zipped({f"conversations-00{n}.json": json.dumps([each]) for n, each in enumerate(chatgpt_export())}),
    ],
    ids=["plain", "marked", "utf-16", "zip", "zip in parts"],
)
def test_chatgpts_export_gives_both_sides_in_the_order_they_were_said(content):
    result = read(content)
    assert (result.format, result.problems) == ("ChatGPT", {})
    assert said(result) == [
        ("c1", "I live in Hull.", moment(1700000000)),
        ("c2", "I moved to Leeds.", moment(1710000060.5)),
        ("c2", "I live in a data centre.", moment(1710000061)),
        ("c2", "I swim.", moment(1710000061)),
    ]
    assert result.entries[0]["metadata"] == {"title": "Buses"}


def test_a_chat_that_is_not_to_be_remembered_is_left_out():
    later, earlier = chatgpt_export()
    result = read(json.dumps([later | {"is_do_not_remember": True}, earlier]))
    assert [text for _, text, _ in said(result)] == ["I live in Hull."]
    assert "not to be remembered" in result.notices["the file"]


def test_a_rerun_adds_the_replies_in_their_places_and_waits_for_the_learner(running_house, house, user):
    entries = list(files.read(json.dumps(chatgpt_export()).encode(), user, Hints()).items)
    # As a run leaves it that kept no replies, and was interrupted.
    own = [entry.write for entry in entries if entry.write.messages[-1].role == "user"]
    running_house.client(user, wait=False).submit_many(own)
    summary = Sender(running_house.client(user, wait=False), 60).send(entries)
    assert summary.ok and dict(summary.counts) == {"unchanged": 3, "created": 1}
    assert [(each.role, each.before, each.learning) for each in house.conversations.messages("c2")] == [
        ("user", "", "done"),
        ("assistant", "I moved to Leeds.", "done"),
        ("user", "", "done"),
    ]


def test_an_export_that_is_cut_short_is_refused():
    with pytest.raises(InvalidInput, match=r"cut short"):
        read(json.dumps(chatgpt_export())[:-30])


def test_lines_of_messages_and_of_whole_conversations():
    result = read(
        lines(
            [
                {"role": "user", "content": "I swim.", "timestamp": "2024-03-02T09:00:00Z", "session_id": 7},
                {"role": "assistant", "content": None, "tool_calls": []},
                {"id": "c9", "messages": [{"role": "user", "content": [{"type": "text", "text": "I row."}]}]},
                {"role": "user", "content": "I run.", "created_at": "soon"},
                {"role": "user", "content": "x" * 200_000},
                {"role": "narrator", "content": "Later."},
            ]
        )
    )
    assert said(result) == [("7", "I swim.", datetime(2024, 3, 2, 9, tzinfo=UTC)), ("c9", "I row.", None)]
    assert list(result.problems) == ["line 4", "line 5"] and "unknown role" in result.notices["the file"]


def test_messages_of_several_users_are_refused():
    with pytest.raises(InvalidInput, match="2 users"):
        read(lines({"role": "user", "content": "Hello", "user_id": user} for user in "ab"))
