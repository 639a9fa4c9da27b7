"""Does an import take time in proportion to its size?

    python -m benchmarks.imports [--sizes 500 5000]

Starts a house of its own, and imports a vCard file of each size for a fresh user. Contacts share first
and last names, as in a real address book, so that the search for look-alikes has work to do.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_SYLLABLES = ("an", "bel", "cor", "da", "el", "fin", "go", "hal", "is", "jo", "ka", "lin", "mar", "no", "ov")


def address_book(size: int) -> str:
    chance = random.Random(size)

    def word(syllables: int) -> str:
        return "".join(chance.choices(_SYLLABLES, k=syllables)).title()

    return "".join(
        f"BEGIN:VCARD\r\nVERSION:3.0\r\nFN:{word(2)} {word(3)}\r\nEMAIL:person{number}@example.org\r\n"
        f"TEL:+32 470 {number:06}\r\nORG:{word(2)}\r\nEND:VCARD\r\n"
        for number in range(size)
    )


def memhouse(home: Path, *arguments: str) -> str:
    # Without the caller's addresses, so that no real house is touched.
    names = (name for name in os.environ if not name.startswith("MEMHOUSE_") or name == "MEMHOUSE_CACHE")
    environment = {name: os.environ[name] for name in names} | {"MEMHOUSE_HOME": str(home)}
    command = [sys.executable, "-m", "memhouse", *arguments]
    return subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE, text=True).stdout


def seconds_to_import(home: Path, size: int, user: str) -> float:
    file = home / "contacts.vcf"
    file.write_text(address_book(size), encoding="utf-8", newline="")
    start = time.perf_counter()
    counts = json.loads(memhouse(home, "import", str(file), "--user", user, "--json"))["counts"]
    seconds = time.perf_counter() - start
    if counts != {"created": size}:
        raise SystemExit(f"Expected {size} new contacts, but got {counts}.")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description="Time imports of several sizes.")
    parser.add_argument("--sizes", type=int, nargs="+", default=[500, 5000])
    sizes = parser.parse_args().sizes
    with tempfile.TemporaryDirectory(prefix="memhouse-") as folder:
        home = Path(folder)
        try:
            memhouse(home, "up", "--detach")
            seconds_to_import(home, 20, "warm-up")
            # Starting the command is no cost of a contact, and would flatter the larger file.
            start_up = seconds_to_import(home, 1, "start-up")
            each = [
                (seconds_to_import(home, size, f"user-{n}") - start_up) / size for n, size in enumerate(sizes)
            ]
        finally:
            memhouse(home, "down")
    for size, seconds in zip(sizes, each, strict=True):
        print(f"{size:>6} contacts: {seconds * 1000:5.1f} ms each, {seconds / each[0]:.2f} times the first")


if __name__ == "__main__":
    main()
