"""Properties over sequences of writes, and over arbitrary text."""

import itertools
import uuid

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from memhouse import reads
from memhouse.contract.discoveries import discovery_id
from memhouse.transport.queues import WRITE_QUEUE
from memory.core.keys import UserKeys
from memory.intake.processor import RUN_WRITES
from tests.house.workbench import days_on

seeded = settings(
    max_examples=40, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)

RULES = {"city": "supersede", "hobby": "coexist", "birthplace": "immutable"}
words = st.sampled_from(["amber", "basil", "cedar"])
fact_keys = st.sampled_from(list(RULES))
operations = st.one_of(
    st.tuples(st.just("facts.remember"), fact_keys, words),
    st.tuples(st.just("facts.remember"), fact_keys, words),
    st.tuples(st.just("facts.forget"), fact_keys, st.none() | words),
    st.tuples(st.sampled_from(["places.save", "places.forget", "system.set", "system.delete"]), words, words),
    st.tuples(
        st.sampled_from(["discoveries.note", "discoveries.forget", "contacts.save", "erase"]),
        words,
        st.none(),
    ),
)


def fields_of(user, task, name, value):
    return {
        "facts.remember": {"key": name, "value": value},
        "facts.forget": {"key": name, "value": value},
        "places.save": {"name": name, "address": value},
        "places.forget": {"name": name},
        "system.set": {"key": name, "value": value},
        "system.delete": {"key": name},
        "discoveries.note": {"text": name},
        "discoveries.forget": {"id": discovery_id(user, name)},
        "contacts.save": {"name": name},
        "erase": {},
    }[task]


def in_order(sequence):
    """The reference: what is live after the writes run one by one, as (vertical, name, value)."""
    live = set()
    for task, name, value in sequence:
        vertical, _, verb = task.partition(".")
        held = {item for item in live if item[:2] == (vertical, name)}
        rule = RULES[name] if vertical == "facts" else "supersede"
        if task == "erase":
            live = set()
        elif verb in ("forget", "delete"):
            live -= {item for item in held if vertical != "facts" or value in (None, item[2])}
        elif rule == "coexist" or not held:
            live.add((vertical, name, value))
        elif rule == "supersede":
            live = live - held | {(vertical, name, value)}
    return live


def stored(bench, user):
    def items(request):
        return bench.read(user, request).items

    return [
        *(("facts", fact.key, fact.value) for fact in items(reads.ListFacts)),
        *(("places", place.name, place.address) for place in items(reads.ListPlaces)),
        *(("system", entry.key, entry.value) for entry in items(reads.ListSystem)),
        *(("discoveries", found.text, None) for found in items(reads.ListDiscoveries)),
        *(("contacts", contact.name, None) for contact in items(reads.ListContacts)),
    ]


@seeded
@given(st.lists(operations, min_size=4, max_size=16), st.data())
def test_any_delivery_order_gives_the_result_of_the_sending_order(bench, sequence, data):
    user = uuid.uuid4().hex
    references = [bench.send(user, task, **fields_of(user, task, *rest)) for task, *rest in sequence]
    most = data.draw(st.sampled_from([1, 3, RUN_WRITES]))
    for reference in data.draw(st.permutations(references + references[::3])):
        # Other tests leave messages here, and no run begins while another user's write waits.
        bench.redis.delete(WRITE_QUEUE)
        assert bench.deliver(reference, most).status != "failed"

    expected = in_order(sequence)
    assert sorted(stored(bench, user), key=str) == sorted(expected, key=str)
    hits = bench.read(user, reads.Recall, query="amber basil cedar", limit=100)
    assert len(hits) == sum(vertical != "system" for vertical, *_ in expected)
    assert not bench.redis.exists(UserKeys.of(user).pending)


def test_every_order_of_three_values_under_each_rule(bench):
    for key, rule in RULES.items():
        assert bench.read(None, reads.ResolveKey, key=key).rule == rule
        sequence = [("facts.remember", key, value) for value in ("amber", "basil", "cedar")]
        for order in itertools.permutations(range(3)):
            user = uuid.uuid4().hex
            references = [bench.send(user, task, key=key, value=value) for task, _, value in sequence]
            for position in order:
                bench.deliver(references[position])
            assert set(stored(bench, user)) == in_order(sequence)


@seeded
@given(
    st.lists(st.tuples(words, st.integers(1, 400)), min_size=2, max_size=7, unique_by=lambda pair: pair[1])
)
def test_as_of_gives_the_last_value_confirmed_whatever_order_they_came_in(bench, statements):
    user = uuid.uuid4().hex
    for value, age in statements:
        bench.write(user, "facts.remember", key="city", value=value, at=days_on(-age))
    for value, age in statements:
        found = bench.read(user, reads.GetFact, key="city", as_of=days_on(0.5 - age))
        assert [fact.value for fact in found] == [value]
    assert [fact.value for fact in bench.read(user, reads.GetFact, key="city")] == [
        min(statements, key=lambda s: s[1])[0]
    ]


text = st.text(min_size=1, max_size=30).filter(str.strip)


@seeded
@given(user=st.text(min_size=1, max_size=30), key=text, value=text, query=st.text(max_size=30))
def test_any_unicode_is_stored_found_and_erased(running_house, user, key, value, query):
    house = running_house.client(f"unicode:{user}")
    assert house.facts.remember(key, value).wait().key == house.concepts.resolve(key).key
    house.system.set(key, {key: value})
    house.places.save(key, address=value)
    house.contacts.save(key, [value])
    house.discoveries.note(value, thread=key, source=key)

    assert [fact.value for fact in house.facts.get(key)] == [value]
    assert house.system.get(key) == {key: value}
    assert house.places.get(key).address == value.strip()
    assert len(house.recall(value)) == 4 and len(house.recall(query)) in (0, 4)
    assert len(house.contacts.find(query)) <= 1 and isinstance(house.context(query, touch=False), str)
    assert house.erase().wait().count == 5
