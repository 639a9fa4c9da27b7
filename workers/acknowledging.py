"""Spares the inbox's messages the broker's own bookkeeping, which takes two round trips for each.

Kombu keeps a copy of a message until it is acknowledged, to send it again if the worker dies. For a write in
the inbox the sweeper does that, and sooner. Every other message keeps its copy.
"""

from typing import Any

from kombu.transport import redis, virtual

from memhouse.transport.keys import InboxKeys


class _QoS(redis.QoS):
    def append(self, message: Any, delivery_tag: str) -> None:
        _keeper(delivery_tag).append(self, message, delivery_tag)

    def ack(self, delivery_tag: str) -> None:
        _keeper(delivery_tag).ack(self, delivery_tag)


def _keeper(delivery_tag: str) -> Any:
    """The inbox starts a message's tag with the write's reference."""
    return virtual.QoS if InboxKeys.is_reference(str(delivery_tag)) else redis.QoS


def leave_inbox_messages_to_the_sweeper() -> None:
    redis.Channel.QoS = _QoS
