import pytest


@pytest.fixture
def note(running_house, user):
    """`note(*texts, user=..., **fields)` stores discoveries in order, and gives their ids."""

    def note(*texts, user=user, **fields):
        client = running_house.client(user, wait=False)
        receipts = [client.discoveries.note(text, **fields) for text in texts]
        return [receipt.wait(120).id for receipt in receipts]

    return note
