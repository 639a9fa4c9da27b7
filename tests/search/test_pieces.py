"""Long texts: how they are cut, and that the piece which answers is found and shown."""

import pytest

from benchmarks import corpus
from memhouse import limits
from memhouse.transport.redis import connect
from memory.core.keys import UserKeys
from memory.search import pieces

MINUTES = " ".join(f"{item.text.rstrip('.')}." for item in corpus.notes(130, "minutes"))
SPARE_KEY = "The spare key is hidden under the blue flowerpot."


@pytest.mark.parametrize(
    "text",
    [
        MINUTES,
        "x" * 5000,
        "word " * 1000,
        "毎週火曜日に陶芸教室へ通う。" * 100,
        "a\r\n\r\n" * 400,
        " " * 700 + "end",
    ],
    ids=["prose", "unbroken", "no stops", "Japanese", "lines", "blank"],
)
def test_sentences_are_short_and_leave_out_only_white_space(text):
    parts = [text[start:end] for start, end in pieces.sentences(text)]
    assert all(0 < len(part) <= pieces.WHOLE for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())


def test_the_end_of_a_long_note_is_found_in_other_words_and_shown(house, note):
    assert len(MINUTES.split()) > 1400
    note(*(item.text for item in corpus.notes(60)))
    (long,) = note(f"{MINUTES} {SPARE_KEY}")
    query = "how do I get into the house when locked out"

    hit = next(hit for hit in house.recall(query, limit=3) if hit.id == long)
    assert hit.text.startswith(MINUTES)
    assert hit.excerpt.endswith(SPARE_KEY)
    assert len(hit.excerpt) <= pieces.WHOLE
    assert house.recall("flowerpot")[0].excerpt == hit.excerpt
    hits = house.recall(query, limit=limits.RECALL_HITS)
    assert len(hits) == 61
    assert [hit.id for hit in hits if hit.excerpt] == [long]


def test_pieces_follow_their_memory_through_filters_edits_and_deletion(running_house, house, user):
    redis, keys = connect(running_house.settings.redis_url), UserKeys.of(user)
    text = f"{MINUTES[:900]}. {SPARE_KEY}"
    note = house.discoveries.note(text, at="2020-01-01T00:00Z", metadata={"project": "a"}).wait().id
    assert house.recall("flowerpot", since="2024-01-01T00:00Z") == []
    assert house.recall("flowerpot", where={"project": "b"}) == []
    house.discoveries.note(text, metadata={"project": "b"})
    (hit,) = house.recall("flowerpot", since="2024-01-01T00:00Z", where={"project": "b"})
    assert SPARE_KEY in hit.excerpt
    assert house.recall("flowerpot", kinds=["contact"]) == []
    house.forget(note)
    assert list(redis.scan_iter(keys.entry("*"), 1000)) == []

    house.facts.remember("house rules", text)
    assert SPARE_KEY in house.recall("flowerpot")[0].excerpt
    house.facts.forget("house rules")
    house.contacts.save("Maren", notes=text)
    house.erase()
    assert list(redis.scan_iter(keys.entry("*"), 1000)) == []
    assert not redis.exists(keys.search_order)


def test_a_text_with_all_the_nearest_pieces_comes_first_and_hides_no_other(house, note):
    diary = " ".join(f"On day {day} the bees in the hive made more honey than before." for day in range(560))
    other = " ".join(f"The invoice for the month of {number} is still unpaid." for number in range(20))
    bees, *_ = stored = note(diary, other, "Planted lavender in the garden")
    hits = house.recall("apiary", limit=3)
    assert hits[0].id == bees
    assert {hit.id for hit in hits} == set(stored)
