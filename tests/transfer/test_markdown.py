from datetime import UTC, datetime

import pytest

from memhouse import InvalidInput
from tests.transfer.reading import entries, read
from tests.transfer.test_chat_apps import export
from tests.transfer.test_memories_and_chats import zipped


def test_each_item_paragraph_and_row_is_a_note_under_its_headings():
    result = read(export("MEMORY.md"))
    assert (result.format, result.problems, result.remarks) == ("Markdown", {}, "left out: comments")
    assert result.column("text") == [
        "Zoë: Reviews on Fridays",
        "Zoë: Owns the billing code\n- and its tests",
        "Zoë > Never use: npm",
        "Zoë > Never use: yarn",
        "Commands: Run the tests with\n```sh\n# all of them\npnpm test\n```",
        "Commands: Key: port; Value: 8080",
        "Moved the café's database to Postgres.",
    ]
    assert result.entries[0]["metadata"] == {"section": "Zoë"}
    assert result.column("at")[-2:] == [None, datetime(2025, 3, 4, tzinfo=UTC)]


def test_a_note_keeps_its_token_when_others_are_added():
    longer = export("MEMORY.md").replace("- Reviews", "* Is new\n* Reviews")
    assert read(longer).tokens[1:] == read(export("MEMORY.md")).tokens


def test_a_file_with_front_matter_is_one_memory():
    body = "Use a real database in tests.\n\n**Why:** a mock hid a broken migration."
    about = {"name": "testing", "description": "No mocks", "type": "feedback"}
    front = "".join(f"{name}: {value}\n" for name, value in about.items())
    assert entries(f"---\n{front}---\n\n{body}\n") == [{"text": body, "metadata": about}]


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ("Likes tea.\n§\nRuns on Sundays.", ["Likes tea.", "Runs on Sundays."]),
        ("• Likes tea\n• Runs", ["Likes tea", "Runs"]),
        ("# Oskar\n\nKeeps bees.", ["Oskar: Keeps bees."]),
        (
            "# Notes\nname, email, phone are required\n\nSo it goes.",
            ["name, email, phone are required", "So it goes."],
        ),
        ("<!-- mine -->\n- [Testing](testing.md): no mocks", ["[Testing](testing.md): no mocks"]),
    ],
)
def test_notes_in_other_hands(content, texts):
    assert read(content).column("text") == texts


def test_plain_paragraphs_are_notes_only_in_a_file_that_is_named_so():
    assert read("Likes tea.\n\nRuns.", file_name="USER.md").column("text") == ["Likes tea.", "Runs."]
    with pytest.raises(InvalidInput, match="the format is not"):
        read("Likes tea.\n\nRuns.")


def test_a_table_with_a_comment_or_a_list_in_a_cell_is_still_a_table():
    assert read("# My facts\nkey,value\ncity,Ghent").format == "CSV"
    assert read('name,email,notes\nAda,a@example.org,"likes:\n- tea"').format == "CSV"


def test_a_table_with_unknown_headings_does_not_pass_for_a_note():
    with pytest.raises(InvalidInput, match="--map"):
        read("# My friends\nwho,how\nAda,555", file_name="friends.csv")


def test_an_archive_of_notes_names_the_file_of_each():
    result = read(zipped({"memory/MEMORY.md": "- Likes tea", "memory/big.md": "x " * 60_000}))
    assert result.column("text") == ["Likes tea"] and list(result.problems) == ["memory/big.md, line 1"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("".join("  " * n + "- a\n" for n in range(60)), "nested too deeply"),
        ("- a\n" * 1_300_000, "split the file"),
    ],
    ids=["deep", "long"],
)
def test_past_a_limit_it_is_refused(content, cause):
    with pytest.raises(InvalidInput, match=cause):
        read(content)
