"""An end in words is the same day to the learner, the tools and the prompt."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from memhouse import reads


@pytest.fixture
def now(house):
    """In a zone of the user's where it is nowhere near midnight, so the day cannot change meanwhile."""
    times = (datetime.now(ZoneInfo(name)) for name in ("Pacific/Auckland", "America/Lima", "Asia/Dubai"))
    now = next(each for each in times if 1 <= each.hour <= 21)
    house.facts.remember("timezone", now.tzinfo.key).wait()
    return now


def midnight_after(now):
    return datetime.combine(now.date() + timedelta(days=1), time.min, now.tzinfo)


def test_to_the_learner_until_this_weekday_is_today(house, now):
    house.observe([{"role": "user", "content": f"I'm on amoxicillin until {now:%A}."}]).wait()
    assert [fact.until for fact in house.facts.get("medication")] == [midnight_after(now)]


def test_to_a_tool_until_this_weekday_is_today(house, now):
    arguments = {"key": "city", "value": "Lisbon", "until": f"{now:%A}"}
    house.read(reads.CallTool(user=house.user, name="remember_fact", arguments=arguments, wait=60))
    assert [fact.until for fact in house.facts.get("city")] == [midnight_after(now)]


def test_to_the_prompt_until_this_weekday_is_today(house, now):
    house.facts.remember("trip", f"Lisbon until {now:%A}").wait()
    today, tomorrow = (house.context("what is my trip", now=now + timedelta(days=days)) for days in (0, 1))
    assert "Lisbon" in today and "(past" not in today
    assert "(past" in tomorrow
