"""A file gives the same entries and tokens however it was saved, or a message that names the cause."""

import csv
import io
import json
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memhouse.errors import InvalidInput
from tests.transfer.reading import FILES, entries, read, sample

SAMPLES = sorted(path.name for path in FILES.iterdir())
SAVED = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "cr cr lf": lambda text: text.replace("\n", "\r\r\n"),
    "blank lines around": lambda text: f"\n\n{text}\n \n",
    "no last line end": str.rstrip,
    "copied from a chat": lambda text: f"```text\n{text}```\n",
}


def table(rows, **dialect):
    buffer = io.StringIO()
    csv.writer(buffer, **dialect).writerows(rows)
    return buffer.getvalue()


LAID_OUT = {
    "semicolons": lambda rows: table(rows, delimiter=";"),
    "tabs": lambda rows: table(rows, delimiter="\t"),
    "excel's sep line": lambda rows: "sep=|\n" + table(rows, delimiter="|"),
    "all quoted": lambda rows: table(rows, quoting=csv.QUOTE_ALL),
    "upper-case header": lambda rows: table([[f" {cell.upper()} " for cell in rows[0]], *rows[1:]]),
    "title": lambda rows: table([["[My list]"], ["Name", "Ada's export"], [], *rows]),
    "banner": lambda rows: "# " * 60 + "\n" + table(rows),
    "empty rows": lambda rows: table(line for row in rows for line in (row, [""] * len(row), [])),
    "empty columns at the edges": lambda rows: table(["", *row, ""] for row in rows),
    "columns reversed": lambda rows: table(row[::-1] for row in rows),
    "header repeated": lambda rows: table([*rows[:2], rows[0], *rows[2:]]),
}


@pytest.mark.parametrize("how", SAVED)
def test_encodings_and_line_ends(how):
    for name in SAMPLES:
        clean, saved = read(sample(name)), read(SAVED[how](sample(name)))
        assert (saved.entries, saved.tokens, saved.problems) == (clean.entries, clean.tokens, {}), name


@pytest.mark.parametrize("how", LAID_OUT)
def test_table_layouts(how):
    for name in (name for name in SAMPLES if name.endswith(".csv")):
        saved = read(LAID_OUT[how](list(csv.reader(io.StringIO(sample(name))))))
        assert (saved.tokens, saved.problems) == (read(sample(name)).tokens, {}), name


def test_a_row_of_totals_is_left_out():
    result = read("name,lat,lon\nA,1,2\nB,3,4\nTotal,4,6")
    assert (result.column("name"), list(result.notices)) == (["A", "B"], ["line 4"])


def test_one_old_line_does_not_garble_a_utf8_file():
    content = "key,value\na,Zoë\nb,陶芸\n".encode() + "c,Renée".encode("cp1252")
    with pytest.raises(InvalidInput, match="line 4 is not UTF-8"):
        read(content)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("山田 さくら", "shift_jis"),
        ("陳美麗與林志明", "big5"),
        ("Renée Müller", "mac_roman"),
        ("Пётр Соколов", "cp1251"),
    ],
)
def test_a_guessed_encoding_is_named_with_the_way_to_overrule_it(name, encoding):
    content = f"name,email\n{name},a@example.org\n".encode(encoding)
    assert "--encoding" in read(content).notices["the file"]
    result = read(content, encoding=encoding)
    assert (result.column("name"), result.notices) == ([name], {})


@pytest.mark.parametrize(
    "value", ["+AGEAYgBj-", "~{<:Ky2;S{#~}", "\x1b[1m café", '<meta charset="koi8-r"> café']
)
def test_utf8_is_never_taken_for_another_encoding(value):
    result = read(json.dumps({"motto": value}, ensure_ascii=False).replace("\\u001b", "\x1b"))
    assert (result.column("value"), result.notices) == ([value], {})


def test_the_encoding_can_be_named():
    content = "key,value\ncity,Тарту".encode("cp1251")
    assert entries(content, encoding="cp1251") == [{"key": "city", "value": "Тарту"}]
    with pytest.raises(InvalidInput, match="no text encoding called"):
        read(content, encoding="klingon")


def test_an_unclosed_quote_costs_one_row():
    result = read('key,value\na,"open\nb,2\nc,"three, 3"\nd,"Big" Tom\ne,5\' 11"\nf,"last')
    assert result.column("key") == ["b", "c", "d", "e"]
    assert list(result.problems) == ["line 2", "line 7"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "empty"),
        (b"Dear Sam,\nsee you soon", "no row is a CSV header"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "format is not|not text"),
        (b"\xd0\xcf\x11\xe0\xa1", "save it as CSV"),
        (b"PK\x03\x04cut", "cannot be unpacked"),
        (b"<?xml version='1.0'?><html/>", "neither GPX nor KML"),
        (b"<gpx>\n<wpt", "line 2: not valid XML"),
        (b'[\n{"key": "a", "value": 1},\n{"key": "b", "value": 2}\n', "not valid JSON at line 4"),
        (b'[{"a": 1, "b": 2}, {"a": 3, "b": 4}]', "no key and value"),
        (b"[" * 5_000, "nested too deeply"),
        ("key,value\na,b".encode("utf-16")[:-1], "cut short"),
        (b'{"user": "a", "vertical": "facts", "record": {}}\n' * 2, "lost its first line"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_names_the_cause(content, cause):
    with pytest.raises(InvalidInput, match=cause):
        read(content)


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(SAMPLES), st.integers(0, 2000), st.integers(0, 40), st.binary(max_size=4))
def test_damage_is_never_a_crash(name, start, length, filler):
    data = (FILES / name).read_bytes()
    start %= len(data)
    with suppress(InvalidInput):
        result = read(data[:start] + filler + data[start + length :])
        assert len(set(result.tokens)) == len(result.entries)
