"""Which message came before another, read off the lookup of its conversation."""

from memory.core.keys import UserKeys
from memory.core.repository import Repository, id_in, lex_range
from memory.verticals.conversations.record import IN, REPLY, MessageRecord


def newest_first(
    messages: Repository[MessageRecord], keys: UserKeys, prefix: str, most: int, before: str | None = None
) -> list[str]:
    """The last members under a prefix, or the last of those that sort ahead of `before`."""
    first, last = lex_range(prefix)
    end = b"(" + before.encode() if before else last
    found = messages.redis.zrevrangebylex(keys.lookup(messages.vertical), end, first, 0, most)
    return [member.decode() for member in found]


def is_reply(member: str) -> bool:
    return member.removesuffix(id_in(member)).endswith(f"|{REPLY}")


def previous_of_user(
    messages: Repository[MessageRecord], keys: UserKeys, message: MessageRecord, within: int
) -> MessageRecord | None:
    """The user's message before this one, if it is among the last `within` of its conversation."""
    members = newest_first(messages, keys, IN + message.where, within, message.place())
    earlier = (each for one in members if not is_reply(one) for each in messages.get(keys, [id_in(one)]))
    return next((each for each in earlier if each.role == "user"), None)
