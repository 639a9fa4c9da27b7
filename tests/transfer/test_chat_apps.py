"""The exports of Claude Code, Open WebUI, Gemini and OpenAI's privacy portal."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memhouse import InvalidInput
from memhouse.transfer import files
from memhouse.transfer.items import Entry, Hints
from tests.transfer.reading import read
from tests.transfer.test_memories_and_chats import chatgpt_export, lines, zipped

EXPORTS = Path(__file__).parent / "exports"
NAMES = sorted(path.name for path in EXPORTS.iterdir())


def export(name):
    return (EXPORTS / name).read_text(encoding="utf-8")


def turns(result):
    assert result.problems == {}
    last = (entry["messages"][-1] for entry in result.entries)
    return [(each.get("role", "user"), each["content"]) for each in last]


def test_claude_code_gives_only_what_the_person_and_claude_said():
    result = read(export("claude-code.jsonl"))
    assert result.format == "Claude Code"
    assert turns(result) == [
        ("user", "We use pnpm here. Fix Zoë's checkout test."),
        ("user", "Keep the old name."),
        ("assistant", "The test passes now."),
        ("user", "Deploy to staging."),
    ]
    assert {(e["conversation"], e["metadata"]["title"]) for e in result.entries} == {
        ("5b0e7c1a", "Café checkout")
    }
    assert "subagents" in result.remarks and "rewound" in result.remarks


def test_a_session_that_is_still_being_written_costs_its_last_line():
    result = read(export("claude-code.jsonl") + '{"type": "user", "mess')
    assert len(result.entries) == 4 and "cut short" in result.problems["line 19"]


def test_a_folder_of_sessions_is_one_history_without_the_lines_that_a_fork_copied(tmp_path):
    session = [json.loads(line) for line in export("claude-code.jsonl").splitlines()]
    earlier = session[3] | {"uuid": "f1", "parentUuid": None, "timestamp": "2025-05-01T09:00:00Z"}
    (tmp_path / "a.jsonl").write_text(lines(session))
    (tmp_path / "b.jsonl").write_text(lines(x | {"sessionId": "fork"} for x in [*session, earlier]))
    (tmp_path / "subagents").mkdir()
    (tmp_path / "subagents/agent-1.jsonl").write_text(lines(session[6:8]))
    items = files.read_folder(tmp_path, "ada", Hints()).items
    assert [x.write.conversation for x in items if isinstance(x, Entry)] == ["fork", *["5b0e7c1a"] * 4]


@pytest.mark.parametrize("shape", [lambda x: [x], lambda x: x, lambda x: [x["chat"] | {"id": "w1"}]])
def test_open_webui_gives_the_branch_that_it_shows_without_reasoning(shape):
    result = read(json.dumps(shape(json.loads(export("open-webui.json"))[0])))
    assert result.format == "Open WebUI"
    assert turns(result) == [
        ("user", "I keep bees in Besançon."),
        ("assistant", "How many hives?"),
        ("user", "Three."),
    ]
    first = result.entries[0]
    assert (first["conversation"], first["metadata"]) == ("w1", {"title": "Bees in spring"})
    assert first["at"] == datetime.fromtimestamp(1714000000, UTC)


def test_open_webuis_export_of_all_users_is_refused():
    (chat,) = json.loads(export("open-webui.json"))
    with pytest.raises(InvalidInput, match="2 users"):
        read(json.dumps([chat, chat | {"id": "w2", "user_id": "other"}]))


@pytest.mark.parametrize("name", ["gemini.json", "gemini.html"])
def test_geminis_takeout_gives_the_same_in_either_form(name):
    members = {
        "Takeout/Gemini/gemini_gems_data.html": "<div></div>",
        f"Takeout/My Activity/Gemini Apps/MyActivity{Path(name).suffix}": export(name),
    }
    for result in (read(export(name)), read(zipped(members))):
        assert result.format == "Gemini" and "no prompt" in result.remarks
        assert turns(result) == [
            ("user", "Name a river"),
            ("assistant", "The Gard."),
            ("user", "I moved to Nîmes.\nWhat is in season?"),
            ("assistant", "Asparagus."),
            ("user", "And a <b> soup?"),
            ("assistant", "Try leek & potato.\nif hot:\n    wait()"),
        ]
        assert (
            result.column("conversation") == ["gemini-0a1b2c3d4e5f6071"] * 2 + ["gemini-20250304-170000"] * 4
        )
        assert result.tokens == read(export("gemini.json")).tokens


@pytest.mark.parametrize(
    "written",
    [
        "2 Jan 2025, 09:00:00 GMT+01:00",
        "02.01.2025, 09:00:00 MEZ",
        "2025/01/02 17:00:00 JST",
        "2 janv. 2025, 09:00:00 CET",
    ],
)
def test_geminis_page_in_other_languages(written):
    page = export("gemini.html").replace("Jan 2, 2025, 9:00:00\u202fAM CET", written)
    result = read(page.replace("Prompted&nbsp;", "Gav instruktionen&nbsp;"))
    assert turns(result)[0] == ("user", "Name a river") and len(result.entries) == 6
    assert result.entries[0]["at"] == datetime(2025, 1, 2, 8, tzinfo=UTC)


def test_openais_archive_of_archives_gives_its_conversations_and_not_the_uploads():
    parts = [zipped({"conversations-000.json": json.dumps([each])}) for each in chatgpt_export()]
    members = {f"User Online Activity/Conversations__ab-chatgpt-000{n}.zip": x for n, x in enumerate(parts)}
    upload = zipped({"conversations.json": export("open-webui.json")})
    result = read(
        zipped({"report.html": "", "User Online Activity/Files__ab-files-0001.zip": upload, **members})
    )
    assert (result.format, result.tokens) == ("ChatGPT", read(json.dumps(chatgpt_export())).tokens)


def nested(times, inner):
    return nested(times - 1, zipped({"inner.zip": inner})) if times else inner


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (nested(3, zipped({"conversations.json": "[]"})), "nested more than 3 deep"),
        (nested(1, zipped({"conversations.json": " " * 5_000_000})), "unpacks to more than"),
        (nested(1, b"PK\x03\x04cut"), "inner.zip cannot be unpacked"),
        (zipped({"Takeout/Gemini/gemini_gems_data.html": "<div></div>"}), "under My Activity"),
        ('[{"title": "a", "mapping": {"b": ' + "[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value if len(value) < 40 else "",
)
def test_an_export_that_cannot_be_read_names_the_cause(content, cause):
    with pytest.raises(InvalidInput, match=cause):
        read(content)


def test_a_secret_in_a_title_is_redacted():
    key = "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"
    result = read(export("open-webui.json").replace("Bees in spring", f"Token {key}"))
    assert result.entries[0]["metadata"] == {"title": "Token [redacted]"}


@pytest.mark.parametrize("name", NAMES)
def test_an_export_is_the_same_however_it_was_saved(name):
    text = export(name)
    for saved in (text.encode("utf-8-sig"), text.encode("utf-16"), text.replace("\n", "\r\n")):
        assert read(saved).tokens == read(text).tokens


def places_in(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from places_in(value[key])


@settings(max_examples=400, deadline=None, derandomize=True, database=None)
@given(
    st.integers(0, 3), st.integers(0, 999), st.sampled_from([None, 7, "", "x", [], [[]], {}, {"a": []}, True])
)
def test_a_member_of_the_wrong_type_is_never_a_crash(which, place, value):
    records = [
        chatgpt_export(),
        [json.loads(line) for line in export("claude-code.jsonl").splitlines()],
        *(json.loads(export(name)) for name in ("open-webui.json", "gemini.json")),
    ][which]
    places = list(places_in(records))
    holder, key = places[place % len(places)]
    holder[key] = value
    with suppress(InvalidInput):
        result = read(json.dumps(records))
        assert len(set(result.tokens)) == len(result.entries)
