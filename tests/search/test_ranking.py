import pytest

from concepts.table import load_table
from memory.core.searchable import Searchable
from memory.search import ranking
from memory.search.asked_keys import KIN, Asked, asked_for
from memory.search.ranking import ByKey, ByWords, Score
from memory.search.turns import Turns


def turn_of(text, role="user"):
    return Searchable("id", "message", text, None, None, None, role=role)


def test_a_reply_counts_fully_only_if_it_is_asked_for():
    reply = turn_of("Try the harbour cafe.", "assistant")
    assert Turns("where do I work", []).kept(reply, 1) < 0.7
    assert Turns("which cafe did you recommend", []).kept(reply, 1) > 0.9


def fused(cosines=None, matches=None, total=100, **key):
    cosines, matches = ({(id, None): x for id, x in (each or {}).items()} for each in (cosines, matches))
    return ranking.fuse(cosines, ByWords(matches, {"term": 5.0}, total), ByKey(**key))


def test_words_and_meaning_together_beat_either():
    scores = fused({"both": 0.4, "meaning": 0.4}, {"both": 5, "words": 5})
    assert ranking.best_first(scores)[0] == "both"
    assert scores["meaning"].total > 0
    assert scores["words"].total > 0


def test_a_word_that_many_hold_does_not_bury_the_best_by_meaning():
    crowd = {f"note{number}": ranking.rarity(80, 2000) for number in range(50)}
    cosines = dict.fromkeys(crowd, 0.2) | {"fact_1": 0.3}
    scores = fused(cosines, crowd, total=2000)
    assert ranking.best_first(scores)[0] == "fact_1"


def test_a_fact_named_by_its_key_needs_no_other_evidence():
    scores = fused({"near": 0.2}, named=["named"], kin=["kin"])
    assert ranking.best_first(scores) == ["named", "kin", "near"]


def test_a_general_question_reaches_special_keys_but_one_special_key_not_another():
    table = load_table()
    assert {key for group in KIN for key in group} <= table.concepts.keys()
    assert "allergy" in asked_for(table, "what can't I eat").kin
    assert asked_for(table, "what's my dog called") == Asked("dog_name", ["pet_name"], is_concept=True)


def test_a_question_lends_most_to_its_reply_and_never_more_than_it_has():
    scores = {"question": Score(meaning=1.0)}
    ranking.lend(scores, "question", "Which team?", ["before"], ["reply", "later"])
    assert ranking.best_first(scores)[:2] == ["question", "reply"]
    assert scores["before"].total == scores["later"].total > 0


@pytest.mark.parametrize("weight", [0, 0.05, 0.5, 1])
def test_fading_takes_at_most_a_fifth_and_the_parts_add_up(weight):
    score = Score(meaning=0.5, words=0.3, thread=0.2)
    assert score.faded(weight) == pytest.approx(0.8 + 0.2 * weight)
    assert sum(score.parts(weight).values()) == pytest.approx(score.faded(weight))


def test_a_short_turn_counts_less_unless_it_is_the_best_match():
    scores = fused({"best": 0.6, "other": 0.3})
    assert Turns().kept(turn_of("Sounds fun!"), scores["best"].share_of_best) == 1
    assert Turns().kept(turn_of("Sounds fun!"), scores["other"].share_of_best) < 0.5
    assert Turns().kept(turn_of("word " * 30), scores["other"].share_of_best) == 1
    assert sum(scores["other"].parts(0.5, 0.4).values()) == pytest.approx(scores["other"].faded(0.5) * 0.4)


def test_naming_a_speaker_lowers_only_the_turns_of_other_speakers():
    said = [f"{label}{'word ' * 30}" for label in ("Zoë Abara: ", "Pia: ", "")]
    assert [Turns("what is Zoe's job", said).kept(turn_of(turn), 0) < 1 for turn in said] == [
        False,
        True,
        False,
    ]
    assert [Turns("what is Jef's job", said).kept(turn_of(turn), 0) for turn in said] == [1, 1, 1]


def test_a_piece_must_stand_out_among_the_pieces():
    def order(pieces):
        scores = ranking.fuse({("short", None): 0.3, **pieces}, ByWords({}, {}, 100), ByKey())
        return [(id, scores[id].span) for id in ranking.best_first(scores)]

    best = {("long", (0, 9)): 0.4}
    assert order(best) == [("long", (0, 9)), ("short", None)]
    assert order(best | {(f"other{n}", (0, 9)): 0.35 for n in range(60)})[0] == ("short", None)
    # A text that is on the subject throughout does not compete with itself.
    assert order(best | {("long", (n, n + 9)): 0.35 for n in range(10, 70)})[0] == ("long", (0, 9))
