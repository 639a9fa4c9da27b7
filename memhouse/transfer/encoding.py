"""Bytes to text. chardet names the encoding of whatever is not UTF-8, and the report says which."""

import codecs
from dataclasses import dataclass

import chardet

from memhouse.errors import InvalidInput

# What address books and spreadsheets save. Among all that chardet knows, a few names fit some rare one best.
_IN_USE = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman", "cp1250"),
    *("cp1251", "koi8-r", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "euc-jp", "big5hkscs", "gb18030"),
    "cp949",
)
_LEAD_BYTES = 10_000


@dataclass(frozen=True)
class Encoding:
    name: str
    guessed: bool = False


UTF8 = Encoding("utf-8")


def _is_utf8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data


def _detected(sample: bytes) -> str:
    return chardet.detect(sample, prefer_superset=True, include_encodings=_IN_USE)["encoding"] or "utf-8"


def unicode_form(start: bytes) -> str:
    """UTF-16 or UTF-32 if a file's start has their zero bytes, else UTF-8. It may have a byte-order mark."""
    name = _detected(start).lower() if b"\0" in start[:1000] else ""
    return name if name.startswith(("utf-16", "utf-32")) else "utf-8-sig"


def narrowed(data: bytes, given: str | None) -> tuple[bytes, Encoding]:
    """Recode as UTF-8 if the encoding is evident or given. Either way, ASCII then reads as ASCII.

    A guess is only returned, since a vCard's properties and XML may declare an encoding of their own.
    """
    name = unicode_form(data[:4096])
    if name == "utf-8-sig" and (data.startswith(codecs.BOM_UTF8) or not given):
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            data.decode()
        except UnicodeDecodeError as error:
            # chardet reads only so far, and a large file may be ASCII for long.
            return data, Encoding(_detected(data[max(0, error.start - _LEAD_BYTES) :]), guessed=True)
        return data, UTF8
    name = given if given and name == "utf-8-sig" else name
    try:
        return data.decode(name).encode(), Encoding(name)
    except LookupError:
        raise InvalidInput(f"there is no text encoding called {name}") from None
    except UnicodeError:
        raise InvalidInput(f"the file is not valid {name}: it is cut short, or is not text") from None


def decode(data: bytes, encoding: str) -> str:
    """Valid UTF-8 is read as that, since editors recode a file without changing what it declares."""
    if _is_utf8(data):
        return data.decode()
    lines = {n: _is_utf8(line) for n, line in enumerate(data.splitlines(), 1) if not line.isascii()}
    if sum(lines.values()) * 2 >= len(lines):
        # Any one encoding would garble some of its lines.
        odd = next(number for number, is_utf8 in lines.items() if not is_utf8)
        raise InvalidInput(f"line {odd} is not UTF-8, as other lines are; mend it, or give --encoding")
    try:
        return data.decode(encoding)
    except UnicodeError:
        raise InvalidInput(
            f"it is not text, or not in {encoding}; if it is text, give its --encoding"
        ) from None


def known(name: str | None) -> str | None:
    """The encoding that a file declares, if there is such a one."""
    try:
        b"a".decode(name or "", errors="ignore")
    except (LookupError, ValueError):
        return None
    return name
