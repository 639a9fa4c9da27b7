"""A tour of the six verticals, through real workers in a throwaway house. Run it with `make demo`."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from memhouse import House, Receipt, Settings, Status


def tour(house: House) -> None:
    facts = house.facts

    heading("Two names for one thing land on one fact")
    wrote('remember("birthday", "3 May 1990")', facts.remember("birthday", "3 May 1990"))
    wrote('remember("birth date", "1990-05-03")', facts.remember("birth date", "1990-05-03"))
    read(
        'get("DOB")', [f"{f.key} = {f.value}, confirmed {f.times_confirmed} times" for f in facts.get("DOB")]
    )

    heading("A new address replaces the old one")
    for address in ("12 Mill Lane, Tartu", "4 Quay Street, Ghent"):
        wrote(f'remember("address", "{address}")', facts.remember("address", address))
    read('get("address")', [f"{f.value} ({f.state})" for f in facts.get("address")])
    read('history("address")', [f"{f.value} ({f.state})" for f in facts.history("address")])

    heading("Two emails stand side by side")
    for email in ("ada@example.org", "ada@work.example"):
        wrote(f'remember("email", "{email}")', facts.remember("email", email))
    read('get("email")', [str(f.value) for f in facts.get("email")])

    heading("A contradicting birth date is rejected")
    wrote('remember("date of birth", "9 June 1985")', facts.remember("date of birth", "9 June 1985"))
    read('get("birthday")', [str(f.value) for f in facts.get("birthday")])

    heading("Saving home again makes no duplicate")
    for name in ("home", "Home"):
        wrote(f'places.save("{name}", 51.05, 3.72)', house.places.save(name, lat=51.05, lon=3.72))
    read("places.list()", [f"{p.name} at {p.lat}, {p.lon}" for p in house.places.list()])

    heading("Part of a name finds the person")
    wrote('contacts.save("Maren Voss", ...)', house.contacts.save("Maren Voss", ["maren@example.org"]))
    wrote('contacts.save("Robert Okoro", ...)', house.contacts.save("Robert Okoro", ["ro@example.org"]))
    for query in ("maren", "Bob"):
        read(f'contacts.find("{query}")', [str(match.contact.name) for match in house.contacts.find(query)])

    heading("A checkpoint is read by its key, and never recalled")
    wrote('system.set("checkpoint", {"step": 7})', house.system.set("checkpoint", {"step": 7}))
    read('system.get("checkpoint")', [str(house.system.get("checkpoint"))])
    hits = house.recall("checkpoint", limit=100)
    read('recall("checkpoint")', [f"{sum('checkpoint' in hit.text for hit in hits)} hits mention it"])

    heading("A discovery is recalled by its meaning")
    two_months_ago = datetime.now(UTC) - timedelta(days=60)
    for text, at in (("Gets seasick on ferries", None), ("Is learning the cello", two_months_ago)):
        wrote(f'note("{text}"{", at=60 days ago" if at else ""})', house.discoveries.note(text, at=at))
    query = "nausea when travelling by boat"
    read(f'recall("{query}")', [hit.text for hit in house.recall(query, limit=1)])

    heading("A conversation is learned, with no LLM")
    chat = [
        {"role": "user", "content": "I work at Fenwick and I'm allergic to walnuts. What could I bake?"},
        {"role": "assistant", "content": "A lemon drizzle cake has no nuts."},
        {"role": "user", "content": "If I lived in Paris I would just buy one. My wife is called Noor."},
    ]
    for turns in (1, 3):
        outcome = house.observe(chat[:turns], conversation="baking").wait(120)
        if outcome.status == Status.FAILED:
            sys.exit(outcome.reason)
        said = [f'{item.key} = {item.value}, from "{item.quote}"' for item in outcome.learned]
        read(f"observe(chat[:{turns}])", [f"{outcome.count} new, {outcome.repeated} known", *said])
    read('get("allergy")', [str(f.value) for f in facts.get("allergy")])

    heading("Forgetting a conversation undoes it")
    house.observe("I work at Larkspur now.", conversation="joke").wait()
    read('observe("I work at Larkspur now.")', [f"employer = {f.value}" for f in facts.get("employer")])
    wrote('conversations.forget("joke")', house.conversations.forget("joke"))
    read('get("employer")', [str(f.value) for f in facts.get("employer")])

    heading("One decay cycle: six tasks, each on its own")
    for report in house.decay():
        counts = ", ".join(f"{count} {name}" for name, count in report.counts.items())
        read(report.name, [f"failed: {report.error}" if report.failing else counts or "nothing to do"])
    read("discoveries.list()", [f"{d.text} (weight {d.weight:.2f})" for d in house.discoveries.list()])


def heading(text: str) -> None:
    print(f"\n{text}")


def wrote(call: str, receipt: Receipt) -> None:
    outcome = receipt.wait()
    read(call, [outcome.status, *filter(None, [outcome.reason])])
    if outcome.status == Status.FAILED:
        sys.exit(1)


def read(call: str, answers: list[str]) -> None:
    print(f"  {call:48} -> " + f"\n{'':54}".join(answers), flush=True)


@contextmanager
def throwaway_house() -> Iterator[Settings]:
    with tempfile.TemporaryDirectory(prefix="memhouse-demo-") as home:
        # Only the download cache is shared with a house of your own.
        environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("MEMHOUSE_") or name == "MEMHOUSE_CACHE"
        }

        def memhouse(*arguments: str) -> int:
            command = [sys.executable, "-m", "memhouse", *arguments]
            return subprocess.call(
                command, env=environment | {"MEMHOUSE_HOME": home}, stdout=subprocess.DEVNULL
            )

        try:
            print("Starting a throwaway house...", flush=True)
            if memhouse("up", "--detach"):
                sys.exit(1)
            yield Settings(home=Path(home))
        finally:
            memhouse("down")


if __name__ == "__main__":
    # A kill stops the house too, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with throwaway_house() as settings:
        tour(House(user="ada", settings=settings))
    print("\nThe house is stopped and its data deleted. `make up` starts one of your own.")
