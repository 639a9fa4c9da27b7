"""One shape for a contact, whichever format it came from."""

import re
from collections.abc import Iterable

from memhouse.transfer.items import Draft, Subject
from memhouse.transfer.text import distinct, one_line, tidy


def joined(parts: Iterable[str]) -> str:
    """The parts of an address, or a company and its departments, as one text."""
    filled = [part for part in map(tidy, parts) if part]
    if len(filled) == 1:
        return filled[0]
    return ", ".join(filter(None, (part.strip(", ") for part in filled)))


def draft(
    position: str,
    *,
    name: str,
    emails: Iterable[str],
    phones: Iterable[str],
    nicknames: Iterable[str],
    addresses: Iterable[str],
    organisations: Iterable[str],
    birthday: str,
    notes: Iterable[str],
) -> Draft:
    nicknames, organisations = distinct(nicknames), distinct(organisations)
    emails = distinct(re.sub(r"(?i)^\s*mailto:", "", email) for email in emails)
    phones = distinct(re.sub(r"(?i)^\s*tel:", "", phone) for phone in phones)
    if not (name.strip() or emails or phones):
        # A shop with only an address is still worth keeping.
        name = next(iter(nicknames + organisations), "")
    fields = {
        "name": one_line(name),
        "emails": emails,
        "phones": phones,
        "nicknames": nicknames,
        "addresses": distinct(addresses),
        "organisation": "; ".join(organisations),
        "birthday": birthday,
        "notes": "\n".join(distinct(notes)),
    }
    # Empty text would clear a detail of the contact that this one merges with.
    return Draft(position, Subject.CONTACTS, {field: value for field, value in fields.items() if value})
