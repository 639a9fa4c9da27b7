"""Bytes to text, however the file was saved."""

import codecs
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from anyascii import anyascii

from memhouse.errors import InvalidInput

# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# Not str.splitlines, which also splits at U+2028 and form feeds. Old iPhones end lines with CR CR LF.
LINE_END = r"\r\r\n|\r\n|\r|\n"
_UNDECODED = re.compile("[\udc80-\udcff]")
_DECODED = re.compile("[^\x00-\x7f\udc80-\udcff]")


def marked_encoding(start: bytes) -> str | None:
    """The encoding that a byte-order mark shows, or the zero bytes of UTF-16 without one."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    even, odd = start[0:1000:2].count(0), start[1:1000:2].count(0)
    if abs(odd - even) > len(start[:1000]) / 8:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def narrowed(data: bytes, encoding: str | None) -> bytes:
    """Recode as UTF-8 if the encoding is marked or given. Either way, ASCII then reads as ASCII."""
    encoding = marked_encoding(data) or encoding
    if encoding in (None, "utf-8-sig"):
        return data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode(str(encoding)).encode()
    except LookupError:
        raise InvalidInput(f"there is no text encoding called {encoding}") from None
    except UnicodeError:
        raise InvalidInput(f"the file is not valid {encoding}: it is cut short, or is not text") from None


def unfenced(data: bytes) -> bytes:
    """Drop the Markdown fence around a file that was copied from a chat. Lines keep their numbers."""
    fenced = re.fullmatch(rb"(?s)(\s*)```\w*(\s.*[\r\n])```\s*", data)
    return fenced[1] + fenced[2] if fenced else data


def decode(data: bytes, declared: str | None = None) -> str:
    """UTF-8 if it is valid, since editors recode a file without changing what it declares."""
    for encoding in filter(None, ("utf-8", declared)):
        with suppress(UnicodeError, LookupError):
            return data.decode(encoding)
    text = data.decode(errors="surrogateescape")
    if len(_DECODED.findall(text)) >= len(_UNDECODED.findall(text)):
        # UTF-8 with a few lines pasted in from an older file.
        return _UNDECODED.sub(lambda byte: _western(byte[0].encode(errors="surrogateescape")), text)
    # Western words have an accent here and there. Whole words of high bytes are another alphabet.
    in_runs = sum(map(len, re.findall(rb"[\x80-\xff]{4,}", data)))
    if in_runs > len(re.findall(rb"[\x80-\xff]", data)) / 2:
        raise InvalidInput(
            "the text is not UTF-8, UTF-16 or Windows-1252; name its encoding, as in --encoding cp1251"
        )
    return _western(data)


def _western(data: bytes) -> str:
    return data.decode("cp1252", errors="replace")


def lines_of(text: str) -> list[str]:
    return re.split(LINE_END, text)


def tidy(text: str) -> str:
    """One kind of line end, one Unicode form and no space at the edges, so that a re-saved file is equal."""
    return unicodedata.normalize("NFC", "\n".join(line.rstrip() for line in lines_of(text))).strip()


def one_line(text: str) -> str:
    return " ".join(tidy(text).split())


def distinct(texts: Iterable[str]) -> list[str]:
    """The texts that are not blank, each once, in order."""
    return list(dict.fromkeys(filter(None, map(tidy, texts))))


@lru_cache(maxsize=4096)
def label(heading: str) -> str:
    """A column's or property's name without case, accents or punctuation: `E-mail 1` is `email1`."""
    return re.sub(r"[^a-z0-9]", "", anyascii(heading).lower())
