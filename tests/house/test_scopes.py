"""Agents, conversations and metadata inside one user's memory."""

import pytest

from memhouse import House, InvalidInput, reads


@pytest.fixture
def agent(running_house, user):
    return lambda name, **scope: House(user, wait=True, settings=running_house.settings, agent=name, **scope)


def texts(found):
    return sorted(each.text for each in found)


def test_discoveries_belong_to_their_agent_and_facts_to_all(house, agent):
    coder, cook = agent("coder"), agent("cook")
    private = coder.discoveries.note("The build needs Rust").wait().id
    cook.discoveries.note("The stew needs thyme")
    house.discoveries.note("The car needs tyres")
    coder.facts.remember("city", "Ghent")

    assert texts(cook.recall("needs", kinds="discovery")) == ["The car needs tyres", "The stew needs thyme"]
    assert texts(cook.discoveries.list()) == ["The car needs tyres", "The stew needs thyme"]
    assert len(house.recall("needs", kinds="discovery")) == len(list(house.discoveries.list())) == 3
    assert [(fact.value, fact.agent) for fact in cook.facts.get("city")] == [("Ghent", "coder")]

    house.pin(private)
    assert "Rust" in coder.context("what does the build need")
    assert "Rust" not in cook.context("what does the build need")
    tries = [cook.forget(private), cook.unpin(private), cook.touch([private])]
    assert {receipt.wait().status for receipt in tries} == {"not_found"}
    assert cook.discoveries.note("The build needs Rust").wait().status == "created"


def test_each_agent_has_its_own_system_keys(house, agent):
    for writer, value in ((house, 0), (agent("a"), 1), (agent("b"), 2)):
        writer.system.set("cursor", value)
    agent("b").system.delete("cursor")
    assert [reader.system.get("cursor") for reader in (house, agent("a"), agent("b"))] == [0, 1, None]
    assert [entry.value for entry in house.system.list()] == [0]
    assert len(house.read(reads.ExportRecords(user=house.user, vertical="system")).items) == 2


def test_a_memory_shows_its_conversation(agent):
    talk = agent(None, conversation="chat-7")
    with talk.batch() as bulk:
        bulk.places.save("gym", address="2 Mill Lane")
    talk.call_tool("remember_fact", {"key": "city", "value": "Ghent"})
    assert {hit.conversation for hit in talk.recall("gym city")} == {"chat-7"}


def test_filters_apply_before_the_limit(house):
    with house.batch() as bulk:
        for number in range(70):
            bulk.discoveries.note(f"Release notes, draft {number}", metadata={"project": "other"})
        bulk.discoveries.note("Lunch was late", metadata={"project": "atlas", "tags": ["x", "y"], "n": 2})
    for where in ({"project": "atlas"}, {"tags": "y", "n": 2.0}):
        assert texts(house.recall("release notes", 1, where=where)) == ["Lunch was late"]
        page = house.read(reads.ListDiscoveries(user=house.user, limit=1, where=where))
        assert texts(page.items) == ["Lunch was late"]
    assert house.recall("lunch", where={"project": "atlas", "n": "2"}) == []
    assert "Lunch" not in house.context("was lunch late", where={"project": "other"})


@pytest.mark.parametrize("text", ["a|b", "*", "} | @scope:{*", "A, b", "", " é\n"])
def test_any_text_is_safe_in_a_filter(house, agent, text):
    house.facts.remember("city", "Ghent", metadata={text: text})
    house.places.save("Ghent station", 51, 3.7, metadata={text: text + "a"})
    house.contacts.save("Ghent Taxis", metadata={"a": "b"})
    assert [hit.kind for hit in agent(f"{text}x").recall("Ghent", where={text: text})] == ["fact"]
    assert [fact.metadata for fact in house.facts.list(where={text: text})] == [{text: text}]


def test_a_repeat_adds_its_metadata(house):
    house.discoveries.note("Backups run at night", metadata={"project": "atlas", "n": 2**70})
    house.discoveries.note("Backups run at night", metadata={"project": "borealis"})
    (hit,) = house.recall("backups", where={"project": "borealis"})
    assert hit.metadata == {"project": "borealis", "n": 2**70}


@pytest.mark.parametrize("metadata", [{"a": "x" * 40_000}, {"a": list(range(300))}, {"a": object()}, ["a"]])
def test_bad_metadata_is_refused(metadata):
    with pytest.raises(InvalidInput, match="metadata"):
        House("ada").discoveries.note("text", metadata=metadata)
