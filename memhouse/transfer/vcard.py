"""Contacts from vCard 2.1, 3.0 and 4.0, and to vCard 3.0, which the most address books accept."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from memhouse.contract.contacts import Contact
from memhouse.errors import InvalidInput
from memhouse.transfer import birthdays, contacts, encoding
from memhouse.transfer.items import Draft, Found, Hints, Notice, Problem
from memhouse.transfer.text import distinct, tidy
from memhouse.transfer.vcard_lines import Property, VCard, cards, escape, fold, split, unescape

_BIRTHDAY_IN_WORDS = "X-MEMHOUSE-BIRTHDAY"
_START = re.compile(r"(?i)(?:^|[\r\n])[ \t]*BEGIN: ?VCARD[ \t]*[\r\n]")


def is_vcard(text: str) -> bool:
    return _START.search(text, 0, 2000) is not None


class _Values:
    """A card's properties as text. Only those asked for are decoded, so a damaged photo does no harm."""

    def __init__(self, card: VCard, charset: str, keep_folds: bool = False) -> None:
        self._card, self._charset, self._keep_folds = card, charset, keep_folds
        self.version = next((value.strip() for value in self._escaped("VERSION")), "3.0")

    def named(self, *names: str) -> list[Property]:
        return [found for found in self._card.properties if found.name in names]

    def _escaped(self, *names: str) -> list[str]:
        return [found.decoded(self._charset, self._keep_folds) for found in self.named(*names)]

    def texts(self, *names: str) -> list[str]:
        return distinct(unescape(value, self.version) for value in self._escaped(*names))

    def first(self, *names: str) -> str:
        return next(iter(self.texts(*names)), "")

    def parts(self, separator: str, *names: str) -> list[list[str]]:
        return [
            [tidy(unescape(part, self.version)) for part in split(value, separator)]
            for value in self._escaped(*names)
        ]


def declared_encoding(data: bytes) -> str | None:
    """The charset that the cards name, if they name one on every line that is not ASCII."""
    lines = (line for line in data.splitlines() if not line.isascii() and line[:1] not in b" \t")
    declared = [re.match(rb"(?i)[^:]*;CHARSET=(?!UTF)([\w-]+)", line) for line in lines]
    name = declared[0][1].decode() if declared and declared[0] and all(declared) else ""
    return name if encoding.is_known(name) else None


def count(data: bytes) -> int:
    return sum(1 for _ in re.finditer(rb"(?i)BEGIN: ?VCARD", data))


def read(data: bytes, charset: str, hints: Hints) -> Iterator[Found]:
    holders: dict[str, str | None] = {}
    for card in cards(data):
        position = f"line {card.line}"
        if not card.ended:
            yield Problem(position, "the card is cut short: it lacks BEGIN:VCARD or END:VCARD")
            continue
        try:
            yield from _entries(position, card, charset, hints, holders)
        except InvalidInput as error:
            yield Problem(position, str(error))
        for number in card.stray_lines:
            yield Notice(f"line {number}", "left out: the line is not a vCard property")


def _entries(
    position: str, card: VCard, charset: str, hints: Hints, holders: dict[str, str | None]
) -> Iterator[Found]:
    """`holders` has the name on the first card with each UID."""
    values = _Values(card, charset)
    if values.first("KIND", "X-ADDRESSBOOKSERVER-KIND").lower() == "group":
        yield Notice(position, "left out: a group is not a contact")
        return
    draft = _contact(position, values, hints)
    fields = draft.fields
    if values.version == "2.1" and any(found.folds for found in card.properties):
        # This version folds at a space that is part of the text. Later ones add the space.
        fields = _contact(position, _Values(card, charset, keep_folds=True), hints).fields
    if uid := values.first("UID"):
        if holders.setdefault(uid, fields.get("name")) == fields.get("name"):
            fields = {**fields, "uid": uid}
        else:
            yield Notice(position, "the UID is not used, because a card with another name has it too")
    yield replace(draft, fields=fields, identity=draft.fields)


def _contact(position: str, card: _Values, hints: Hints) -> Draft:
    nicknames = [
        name for names in card.parts(",", "NICKNAME", "X-NICKNAME", "X-EPOCSECONDNAME") for name in names
    ]
    nicknames += [
        parts[1]
        for parts in card.parts(";", "X-ANDROID-CUSTOM")
        if parts[0].endswith("/nickname") and len(parts) > 1
    ]
    return contacts.draft(
        position,
        name=card.first("FN") or _name_from_parts(card),
        emails=card.texts("EMAIL"),
        phones=card.texts("TEL"),
        nicknames=nicknames,
        addresses=_addresses(card),
        organisations=map(contacts.joined, card.parts(";", "ORG")),
        birthday=_birthday(card, hints),
        notes=card.texts("NOTE"),
    )


def _name_from_parts(card: _Values) -> str:
    parts = next(iter(card.parts(";", "N")), [])
    family, given, middle, prefix, suffix = [*parts, "", "", "", "", ""][:5]
    return " ".join((prefix, given, middle.replace(",", " "), family, suffix))


def _addresses(card: _Values) -> list[str]:
    labels = [re.sub(r"\\n|\^n", "\n", found.parameters.get("LABEL", "")) for found in card.named("ADR")]
    written = zip(map(contacts.joined, card.parts(";", "ADR")), labels, strict=True)
    return distinct(address or label for address, label in written) or card.texts("LABEL")


def _birthday(card: _Values, hints: Hints) -> str:
    if in_words := card.first(_BIRTHDAY_IN_WORDS):
        return in_words
    written = card.first("BDAY")
    if birthdays.is_blank(written):
        return ""
    parameters = card.named("BDAY")[0].parameters
    if parameters.get("VALUE", "").lower() == "text":
        return written
    if year := parameters.get("X-APPLE-OMIT-YEAR"):
        written = written.replace(year, "0000", 1)
    return birthdays.standard(written, hints.dates) or written


def write(people: Iterable[Contact]) -> Iterator[str]:
    for contact in people:
        yield "".join(map(fold, _lines(contact)))


def _lines(contact: Contact) -> Iterator[str]:
    name = escape(contact.name or "")
    # The house does not know which part of a name is the family's, and does not guess.
    yield from ("BEGIN:VCARD", "VERSION:3.0", f"UID:{contact.id}", f"FN:{name}", f"N:;{name};;;")
    yield from (f"NICKNAME:{escape(nickname)}" for nickname in contact.nicknames)
    yield from (f"EMAIL;TYPE=INTERNET:{escape(email)}" for email in contact.emails)
    yield from (f"TEL:{escape(phone)}" for phone in contact.phones)
    yield from (f"ADR:;;{escape(address)};;;;" for address in contact.addresses)
    if contact.organisation:
        yield f"ORG:{escape(contact.organisation)}"
    if contact.birthday:
        yield from _birthday_lines(contact.birthday)
    if contact.notes:
        yield f"NOTE:{escape(contact.notes)}"
    yield "END:VCARD"


def _birthday_lines(written: str) -> Iterator[str]:
    """Version 3.0 takes whole dates alone. Apple's mark for no year is the one that address books know."""
    day, year = birthdays.standard(written), birthdays.UNKNOWN_YEAR
    if day:
        yield f"BDAY;X-APPLE-OMIT-YEAR={year}:{year}{day[1:]}" if day.startswith("--") else f"BDAY:{day}"
    if day != written:
        yield f"{_BIRTHDAY_IN_WORDS}:{escape(written)}"
