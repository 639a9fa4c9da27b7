import pytest

from memory.search import ranking
from memory.search.ranking import Candidates, Score
from memory.search.relevance import relevant


def candidates(cosines=None, matches=None, facts=(), rarities=(5.0,), total=100):
    return Candidates(cosines or {}, facts, matches or {}, list(rarities), total)


def test_words_and_meaning_together_beat_either():
    scores = ranking.fuse(candidates({"both": 0.4, "meaning": 0.4}, {"both": 5, "words": 5}), [])
    assert ranking.best_first(scores)[0] == "both"
    assert scores["meaning"].total > 0
    assert scores["words"].total > 0


def test_a_word_that_many_hold_does_not_bury_the_best_by_meaning():
    crowd = {f"note{number}": ranking.rarity(80, 2000) for number in range(50)}
    cosines = dict.fromkeys(crowd, 0.2) | {"fact": 0.3}
    scores = ranking.fuse(candidates(cosines, crowd, facts={"fact"}, total=2000), [])
    assert ranking.best_first(scores)[0] == "fact"


def test_a_fact_named_by_its_key_needs_no_other_evidence():
    scores = ranking.fuse(candidates({"near": 0.2}), ["named"])
    assert ranking.best_first(scores) == ["named", "near"]
    assert "named" in relevant(scores, candidates({"near": 0.2}))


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


def test_the_bar_rises_with_the_number_of_memories():
    scores = {"so-so": Score()}
    assert relevant(scores, candidates({"so-so": 0.27}, total=5)) == {"so-so"}
    assert relevant(scores, candidates({"so-so": 0.27}, total=5000)) == set()


def test_holding_every_term_is_enough_and_holding_a_few_is_not():
    scores = {"all": Score(), "few": Score()}
    found = candidates(matches={"all": 9, "few": 3}, rarities=(3, 6), total=5000)
    assert relevant(scores, found) == {"all"}
