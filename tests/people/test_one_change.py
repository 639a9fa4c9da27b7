"""In a random history, a forget, a retraction or a correction touches only what it names."""

import random
from datetime import timedelta

import pytest

from tests.house.workbench import days_on, year

KEYS = {
    "city": ["Leeds", "Paris", "Ghent", "Tartu"],
    "medication": ["naproxen", "insulin", "ramipril 5 mg", "ramipril 10 mg"],
    "wife's employer": ["Oakline", "Quill", "Rook"],
    "birthplace": ["Cork", "Oslo"],
}
# What the value that a retracted one had replaced may gain, and a suspended one when its cover goes.
ITS_END = {"state", "valid_to", "superseded_by", "version"}
ITS_COVER = {"state", "suspended_until", "version"}


def live_a_life(facts, chance):
    facts.write("facts.remember", key="wife", value="Noor")
    for step in range(18):
        key, at = chance.choice(list(KEYS)), year(2000 + step)
        fields = {"key": key, "value": chance.choice(KEYS[key]), "at": at}
        if chance.random() < 0.15:
            facts.write("facts.end", **fields, said_at=at)
            continue
        until = chance.choice([None, None, None, at + timedelta(days=90), days_on(30 + step)])
        facts.write("facts.remember", **fields, until=until, source=f"s{step}", metadata={"step": step})


@pytest.mark.parametrize("seed", range(30))
def test_after_one_change_every_other_value_date_and_label_is_as_it_was(facts, seed):
    def timeline():
        return facts.shown("live", "suspended", "superseded", "ended")

    def changed(old, new):
        return {name for name, value in old if getattr(new, name) != value}

    chance = random.Random(seed)
    live_a_life(facts, chance)
    for change in ["facts.correct", *chance.sample(["forget", "facts.forget", "facts.retract"], 3)]:
        before, rejected = timeline(), facts.shown("rejected")
        standing = [f for f in before.values() if f.state in ("live", "suspended")]
        some = standing if change == "facts.correct" else before.values()
        fact = chance.choice([each for each in some if each.value != "Noor"])
        fields = {
            "forget": {"id": fact.id},
            "facts.correct": {"key": fact.wording, "value": "Zzyzx", "old": fact.value},
        }.get(change, {"key": fact.wording, "value": fact.value})
        outcome = facts.write(change, **fields)
        after = timeline()

        same = {f.id for f in before.values() if (f.key, f.value) == (fact.key, fact.value)}
        gone = before.keys() - after.keys()
        assert gone <= same and len(gone) == (len(same) if change == "facts.forget" else 1), (change, fact)
        assert fact.id in gone or change in ("facts.retract", "facts.correct")
        for id in before.keys() & after.keys():
            was_replaced = change == "facts.retract" and before[id].valid_to and before[id].key == fact.key
            was_covered = change != "facts.correct" and before[id].state == "suspended"
            if was_replaced and before[id].superseded_by not in before.keys() - gone:
                assert changed(before[id], after[id]) <= ITS_END | ITS_COVER
            elif was_covered or (change == "facts.retract" and after[id].state == "suspended"):
                assert changed(before[id], after[id]) <= ITS_COVER
            else:
                assert after[id] == before[id]
        if change == "facts.correct":
            assert after.keys() - before.keys() == {outcome.id}
            clocks = {"created_at", "confirmed_at", "seen_at"}
            assert changed(before[gone.pop()], after[outcome.id]) <= {"id", "value", "version", *clocks}
        else:
            assert after.keys() <= before.keys()
        if fact.key != "birthplace":
            assert facts.shown("rejected") == rejected
        assert len(facts.get("city")) <= 1
