"""An observe or a relearn goes through its stages in order, whichever format queued it."""

import pytest

from memory.core.keys import UserKeys


def stages_of(talk, reference, is_older_format):
    """Deliver a write a stage at a time. Formats 2 and 3 noted no stage on an entry."""
    keys, receipt = UserKeys.from_reference(reference)
    entry, seen = keys.inbox(receipt), []
    redis, processor = talk.bench.redis, talk.bench.backend.processor
    while lane := redis.hget(entry, "lane"):
        if stage := redis.hget(entry, "stage"):
            seen.append(stage.decode())
        if is_older_format:
            redis.hdel(entry, "stage")
        processor.deliver(reference, learning=lane == b"learning")
    return list(dict.fromkeys(seen))


@pytest.mark.parametrize("is_older_format", [False, True])
def test_an_observe_and_a_relearn_finish(talk, scripted, is_older_format):
    observe = talk.bench.send(talk.user, "conversations.observe", messages="It is Tartu")
    assert stages_of(talk, observe, is_older_format) == ["tag", "apply"]
    assert talk.bench.deliver(observe).count == 1 and talk.values("city") == []

    scripted.teaches("It is Tartu", "city", "Tartu")
    relearn = talk.bench.send(talk.user, "conversations.relearn")
    assert stages_of(talk, relearn, is_older_format) == ["tag", "apply"]
    assert [item.value for item in talk.bench.deliver(relearn).learned] == talk.values("city") == ["Tartu"]


def test_a_conversation_may_have_the_name_that_marks_a_reply(talk):
    talk.observe("my birthday is 3 may", "~")
    talk.observe("sorry typo, 13 may", "~")
    assert talk.values("birthday") == ["13 may"]
