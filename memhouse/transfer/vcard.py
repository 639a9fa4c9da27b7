"""Contacts from vCard 2.1, 3.0 and 4.0, and to vCard 3.0, which the most address books accept."""

import re
from collections.abc import Iterable, Iterator

from memhouse.errors import InvalidInput
from memhouse.results import Contact
from memhouse.transfer import birthdays, contacts
from memhouse.transfer.items import Found, Hints, Notice, Problem
from memhouse.transfer.text import distinct, tidy
from memhouse.transfer.vcard_lines import Card, Property, cards, escape, fold, split, unescape

_START = re.compile(rb"(?i)(?:^|[\r\n])[ \t]*BEGIN: ?VCARD[ \t]*[\r\n]")


def is_vcard(data: bytes) -> bool:
    return _START.search(data, 0, 2000) is not None


class _Values:
    """A card's properties as text. Only those asked for are decoded, so a damaged photo does no harm."""

    def __init__(self, card: Card, charset: str | None) -> None:
        self._card, self._charset = card, charset
        self._version = next((value.strip() for value in self._escaped("VERSION")), "3.0")

    def named(self, *names: str) -> list[Property]:
        return [found for found in self._card.properties if found.name in names]

    def _escaped(self, *names: str) -> list[str]:
        return [found.decoded(self._charset) for found in self.named(*names)]

    def texts(self, *names: str) -> list[str]:
        return distinct(unescape(value, self._version) for value in self._escaped(*names))

    def first(self, *names: str) -> str:
        return next(iter(self.texts(*names)), "")

    def parts(self, separator: str, *names: str) -> list[list[str]]:
        return [
            [tidy(unescape(part, self._version)) for part in split(value, separator)]
            for value in self._escaped(*names)
        ]


def read(data: bytes, hints: Hints) -> Iterator[Found]:
    for card in cards(data):
        position = f"line {card.line}"
        if not card.ended:
            yield Problem(position, "the card is cut short: it lacks BEGIN:VCARD or END:VCARD")
            continue
        try:
            yield from _contact(position, _Values(card, hints.encoding), hints)
        except InvalidInput as error:
            yield Problem(position, str(error))
        for number in card.stray_lines:
            yield Notice(f"line {number}", "left out: the line is not a vCard property")


def _contact(position: str, card: _Values, hints: Hints) -> Iterator[Found]:
    if card.first("KIND", "X-ADDRESSBOOKSERVER-KIND").lower() == "group":
        yield Notice(position, "left out: a group is not a contact")
        return
    nicknames = [
        name for names in card.parts(",", "NICKNAME", "X-NICKNAME", "X-EPOCSECONDNAME") for name in names
    ]
    nicknames += [
        parts[1]
        for parts in card.parts(";", "X-ANDROID-CUSTOM")
        if parts[0].endswith("/nickname") and len(parts) > 1
    ]
    yield contacts.draft(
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
        is_date = birthdays.standard(contact.birthday) == contact.birthday
        yield f"BDAY{'' if is_date else ';VALUE=text'}:{escape(contact.birthday)}"
    if contact.notes:
        yield f"NOTE:{escape(contact.notes)}"
    yield "END:VCARD"
