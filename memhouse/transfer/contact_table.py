"""Contacts from the columns of Google's, Outlook's and Thunderbird's CSV, and of plain lists."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from memhouse.transfer import birthdays, contacts
from memhouse.transfer.items import DateOrder, Found, Notice, Problem
from memhouse.transfer.rows import Row

_WHOSE = r"(?:home|work|business|personal|private|other|primary|secondary|alternate|main|office|company)?"
_PHONES = (
    "(?:tele)?phone|tel|mobile|cell|cellular|fax|pager"
    "|telefoon|telefon|telefono|mobiltelefon|handy|portable|movil"
)
_ABROAD = "privat|geschaftlich|domicile|bureau|thuis|werk|opwerk|particular|deltrabajo|movil|mobile"
# Each pattern matches a whole label. Outlook translates its headings, hence the other languages.
_ROLES = {
    "name": r"name|fullname|displayname|contactname|contact|anzeigename|naam",
    "prefix": r"nameprefix|prefix|salutation|anrede",
    "title": r"title",
    "job": r"jobtitle",
    "given": r"first(name)?|givenname|forename|vorname|prenom|nombre|voornaam",
    "middle": r"middle(name)?|additionalname|weiterevornamen|deuxiemeprenom|segundonombre|middelstenaam",
    "family": r"last(name)?|familyname|surname|nachname|nom|nomdefamille|apellidos?|achternaam",
    "suffix": r"(name)?suffix",
    "nicknames": r"nicknames?|spitzname|surnom|bijnaam|apodo",
    "emails": rf"{_WHOSE}e?mails?\d*(address(es)?|adresse|adres|value)?\d*|email(home|work)"
    r"|adressedemessagerie\d*|courriel|(direcciondel?)?correo(electronico)?\d*",
    "shown_emails": r"email\d*displayname",
    "phones": rf"{_WHOSE}(assistants|car|radio|ttytdd|main|mobile|cell)?({_PHONES})s?\d*"
    rf"(numbers?|no|value|nummer|home|work|{_ABROAD})?\d*|callback|isdn|telex|mobieletelefoon",
    "company": r"company(name)?|organi[sz]ation\d*(name)?|org|employer|firma|societe|bedrijf|organizacion",
    "department": r"(organi[sz]ation\d*)?department|abteilung|afdeling|departamento",
    "birthday": r"birthday|birthdate|dateofbirth|dob|bday|geburtstag|anniversaire|verjaardag|cumpleanos",
    "birth_year": r"birthyear",
    "birth_month": r"birthmonth",
    "notes": r"notes?|comments?|remarks|notizen|notities|notas",
}
_ADDRESS_PARTS = {
    "whole": r"formatted",
    "box": r"(address)?pobox|postfach",
    "extended": r"extendedaddress",
    "street": r"(street|streetaddress|address|addressline|adresse|strasse|rue)\d?",
    "city": r"city|town|ort|ville",
    "region": r"state|region|province|stateprovince|county",
    "code": r"postalcode|postcode|zip|zipcode|postleitzahl|plz|codepostal",
    "country": r"country|countryregion|land|landregion|pays|paysregion",
}
_ADDRESS = re.compile(
    r"(?P<before>address\d+|home|work|business|other|mailing|postal|)(?:"
    + "|".join(f"(?P<{part}>{pattern})" for part, pattern in _ADDRESS_PARTS.items())
    + rf")(?P<after>{_ABROAD}|)"
)
_HONORIFIC = re.compile(r"(?i)(mr|mrs|ms|miss|mx|dr|prof|sir|dame|rev)\.?")
_EMAIL = re.compile(r"[^\s<>(),;]+@[^\s<>(),;]+")
_ROUNDED_BY_A_SPREADSHEET = re.compile(r"(?i)\d[.,]\d+E\+\d+")
# Google puts several values in one cell with this between them.
_SEVERAL = ":::"

# A row's filled cells, by role.
_Cells = dict[str | None, list[str]]


@lru_cache(maxsize=4096)
def role(label: str) -> str | None:
    found = next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, label)), None)
    return found or ("address" if _ADDRESS.fullmatch(label) else None)


@lru_cache(maxsize=16)
def _roles(labels: frozenset[str]) -> set[str | None]:
    return set(map(role, labels))


def written_birthday(row: Row) -> str:
    return _birthday(_by_role(row))


def unread(row: Row, name: str) -> Iterator[str]:
    """The labels of the cells that give the contact of this name nothing."""
    for label, cell in row.cells:
        kind = role(label)
        nested = any(isinstance(item, dict) for item in (cell if isinstance(cell, list) else [cell]))
        if nested or kind in (None, "job") or (kind == "title" and str(cell) not in name):
            yield label


def _by_role(row: Row) -> _Cells:
    cells: _Cells = defaultdict(list)
    for label, cell in row.texts():
        if cell:
            cells[role(label)].append(cell)
    return cells


def read(row: Row, order: DateOrder | None) -> Iterator[Found]:
    cells = _by_role(row)
    # Spreadsheets guard a number with ' or ="…" to keep its plus sign and zeros.
    phones = [
        re.sub(r"""^'|^="(.*)"$""", r"\1", phone) for phone in _several(cells["phones"], r"\n|;(?!ext)")
    ]
    if any(map(_ROUNDED_BY_A_SPREADSHEET.fullmatch, phones)):
        yield Problem(row.position, "a spreadsheet has rounded the phone number, as in 4.47E+11")
        return
    written = _birthday(cells)
    birthday = birthdays.standard(written, order)
    if written and not birthday:
        cause = "is not a whole date"
        if birthdays.is_ambiguous(written):
            cause = "could be day-first or month-first; --dates says which"
        yield Notice(row.position, f"kept as written: the birthday {written[:40]!r} {cause}")
    yield contacts.draft(
        row.position,
        name=_name(cells, columns=_roles(row.labels)),
        emails=_emails(cells),
        phones=phones,
        nicknames=_several(cells["nicknames"], ","),
        addresses=_addresses(row),
        organisations=[contacts.joined(cells["company"] + cells["department"])],
        birthday=birthday or written,
        notes=cells["notes"],
    )


def _several(cells: list[str], separator: str) -> list[str]:
    return [value.strip() for cell in cells for value in re.split(f"{_SEVERAL}|{separator}", cell)]


def _name(cells: _Cells, columns: set[str | None]) -> str:
    whole = next(iter(cells["name"]), "")
    given, family = cells["given"], cells["family"]
    # Beside just a first or a last name, a `Name` that lacks it is the other half.
    if whole and given and "family" not in columns and given[0] not in whole and " " not in whole:
        return f"{given[0]} {whole}"
    if whole and family and "given" not in columns and family[0] not in whole and " " not in whole:
        return f"{whole} {family[0]}"
    if whole or not (given or family or cells["middle"]):
        return whole
    # Beside a `Job Title`, `Title` is Mr or Dr. Alone, it may be either.
    titles = [title for title in cells["title"] if "job" in columns or _HONORIFIC.fullmatch(title)]
    return " ".join(cells["prefix"] + titles + given + cells["middle"] + family + cells["suffix"])


def _emails(cells: _Cells) -> list[str]:
    emails = []
    for cell in _several(cells["emails"], r"\n"):
        # For a colleague, Outlook gives Exchange's own path, and the address only in the display name.
        if cell.lower().startswith("/o="):
            emails += _EMAIL.findall(" ".join(cells["shown_emails"]))
        else:
            emails += _EMAIL.findall(cell) or [cell]
    return emails


def _birthday(cells: _Cells) -> str:
    written = next(iter(cells["birthday"]), "")
    if cells["birth_month"] and written.isdigit():
        # Thunderbird has three columns, and its `Birth Day` is the day of the month.
        return f"{next(iter(cells['birth_year']), '0000')}-{cells['birth_month'][0]}-{written}"
    return "" if birthdays.is_blank(written) else written


def _addresses(row: Row) -> Iterator[str]:
    found = [
        (_ADDRESS.fullmatch(label), cell) for label, cell in row.texts() if cell and role(label) == "address"
    ]
    matches = [(match, match["before"] + match["after"], cell) for match, cell in found if match]
    groups: dict[str, dict[str, list[str]]] = {whose: defaultdict(list) for _, whose, _ in matches}
    # Sorted, so that `Street` comes before `Street 2` wherever their columns are.
    for match, whose, cell in sorted(matches, key=lambda each: (each[0].string, each[2])):
        groups[whose][next(part for part in _ADDRESS_PARTS if match[part])].append(cell)
    for parts in groups.values():
        cells = parts["whole"] or [cell for part in _ADDRESS_PARTS for cell in parts[part]]
        # Google's Outlook CSV gives the whole address first, and then its parts again.
        if len(parts["street"]) > 1 and parts["street"][1] in parts["street"][0]:
            cells = parts["street"][:1]
        values = [cell.split(_SEVERAL) for cell in cells]
        for index in range(max(map(len, values))):
            yield contacts.joined(value[index] for value in values if index < len(value))
