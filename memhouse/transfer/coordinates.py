"""Latitudes and longitudes as people and programs write them."""

import re
import unicodedata
from urllib.parse import unquote

from memhouse.errors import InvalidInput

Position = tuple[float | None, float | None]
NOWHERE: Position = (None, None)

_NUMBER = r"\d+(?:\.\d+)?"
_DECIMAL = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:E[-+]?\d+)?")
_ANGLE = re.compile(
    rf"(?P<before>[-+NSEW]?) ?(?P<degrees>{_NUMBER}) ?°?"
    rf"(?:(?<=[° ]) ?(?P<minutes>{_NUMBER}) ?'?(?:(?<=[' ]) ?(?P<seconds>{_NUMBER}) ?(?:\"|'')?)?)?"
    r" ?(?P<after>[NSEW]?)"
)
_SIGNS = str.maketrans({"−": "-", "–": "-", "º": "°", "′": "'", "’": "'", "″": '"', "”": '"', ",": "."})
_HEMISPHERES = {"latitude": "NS", "longitude": "EW"}
_WKT_POINT = re.compile(r"(?i)(?:MULTI)?POINT ?Z?M? ?\(+ ?([^\s(),]+) ([^\s(),]+)[^,]*\)")
_SIGNED = rf"([-+ ]*{_NUMBER})"
# `@lat,lon` is left out on purpose: it is the middle of the map, not the place.
_IN_MAP_LINK = re.compile(
    rf"!3d{_SIGNED}!4d{_SIGNED}|(?:/search/|/place/|[?&]q(?:uery)?=){_SIGNED},{_SIGNED}(?![^/?&])"
)


def position(lat: object, lon: object) -> Position:
    return _degrees(lat, "latitude"), _degrees(lon, "longitude")


def _degrees(written: object, axis: str) -> float | None:
    if written is None:
        return None
    plain = " ".join(unicodedata.normalize("NFKC", str(written).translate(_SIGNS)).upper().split())
    if not plain:
        return None
    if _DECIMAL.fullmatch(plain):
        # Adding zero turns -0.0 into 0.0.
        return float(plain) + 0.0
    if angle := _ANGLE.fullmatch(plain):
        side = angle["before"] + angle["after"]
        minutes, seconds = float(angle["minutes"] or 0), float(angle["seconds"] or 0)
        if side in ("", "+", "-", *_HEMISPHERES[axis]) and max(minutes, seconds) < 60:
            size = float(angle["degrees"]) + round(minutes / 60 + seconds / 3600, 8)
            return -size if side in ("-", "S", "W") else size
    raise InvalidInput(f"the {axis} {str(written)[:40]!r} is not a number of degrees")


def from_pair(written: str) -> Position:
    """One cell with both numbers: `51.05, 3.72`, or `POINT (3.72 51.05)` with the longitude first."""
    if point := _WKT_POINT.fullmatch(written):
        return position(point[2], point[1])
    for separator in (";", ", ", ",", r"(?<=[NS]) ", " "):
        if len(halves := re.split(separator, written)) == 2:
            # `51,05` is one number with a decimal comma, as likely as two whole ones.
            if not re.fullmatch(r"-?\d+,\d+", written):
                return position(*halves)
            break
    raise InvalidInput(f"{written[:40]!r} is not a latitude and a longitude")


def from_map_link(url: str) -> Position:
    """The position of a dropped pin, which Google's saved lists give only inside its link."""
    if "google" in url and (match := _IN_MAP_LINK.search(unquote(url))):
        return position(*(number.lstrip("+ ") for number in match.groups() if number))
    return NOWHERE
