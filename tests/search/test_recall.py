"""Recall through a real house."""

import unicodedata
from datetime import UTC, datetime, timedelta

import pytest

from benchmarks import corpus
from memhouse import limits
from memhouse.transport.redis import connect
from memory.core.keys import SEARCH_INDEX

FACTS = {
    "birthday": "3 May 1990",
    "allergy": "sesame",
    "employer": "Larkspur",
    "city": "Ghent",
    "car": "Skoda",
}


def ids(hits):
    return [hit.id for hit in hits]


def test_a_superseded_value_is_never_recalled_however_often_it_was_confirmed(house):
    for _ in range(5):
        house.facts.remember("city", "Tartu")
    house.facts.remember("current_city", "Ghent")

    assert [hit.text for hit in house.recall("where do I live")] == ["city: Ghent"]
    assert not any("Tartu" in hit.text for hit in house.recall("Tartu"))
    context = house.context("where do I live")
    assert "Ghent" in context
    assert "Tartu" not in context


def test_users_with_like_ids_recall_only_their_own(running_house, user):
    names = ["li-wen", "li_wen", "Li-Wen", "li", "li,wen", "li|wen", " li", "*"]
    houses = [running_house.client(name + user) for name in names]
    for number, house in enumerate(houses):
        house.facts.remember("locker number", 100 + number)
    for number, house in enumerate(houses):
        for query in ("locker number", "zz) | (locker", "@scope:{*} | locker", "*"):
            assert [hit.text.split()[-1] for hit in house.recall(query)] == [str(100 + number)]


def test_punctuation_is_text_not_syntax(house, note):
    texts = ["O'Dalaigh-Ruiz", "pia+bills@example.org", "C++ (evening class)", "C# (evening class)"]
    for text, id in zip(texts, note(*texts), strict=True):
        assert house.recall(text)[0].id == id
    for query in ("-", "@", '"', "\\", "(", "%%", "=>[KNN", "$v", "\x00", "the"):
        assert len(house.recall(query)) == len(texts)
    assert house.recall("") == house.recall(" \n") == []


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_accents_and_cjk(house, note, form):
    texts = ["毎週火曜日に陶芸教室へ通う", "Zoë Lindström", "毎朝コーヒーを飲む", "Zack Lindqvist"]
    pottery, zoe, *_ = note(*(unicodedata.normalize(form, text) for text in texts))
    for query, id in (("陶芸", pottery), ("Zoe Lindstrom", zoe), ("ZOË", zoe)):
        best = house.recall(query)[0]
        assert best.id == id
        assert best.parts["words"] > 0


def test_cjk_keys_stay_distinct(house):
    house.facts.remember("住所", "京都市左京区")
    house.facts.remember("誕生日", "1990-05-03")
    assert "京都市左京区" in house.recall("住所")[0].text
    assert "1990" in house.recall("誕生日")[0].text


def test_a_time_window_is_the_same_in_any_zone(house, note):
    (id,) = note("Saw the albatross colony", at="2024-03-02T00:30+13:00")
    note("Saw an albatross again")
    moment, second = datetime(2024, 3, 1, 11, 30, tzinfo=UTC), timedelta(seconds=1)

    assert ids(house.recall("albatross", since="2024-03-01T11:00Z", until="2024-03-01T12:00Z")) == [id]
    assert ids(house.recall("albatross", since=moment, until=moment)) == [id]
    assert house.recall("albatross", until=moment - second) == []
    assert id not in ids(house.recall("albatross", since=moment + second))
    assert house.recall("albatross", until=moment)[0].at == moment


def test_a_repeat_brings_a_memory_into_a_later_window(house, note):
    (id,) = note("The lift is broken", at="1969-07-20T20:17Z")
    assert ids(house.recall("lift", until="1970-01-01T00:00Z")) == [id]
    assert house.recall("lift", since="2020-01-01T00:00Z") == []
    note("The lift is broken")
    assert ids(house.recall("lift", since="2020-01-01T00:00Z")) == [id]


def test_filters_by_kind_and_source_hold_for_thread_neighbours_too(house, note):
    (mail,) = note("Is the harbour open?", thread="t", source="Mail, old")
    note("Yes, until six", thread="t", source="mail, old")
    place = house.places.save("harbour", address="Dok Noord 1").wait().id
    house.contacts.save("Harbour Master")
    house.system.set("harbour", "harbour")

    assert ids(house.recall("harbour", source="Mail, old")) == [mail]
    assert ids(house.recall("harbour", kinds=["place"])) == [place]
    assert {hit.kind for hit in house.recall("harbour")} == {"discovery", "place", "contact"}
    assert house.recall("harbour", kinds=[]) == []


def test_a_reply_is_found_through_its_question_though_threads_interleave(house, note):
    note("Which team did you sign with?", thread="sport")
    (other,) = note("The Ravens, at last!", thread="birds")
    (reply,) = note("The Wolves, at last!", thread="sport")
    hits = {hit.id: hit for hit in house.recall("which team did he sign with")}
    assert hits[reply].parts["thread"] > 0 == hits[other].parts["thread"]
    assert "Wolves" in house.context("which team did he sign with")


def test_facts_and_discoveries_do_not_drown_each_other(house, note):
    stored = {key: house.facts.remember(key, value).wait().id for key, value in FACTS.items()}
    note(*(item.text for item in corpus.notes(120)))
    (tap,) = note("The kitchen tap has been dripping for a week")

    for question, id in {
        "when was I born": stored["birthday"],
        "what can't I eat": stored["allergy"],
        "who do I work for": stored["employer"],
        "what do I drive": stored["car"],
        "is my faucet leaking": tap,
    }.items():
        assert id in ids(house.recall(question, limit=3)), question
    hits = house.recall("who is visiting", limit=limits.RECALL_HITS)
    assert len(set(ids(hits))) == 126
    assert [hit.score for hit in hits] == sorted((hit.score for hit in hits), reverse=True)
    assert all(sum(hit.parts.values()) == pytest.approx(hit.score) for hit in hits)


def test_another_users_data_changes_no_score(house, note, user):
    note("green tea in the morning", "green curry at night", "tea with Maren", "a walk in the morning")
    before = house.recall("green tea")
    note(*(f"green thing number {number}" for number in range(60)), user=f"other-{user}")
    assert house.recall("green tea") == before


def test_a_faded_answer_still_beats_fresh_noise(house, note):
    (old,) = note("The boiler was serviced by Jef", at=datetime.now(UTC) - timedelta(days=100))
    note("Bought new curtains", "The heating in the office is loud")
    house.decay("discoveries")
    best = house.recall("who serviced the boiler")[0]
    assert best.id == old
    assert -0.25 * best.score <= best.parts["fading"] < 0


def test_the_longest_text_is_found_by_its_last_word_and_the_longest_query_works(house, note):
    filler = " ".join(f"w{number}" for number in range(20_000))[: limits.TEXT_LENGTH - 20]
    long, *_ = note(f"{filler} quetzalcoatlus", "A pterosaur fossil", "Tea with Maren")
    assert house.recall("quetzalcoatlus")[0].id == long
    assert house.recall(filler[: limits.QUERY_LENGTH])[0].id == long


def test_the_index_holds_no_word(running_house, note):
    note("marmalade", source="marmalade", thread="marmalade")
    redis = connect(running_house.settings.redis_url)
    assert redis.execute_command(b"FT.SEARCH", SEARCH_INDEX, "marmalad*", "NOCONTENT") == [0]
    for key in redis.scan_iter("mh:entry:*", count=1000):
        assert b"marmalad" not in b"".join(redis.hvals(key))


def test_a_hit_carries_the_version_that_a_write_can_expect(house):
    house.contacts.save("Maren", organisation="Larkspur")
    (hit,) = house.recall("Maren")
    assert hit.version == house.contacts.find("Maren")[0].contact.version != ""
    house.contacts.save("Maren", organisation="Tidewell")
    assert house.recall("Maren")[0].version != hit.version
