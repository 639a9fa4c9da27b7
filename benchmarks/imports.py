"""Does an import take time in proportion to its size?

    python -m benchmarks.imports [--sizes 500 5000]

Starts a house of its own, and imports a vCard file of each size for a fresh user. Contacts share first
and last names, as in a real address book. The CPU time is that of the command and all of the house's
processes together: on a busy machine it is steadier than the clock.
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

import psutil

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


def seconds_to_import(home: Path, parts: list[psutil.Process], size: int, user: str) -> tuple[float, float]:
    """Seconds by the clock, and of CPU."""

    def cpu() -> float:
        own = os.times()
        return own.children_user + own.children_system + sum(sum(part.cpu_times()[:2]) for part in parts)

    file = home / "contacts.vcf"
    file.write_text(address_book(size), encoding="utf-8", newline="")
    clock_before, cpu_before = time.perf_counter(), cpu()
    counts = json.loads(memhouse(home, "import", str(file), "--user", user, "--json"))["counts"]
    if counts != {"created": size}:
        raise SystemExit(f"Expected {size} new contacts, but got {counts}.")
    return time.perf_counter() - clock_before, cpu() - cpu_before


def compare(home: Path, sizes: list[int]) -> None:
    parts = [
        psutil.Process(part["pid"]) for part in json.loads(memhouse(home, "status", "--json"))["processes"]
    ]
    seconds_to_import(home, parts, 20, "warm-up")
    # Starting the command is no cost of a contact, and would flatter the larger file.
    idle_clock, idle_cpu = seconds_to_import(home, parts, 1, "start-up")
    each = []
    for number, size in enumerate(sizes):
        clock, cpu = seconds_to_import(home, parts, size, f"user-{number}")
        each.append((1000 * (clock - idle_clock) / size, 1000 * (cpu - idle_cpu) / size))
    for size, (clock, cpu) in zip(sizes, each, strict=True):
        print(
            f"{size:>6} contacts, each: {clock:5.1f} ms ({clock / each[0][0]:.2f} times the first), "
            f"{cpu:5.1f} ms of CPU ({cpu / each[0][1]:.2f} times)"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Time imports of several sizes.")
    parser.add_argument("--sizes", type=int, nargs="+", default=[500, 5000])
    sizes = parser.parse_args().sizes
    with tempfile.TemporaryDirectory(prefix="memhouse-") as folder:
        home = Path(folder)
        try:
            memhouse(home, "up", "--detach")
            compare(home, sizes)
        finally:
            memhouse(home, "down")


if __name__ == "__main__":
    main()
