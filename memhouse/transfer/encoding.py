"""Bytes to text, in the encoding that was given or that chardet names. The report says which."""

from dataclasses import dataclass

import chardet

from memhouse.errors import InvalidInput

# What address books and spreadsheets save. Among all that chardet knows, a few names fit some rare one best.
_IN_USE = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman", "cp1250"),
    *("iso8859-2", "cp1251", "koi8-r", "cp1253", "cp1254", "cp1255", "cp1256", "cp874", "cp932", "euc-jp"),
    *("big5hkscs", "gb18030", "cp949", "ascii"),
)


@dataclass(frozen=True)
class Encoding:
    name: str = "utf-8"
    guessed: bool = False


def detect(data: bytes, given: str | None = None) -> Encoding:
    if given:
        if not is_known(given):
            raise InvalidInput(f"there is no text encoding called {given}")
        return Encoding(given)
    name = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_IN_USE)["encoding"]
    # It names none for a text with control characters.
    if name in (None, "ascii", "UTF-8-SIG"):
        return Encoding()
    return Encoding(name, guessed=not name.lower().startswith("utf"))


def decode(data: bytes, encoding: Encoding) -> str:
    if encoding.guessed:
        _refuse_mixed(data)
    try:
        return data.decode(encoding.name).removeprefix("\ufeff")
    except UnicodeError:
        raise InvalidInput(
            f"it is not valid {encoding.name}: it is cut short, is not text, or needs another --encoding"
        ) from None


def is_known(name: str) -> bool:
    try:
        b"a".decode(name, errors="ignore")
    except (LookupError, ValueError):
        return False
    return True


def is_utf8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data


def _refuse_mixed(data: bytes) -> None:
    """Any one encoding would garble some lines of a file that is partly UTF-8."""
    lines = {n: is_utf8(line) for n, line in enumerate(data.splitlines(), 1) if not line.isascii()}
    odd = [number for number, is_valid in lines.items() if not is_valid]
    if odd and len(odd) * 2 <= len(lines):
        raise InvalidInput(f"line {odd[0]} is not UTF-8, as other lines are; mend it, or give --encoding")
