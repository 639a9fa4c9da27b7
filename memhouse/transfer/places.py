"""One shape for a place, whichever format it came from, and names that keep places apart."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from memhouse.contract.ids import digest, normalise
from memhouse.transfer.coordinates import Position
from memhouse.transfer.items import Draft, Notice, Subject
from memhouse.transfer.text import distinct, one_line, tidy

# Labels of the columns and properties that hold each field, best first.
NAMES = (
    *("name", "title", "placename", "locationname", "businessname", "place", "label", "displayname"),
    *("waypoint", "poi", "site", "sitename", "nameen", "naam", "nom", "nombre", "nome", "titel", "titre"),
    *("titulo", "titolo", "bezeichnung"),
)
ADDRESSES = (
    *("address", "fulladdress", "formattedaddress", "streetaddress", "addr", "adresse", "adres"),
    *("direccion", "indirizzo", "endereco"),
)
NOTES = (
    *("notes", "note", "description", "desc", "comment", "comments", "cmt", "remarks", "notiz"),
    *("beschreibung", "kommentar", "nota", "notitie", "commentaire", "comentario"),
)


def name_in(values: Mapping[str, object]) -> str:
    """A layer's own name for its name column, such as `park_name`, will do."""
    return first(values, (*NAMES, *sorted(label for label in values if label.endswith("name"))))


def first(values: Mapping[str, object], labels: Iterable[str]) -> str:
    return next(iter(texts(values, labels)), "")


def texts(values: Mapping[str, object], labels: Iterable[str]) -> list[str]:
    found = (values.get(label) for label in labels)
    return distinct(str(value) for value in found if isinstance(value, str | int | float))


def draft(position: str, name: str, where: Position, address: str, notes: Iterable[str]) -> Draft:
    fields = {
        "name": one_line(name),
        "lat": where[0],
        "lon": where[1],
        "address": tidy(address),
        "notes": "\n".join(distinct(notes)),
    }
    return Draft(
        position, Subject.PLACES, {name: value for name, value in fields.items() if value not in ("", None)}
    )


def not_a_point(position: str) -> Notice:
    return Notice(position, "left out: a line, track or area is not a place")


def namer(places: Iterable[Mapping[str, Any]]) -> Callable[[Mapping[str, Any]], str]:
    """Name each of one file's places so that none supersedes another.

    Names come from a place's own content, never from its turn in the file, so they survive sorting and
    additions. That is also why every namesake gets a suffix, the first one too.
    """
    claims: dict[str, set[str]] = defaultdict(set)
    for place in places:
        for name in _candidates(place):
            claims[normalise(name)].add(_identity(place))

    def name_of(place: Mapping[str, Any]) -> str:
        names = _candidates(place)
        return next((name for name in names if len(claims[normalise(name)]) == 1), names[-1])

    return name_of


def _identity(place: Mapping[str, Any]) -> str:
    """What makes two places with one name different places."""
    located = "lat" in place or "address" in place
    notes = "" if located and "name" in place else place.get("notes", "")
    return repr((place.get("lat"), place.get("lon"), normalise(place.get("address", "")), notes))


def _candidates(place: Mapping[str, Any]) -> list[str]:
    """Possible names, plainest first."""
    name, address = place.get("name"), one_line(place.get("address", ""))[:200]
    point = f"{place['lat']:.5f}, {place['lon']:.5f}" if "lat" in place and "lon" in place else ""
    if name:
        names = [name, *(f"{name} ({detail})" for detail in (address, point) if detail)]
    elif point:
        names = [f"{address} ({point})" if address else f"Place at {point}"]
    elif address:
        names = [address]
    else:
        return [""]
    return [*names, f"{names[-1]} #{digest(_identity(place), 6)}"]
