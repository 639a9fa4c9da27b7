"""vCard's syntax: cards, folded lines, parameters, encodings and escapes.

vobject is not used to read, because it gives up on a whole file at one damaged photo or stray byte,
and phones write both. Lines stay bytes until they are unfolded: a fold can fall inside a character,
and in vCard 2.1 each property has a charset of its own.
"""

import base64
import binascii
import quopri
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from memhouse.errors import InvalidInput
from memhouse.transfer import encoding, text

_BEGIN = re.compile(rb"(?i)(?:\xef\xbb\xbf)?([ \t]*)BEGIN: ?VCARD\s*")
_END = re.compile(rb"(?i)END: ?VCARD[\s\x00\x1a]*")
# Joining files that lack a last line end puts two cards on one line.
_RUN_TOGETHER = re.compile(rb"(?i)(END:VCARD)((?:\xef\xbb\xbf)?BEGIN:VCARD\s*)")
_LINE = re.compile(rf"([^\r\n]*)(?:{text.LINE_END}|\Z)".encode())
_PROPERTY = re.compile(rb'(?:[\w-]+\.)*([\w-]+)((?:;(?:"[^"]*"|[^:])*+)?):')
_PARAMETER = re.compile(r';\s*([^=;]+)(?:=("[^"]*"|[^;]*))?')
# These hold no spaces, so one at a fold was added by the writer.
_UNBROKEN = ("EMAIL", "UID", "BDAY")
_BARE_ENCODINGS = ("QUOTED-PRINTABLE", "BASE64")


@dataclass
class Property:
    name: str
    parameters: dict[str, str]
    pieces: list[bytes]
    # The white space at which each folded piece was broken off, by its index.
    folds: dict[int, bytes] = field(default_factory=dict)

    @property
    def encoding(self) -> str:
        return self.parameters.get("ENCODING", "").upper()

    def decoded(self, default_charset: str, keep_folds: bool) -> str:
        """The value as text, still escaped."""
        charset = self.parameters.get("CHARSET", "")
        folds = self.folds if keep_folds and self.name not in _UNBROKEN else {}
        data = b"".join(folds.get(index, b"") + piece for index, piece in enumerate(self.pieces))
        if self.encoding == "QUOTED-PRINTABLE":
            data = quopri.decodestring(data)
        elif self.encoding in ("B", "BASE64"):
            try:
                data = base64.b64decode(data + b"==")
            except binascii.Error:
                raise InvalidInput(f"{self.name} is not valid base64") from None
        # Editors recode a file and leave its CHARSET, and Android cuts long values inside a character.
        if encoding.is_utf8(data) or (self.encoding and text.label(charset) == "utf8"):
            return data.decode(errors="replace")
        return encoding.decode(
            data, encoding.Encoding(charset if encoding.is_known(charset) else default_charset)
        )


@dataclass
class VCard:
    line: int
    properties: list[Property] = field(default_factory=list)
    stray_lines: list[int] = field(default_factory=list)
    ended: bool = False

    def add(self, number: int, line: bytes) -> None:
        last = self.properties[-1] if self.properties else None
        folded = line[:1] in b" \t"
        if folded and self.stray_lines[-1:] == [number - 1]:
            self.stray_lines.append(number)
        elif folded and last:
            # A fold inside a UTF-8 character was not made at a space.
            if not b"\x80" <= line[1:2] <= b"\xbf":
                last.folds[len(last.pieces)] = line[:1]
            last.pieces.append(line[1:])
        elif match := _PROPERTY.match(line):
            name = match[1].decode().upper()
            self.properties.append(Property(name, _parameters(match[2]), [line[match.end() :]]))
        elif last and last.encoding in ("B", "BASE64"):
            last.pieces.append(line)
        elif last and last.name in ("NOTE", "LABEL", "ADR"):
            last.pieces.append(b"\n" + line)
        else:
            self.stray_lines.append(number)

    def continue_soft_break(self, line: bytes, after_blank: bool) -> bool:
        """Quoted-printable goes on in the next line after `=`. Android also ends a value that way."""
        last = self.properties[-1] if self.properties else None
        if not last or last.encoding != "QUOTED-PRINTABLE" or not last.pieces[-1].rstrip().endswith(b"="):
            return False
        last.pieces[-1] = last.pieces[-1].rstrip()[:-1]
        if _END.fullmatch(line) or (after_blank and _PROPERTY.match(line)):
            return False
        last.pieces.append(line)
        return True


def _parameters(written: bytes) -> dict[str, str]:
    parameters = {}
    for name, value in _PARAMETER.findall(written.decode(errors="replace")):
        if name.upper() in _BARE_ENCODINGS:
            name, value = "ENCODING", name
        parameters[name.strip().upper()] = value.strip('" ')
    return parameters


def _numbered_lines(data: bytes) -> Iterator[tuple[int, bytes]]:
    for number, line in enumerate(_LINE.finditer(data), 1):
        both = _RUN_TOGETHER.fullmatch(line[1])
        for part in both.groups() if both else [line[1]]:
            yield number, part


def cards(data: bytes) -> Iterator[VCard]:
    """Every card, whole or not. One that lacks its first line has `ended` false too."""
    card: VCard | None = None
    indent, agents, after_blank = b"", 0, False
    for number, line in _numbered_lines(data):
        line = line.removeprefix(indent) if card else line
        if not line:
            after_blank = True
            continue
        begin = _BEGIN.fullmatch(line)
        if card is None:
            if begin:
                card, indent = VCard(number), begin[1]
            elif _END.fullmatch(line):
                yield VCard(number)
        elif agents:
            agents += bool(begin) - bool(_END.fullmatch(line))
        elif card.continue_soft_break(line, after_blank):
            pass
        elif begin and card.properties and card.properties[-1].name == "AGENT":
            # vCard 2.1 nests the card of someone's assistant.
            agents = 1
        elif begin and not begin[1]:
            yield card
            card = VCard(number)
        elif _END.fullmatch(line):
            card.ended = True
            yield card
            card = None
        elif line.strip() or len(line) > 1:
            card.add(number, line)
        after_blank = False
    if card:
        yield card


def split(value: str, separator: str) -> list[str]:
    """Split where the separator is not escaped. The parts keep their escapes."""
    return re.findall(rf"(?s){separator}((?:\\.?|[^\\{separator}])*+)", separator + value)


def unescape(value: str, version: str) -> str:
    # vCard 2.1 has no `\n`, so `C:\notes` means just that.
    escapes = r"\\([\\;,])" if version == "2.1" else r'\\([\\;,:"nN])'
    return re.sub(escapes, lambda match: "\n" if match[1] in "nN" else match[1], value)


def escape(value: str) -> str:
    return "\\n".join(text.lines_of(re.sub(r"[\\;,]", r"\\\g<0>", value)))


def fold(line: str) -> str:
    """At most 75 bytes to a line, never splitting a character."""
    folded, room = [], 75
    for character in line:
        size = len(character.encode())
        if size > room:
            folded.append("\r\n ")
            room = 74
        folded.append(character)
        room -= size
    return "".join(folded) + "\r\n"
