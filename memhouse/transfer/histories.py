"""Finds the chats in an export, be it one file, an archive, an archive of archives or a folder."""

import codecs
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import IO

from memhouse.errors import InvalidInput
from memhouse.transfer import apps, chats, encoding, json_records
from memhouse.transfer.apps import activity_page
from memhouse.transfer.archives import Member, Unpacker
from memhouse.transfer.encoding import Encoding
from memhouse.transfer.items import Hints, Record

# Apart from a streamed list, a file is read whole.
LARGEST_FILE = 500_000_000

_OPENAI = re.compile(r"(?:.*/)?conversations(?:-\d+)?\.json")
_OTHERS = re.compile(
    r"(?i).*\.jsonl|(?:.*/)?chat-export[^/]*\.json|.*(?:gemini|bard)[^/]*/[^/]+\.(?:json|html)"
)
# Lists whose replies and images make them very large: ChatGPT's and Open WebUI's.
_LIST = re.compile(rb"\s*\[\s*\{")
_LARGE = re.compile(rb'"(?:mapping|history)"\s*:\s*\{')
_START_BYTES = 65_536


@dataclass
class History:
    """Plain conversations, with the names of the apps that they came from."""

    apps: list[str] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    encoding: Encoding = field(default_factory=Encoding)

    @property
    def format(self) -> str:
        return ", ".join(dict.fromkeys(self.apps))


def of_records(records: Iterable[Record]) -> History | None:
    app, plain = apps.plain(records)
    kept = list(plain)
    return History([app or chats.CHAT], kept) if app or chats.holds_messages(kept) else None


def streamed(file: IO[bytes]) -> History | None:
    """A large export, read a conversation at a time. None for a file that is to be read whole."""
    start = file.read(_START_BYTES)
    skip = len(codecs.BOM_UTF8) * start.startswith(codecs.BOM_UTF8)
    history = None
    if _LIST.match(start, skip) and _LARGE.search(start):
        file.seek(skip)
        try:
            history = of_records(json_records.streamed(file))
        except InvalidInput:
            # The whole reader forgives more, and names the line. It also reads other encodings.
            if file.seek(0, 2) > LARGEST_FILE:
                raise
    file.seek(0)
    return history


def whole(file: IO[bytes], size: int) -> bytes:
    if size > LARGEST_FILE:
        raise InvalidInput(f"the file is larger than {LARGEST_FILE} bytes; split it")
    return file.read()


def among(members: list[Member], unpacker: Unpacker | None, hints: Hints) -> History | None:
    """`unpacker` opens the archives among them. They are looked into only if no chats lie beside them."""
    # What lies beside OpenAI's conversations was uploaded to them, and may be anyone's chats.
    wanted = [each for each in members if _OPENAI.fullmatch(each.name)]
    wanted = wanted or [each for each in members if _OTHERS.fullmatch(each.name)]
    found = [history for each in wanted if (history := _of_member(each, hints))]
    if not found:
        found = list(_in_archives(members, unpacker, hints))
    if not found:
        return None
    coded = next((each.encoding for each in found if each.encoding.guessed), found[0].encoding)
    return History([app for x in found for app in x.apps], [r for x in found for r in x.records], coded)


def _in_archives(members: list[Member], unpacker: Unpacker | None, hints: Hints) -> Iterator[History]:
    archives = [each for each in members if each.name.lower().endswith(".zip")]
    # OpenAI's privacy portal packs Conversations__….zip beside Files__….zip.
    own = [each for each in archives if each.name.rpartition("/")[2].lower().startswith("conversations")]
    for archive in own or archives:
        opener = unpacker or Unpacker(archive.size)
        with opener.inner(archive) as inner:
            if history := among(inner, opener, hints):
                yield history


def _of_member(member: Member, hints: Hints) -> History | None:
    try:
        with member.open() as file:
            history = streamed(file) or _of_bytes(whole(file, member.size), hints)
    except InvalidInput as error:
        raise InvalidInput(f"{member.name}: {error}") from None
    if history:
        history.records = [(f"{member.name}, {position}", record) for position, record in history.records]
    return history


def _of_bytes(data: bytes, hints: Hints) -> History | None:
    coded = encoding.detect(data, hints.encoding)
    document = encoding.decode(data, coded)
    if activity_page.is_page(document):
        history = of_records(activity_page.records(document))
    elif json_records.is_json(document):
        history = of_records(json_records.records_in(json_records.parsed(document)))
    else:
        return None
    return history and History(history.apps, history.records, coded)
