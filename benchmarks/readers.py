"""Do the time and memory of reading a file grow no faster than the file?

    python -m benchmarks.readers [--size 2000]

Reads a made-up file of each format at one size and at ten times that, each in a new process, with no house.
"""

import argparse
import json
import multiprocessing
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

from benchmarks.imports import address_book
from memhouse.transfer import files
from memhouse.transfer.items import Entry, Hints


def _each(template: str, size: int) -> str:
    return "".join(template.format(n=number, lat=number % 80) for number in range(size))


def _chatgpt(size: int) -> str:
    """Ten questions to a conversation, each with an answer of 2,000 characters."""

    def conversation(number: int) -> dict[str, object]:
        texts = [("user", f"Question {number}, on something"), ("assistant", "An answer. " * 180)] * 10
        mapping = {
            str(turn): {
                "parent": str(turn - 1),
                "message": {
                    "author": {"role": role},
                    "create_time": 1_700_000_000 + 100 * number + turn,
                    "content": {"content_type": "text", "parts": [text]},
                },
            }
            for turn, (role, text) in enumerate(texts)
        }
        return {"title": "A chat", "id": f"c{number}", "mapping": mapping}

    return json.dumps([conversation(number) for number in range(size // 20)])


def _geojson(size: int) -> str:
    def feature(number: int) -> dict[str, object]:
        point = {"type": "Point", "coordinates": [3.5, number % 80]}
        return {"type": "Feature", "geometry": point, "properties": {"name": f"Place {number}"}}

    return json.dumps({"type": "FeatureCollection", "features": list(map(feature, range(size)))})


_PLACEMARK = (
    "<Placemark><name>Place {n}</name><Point><coordinates>3.5,{lat}</coordinates></Point></Placemark>"
)
_MEM0 = {"memory": "Likes something", "user_id": "ada", "created_at": "2024-07-20T01:30:36Z"}
FORMATS: dict[str, Callable[[int], str]] = {
    "vCard": address_book,
    "CSV, contacts": lambda n: "Name,Email,Phone\n" + _each("Person {n},p{n}@example.org,555 {n}\n", n),
    "CSV, places": lambda n: "name,lat,lon\n" + _each("Place {n},{lat},3.5\n", n),
    "CSV, facts": lambda n: "key,value\n" + _each("key {n},value {n}\n", n),
    "GeoJSON": _geojson,
    "KML": lambda n: f"<kml>{_each(_PLACEMARK, n)}</kml>",
    "GPX": lambda n: "<gpx>" + _each('<wpt lat="{lat}" lon="3.5"><name>Place {n}</name></wpt>', n) + "</gpx>",
    "mem0": lambda n: json.dumps([{**_MEM0, "id": str(number)} for number in range(n)]),
    "MCP memory": lambda n: _each('{{"name":"P{n}","entityType":"person","observations":["Sings"]}}\n', n),
    "Messages": lambda n: _each('{{"role":"user","content":"Question {n}, on something"}}\n', n),
    "ChatGPT": _chatgpt,
}


def _entries(path: Path) -> int:
    with path.open("rb") as file:
        items = files.read_file(file, "ada", Hints()).items
        return sum(isinstance(item, Entry) and not item.is_aside for item in items)


def measure(path: Path) -> tuple[int, float, int]:
    """Entries, CPU seconds and peak bytes. Tracing slows the reading, so that is a second one."""
    started = time.process_time()
    entries = _entries(path)
    seconds = time.process_time() - started
    tracemalloc.start()
    _entries(path)
    return entries, seconds, tracemalloc.get_traced_memory()[1]


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure each reader at two sizes.")
    parser.add_argument("--size", type=int, default=2000, help="entries in the smaller file")
    size = parser.parse_args().size
    print(f"{'':15}{'file, MB':>9}{'CPU, s':>8}{'times':>7}{'peak, MB':>10}{'times':>7}")
    with tempfile.TemporaryDirectory() as folder, multiprocessing.Pool(1, maxtasksperchild=1) as pool:
        path = Path(folder, "file")
        for name, make in FORMATS.items():
            runs = []
            for entries in (size, 10 * size):
                path.write_text(make(entries), encoding="utf-8", newline="")
                runs.append(pool.apply(measure, (path,)))
                if runs[-1][0] != entries:
                    raise SystemExit(f"{name}: expected {entries} entries, but got {runs[-1][0]}.")
            (_, short, least), (_, long, most) = runs
            megabytes = path.stat().st_size / 1e6
            times = f"{long:8.1f}{long / short:7.1f}"
            print(f"{name:15}{megabytes:9.1f}{times}{most / 1e6:10.1f}{most / least:7.1f}")


if __name__ == "__main__":
    main()
