from datetime import UTC, datetime

import pytest

from memhouse.errors import InvalidInput
from memhouse.transfer.items import Subject
from tests.transfer.reading import entries, read, sample

FACTS = [
    {"key": "city", "value": "Ghent"},
    {"key": "birthday", "value": "1990-05-03"},
    {"key": "favourite café", "value": "Noir, by the bridge"},
]


def test_each_format_gives_the_same_facts_and_tokens():
    results = [read(sample(name)) for name in ("facts.csv", "facts.json", "facts.jsonl")]
    assert [result.format for result in results] == ["CSV", "JSON", "JSON Lines"]
    assert all(result.entries == FACTS and result.tokens == results[0].tokens for result in results)


@pytest.mark.parametrize(
    "content",
    [
        '{"key": "phone", "value": 42}',
        '[{"Key": "phone", "VALUE": 42, "id": 7}]',
        '{"version": 2, "facts": [{"key": "phone", "value": 42}]}',
        '{"facts": {"phone": 42}}',
        '[["phone", 42]]',
        '[{"phone": 42}]',
    ],
)
def test_shapes_of_json(content):
    assert entries(content) == [{"key": "phone", "value": 42}]


def test_a_profile_is_facts_even_if_its_keys_look_like_columns():
    profile = (
        '{"name": "Ada", "email": "ada@example.org", "value": "honesty", "allergy": "a", "allergy": "b"}'
    )
    assert read(profile).column("key") == ["name", "email", "value", "allergy", "allergy"]


def test_json_keeps_its_types():
    values = read('{"a": 0, "b": false, "c": 1.5, "d": ["x", 2], "e": "007"}').column("value")
    assert repr(values) == "[0, False, 1.5, ['x', 2], '007']"
    assert read('{"key": "a", "value": 0}\n{"key": "b", "value": false}').column("value") == [0, False]


def test_time_and_rule_columns():
    result = read("key,value,at,rule\ncity,Tartu,2021-03-01T00:00Z,Coexist\ncity,Ghent,2022-03-01T09:00,")
    assert result.entries == [
        {"key": "city", "value": "Tartu", "at": datetime(2021, 3, 1, tzinfo=UTC), "rule": "coexist"}
    ]
    assert result.problems == {"line 3": "at: needs a time zone"}


def test_bad_json_lines_are_reported_and_the_rest_go_in():
    lines = [
        '{"key": "a", "value": "one\u2028line"}',
        '{"key": "b", "value": ',
        '{"key": "c", "value": NaN}',
        "",
        '{"key": "d", "value": {"nested": 1}}',
        '{"key": "e", "value": "\\ud800"}',
        '{"key": "f"}',
        '{"key": "g", "value": 1}',
    ]
    result = read("\n".join(lines))
    assert result.column("value") == ["one\u2028line", 1]
    assert sorted(result.problems) == ["line 2", "line 3", "line 5", "line 6", "line 7"]


def test_a_repeated_row_has_its_own_token():
    tokens = read("key,value\ncity,A\ncity,B\ncity,A").tokens
    assert len(set(tokens)) == 3
    assert read("key,value\ncity,B\ncity,A").tokens == [tokens[1], tokens[0]]


def test_tokens_do_not_change_between_releases():
    assert read("key,value\ncity,Ghent").tokens == ["import:6da63fdf2a80c958f48ccc941e87f8b0:1"]


def test_decimal_commas_beside_semicolons():
    result = read("key;value\nheight;1,82\nsteps;8,500\nhome;Pier Road 4,5")
    assert result.column("value") == ["1.82", "8,500", "Pier Road 4,5"]
    assert "thousands" in result.notices["line 3"]


def test_two_columns_without_a_header_are_not_guessed_at():
    table = "name,Ada\nemail,ada@example.org\nphone,555"
    with pytest.raises(InvalidInput, match="--as facts"):
        read(table)
    assert read(table, subject=Subject.FACTS).column("key") == ["name", "email", "phone"]


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ('{"title": "Trip to Rome", "turns": [{"q": "Where?", "a": "Rome"}]}', "'turns'"),
        ('[{"title": "Trip to Rome", "created_at": 1714000000}]', "'created_at'"),
        ('{"title": "Trip to Rome", "content": "Day one"}', "'title', 'content'"),
        ('{"title": "Trip"}\n{"title": "Taxes"}', "'title'"),
        ('{"name": "shop", "scripts": {"test": "vitest"}}', "'scripts'"),
        ('[["user", "Hello"], ["assistant", "Hi"]]', "'user', 'assistant'"),
        ('[{"header": "Search", "title": "Searched for tea", "time": "2025-01-02T08:00:00Z"}]', "'time'"),
    ],
)
def test_json_that_is_not_plainly_facts_is_refused_by_name(content, named):
    with pytest.raises(InvalidInput, match=f"not plainly a list of facts.*{named}.*--as facts"):
        read(content)


def test_a_title_is_a_fact_in_a_profile_or_when_the_owner_says_so():
    assert read('{"name": "Ada", "title": "Engineer"}').column("key") == ["name", "title"]
    assert read('{"id": 7, "title": "Engineer"}', subject=Subject.FACTS).column("key") == ["id", "title"]
