import pytest

from memhouse import reads
from memory.core.keys import UserKeys
from memory.learning.proposals import Extraction, Proposal
from tests.faults import hunt
from tests.house.workbench import Workbench
from tests.support import RedisServer


def said(text, role="user", **more):
    return {"role": role, "content": text, **more}


def reply(text, **more):
    return said(text, "assistant", **more)


class Talk:
    """One user at a workbench, who decides when the learner gets its turn."""

    def __init__(self, bench, user):
        self.bench, self.user = bench, user

    def write(self, task, **fields):
        return self.bench.write(self.user, task, **fields)

    def read(self, request, **fields):
        return self.bench.read(self.user, request, **fields)

    def observe(self, messages, conversation="chat", **fields):
        return self.write("conversations.observe", messages=messages, conversation=conversation, **fields)

    def stored_but_unlearned(self, messages, conversation="chat"):
        reference = self.bench.send(
            self.user, "conversations.observe", messages=messages, conversation=conversation
        )
        self.bench.backend.processor.deliver(reference)
        assert self.bench.backend.inbox.outcome_at(*UserKeys.from_reference(reference)) is None
        return reference

    def remember(self, key, value, **fields):
        return self.write("facts.remember", key=key, value=value, **fields)

    def undo(self, conversation, **fields):
        return self.write("conversations.forget", id=conversation, **fields)

    def values(self, key):
        return sorted(fact.value for fact in self.read(reads.GetFact, key=key))

    def history(self, key):
        return [fact.value for fact in self.read(reads.FactHistory, key=key)]

    def texts(self):
        return [message.text for message in self.read(reads.ListMessages).items]

    def recalled(self, query):
        return " | ".join(hit.text for hit in self.read(reads.Recall, query=query, limit=50))

    def traces(self, word):
        owner = UserKeys.of(self.user).owner.encode()
        stored = hunt.contents(self.bench.redis).items()
        return [name for name, value in stored if owner in name and word in repr(value)]


class Scripted:
    """An extractor that gives each text the reading that a test has set for it."""

    def __init__(self):
        self.readings = {}

    def teaches(self, text, key, value, **more):
        self.readings[text] = Extraction(
            [Proposal("facts.remember", {"key": key, "value": value}, text, **more)]
        )
        return text

    def extract(self, said):
        return self.readings.get(said.text, Extraction())


@pytest.fixture
def scripted(bench, monkeypatch):
    tagging = bench.backend.learning.tagging
    monkeypatch.setitem(vars(tagging), "extractor", Scripted())
    return tagging.extractor


@pytest.fixture(scope="package")
def bench():
    with RedisServer() as server:
        yield Workbench(server, retry_seconds=0)


@pytest.fixture
def talk(bench, user):
    return Talk(bench, user)
