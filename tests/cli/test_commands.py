import io
import json
import sys

import pytest


def test_facts(memhouse):
    assert memhouse("remember", "birthday", "3 May 1990").out.startswith("created ")
    refused = memhouse("remember", "dob", "9 June 1985", "--json")
    assert (refused.status, json.loads(refused.out)["status"]) == (1, "rejected")
    assert "1985" in memhouse("facts", "rejected").out
    assert memhouse("facts", "correct", "dob", "9 June 1985").status == 0
    assert "1985" in memhouse("facts", "get", "birth date").out

    memhouse("remember", "city", "Tartu", "--at", "2020-01-01T00:00Z", "--source", "letter")
    memhouse("remember", "city", "Ghent")
    assert "Tartu" in memhouse("facts", "get", "city", "--as-of", "2021-01-01T00:00Z").out
    assert [fact["value"] for fact in memhouse("facts", "history", "city", "--json").json()] == ["Tartu"]
    assert "superseded" in memhouse("facts", "history", "city").out
    assert memhouse("facts", "forget", "city").out.startswith("deleted")
    assert len(memhouse("facts", "--json").json()) == 1


def test_one_of_a_keys_facts_is_mended_by_its_id(memhouse):
    def values():
        return sorted(fact["value"] for fact in memhouse("facts", "get", "hobby", "--json").json())

    chess, rowing = (
        memhouse("remember", "hobby", each, "--json").json()["id"] for each in ("chess", "rowing")
    )
    go = memhouse("remember", "hobby", "go", "--replaces", chess, "--json").json()["id"]
    assert values() == ["go", "rowing"]
    sailing = memhouse("facts", "correct", "hobby", "sailing", "--id", rowing, "--json").json()["id"]
    memhouse("facts", "end", "hobby", "--id", sailing)
    assert values() == ["go"]
    memhouse("facts", "retract", "hobby", "go", "--id", go)
    assert values() == ["chess"]


def test_a_place_that_was_given_up_is_listed_as_past(memhouse):
    studio = memhouse("places", "save", "studio", "--address", "4 Quay Street", "--json").json()["id"]
    memhouse("places", "end", studio)
    assert memhouse("places", "list", "--json").json() == []
    assert [place["id"] for place in memhouse("places", "list", "--past", "--json").json()] == [studio]


def test_people_are_filtered(memhouse):
    memhouse("remember", "wife's name", "Zoë")
    memhouse("remember", "brother's name", "Tomas")
    assert [each["name"] for each in memhouse("facts", "people", "--contains", "zoe", "--json").json()] == [
        "Zoë"
    ]


@pytest.mark.parametrize(
    "line",
    [
        "facts get city --user U --json",
        "facts --user U --json get city",
        "--json -u U facts",
        "facts --user=U --json",
    ],
)
def test_user_and_json_go_anywhere_and_beat_the_variable(memhouse, user, line):
    memhouse("remember", "city", "Ghent", "--user", f"{user}-other")
    assert memhouse("facts").out.startswith(f"No facts for user '{user}'.")
    assert memhouse(*line.replace("U", f"{user}-other").split()).json()[0]["value"] == "Ghent"


def test_output_names_the_user_and_dates_and_an_unknown_user_is_called_that(memhouse, user):
    when = ("--at", "2020-06-15T12:00Z")
    for line in ("remember city Ghent", "places save Ghent", "contacts save Ghent", "discoveries note Ghent"):
        assert user in memhouse(*line.split(), *when).out
    for line in (
        "facts",
        "facts get city",
        "places",
        "contacts",
        "contacts find Ghent",
        "discoveries",
        "recall Ghent",
    ):
        done = memhouse(*line.split())
        assert "2020-06-1" in done.out and user in done.err, line
        assert "Unknown user" in memhouse(*line.split(), "--user", f"{user}-typo").out, line
    assert "Unknown user" not in memhouse("facts", "get", "employer").out
    assert "Unknown user" in memhouse("export", "--user", f"{user}-typo").err


def test_bad_input_is_one_line(memhouse):
    done = memhouse("remember", "city", "Ghent", "--at", "2020-01-01T00:00")
    assert done == (1, "", "memhouse: at: needs a time zone\n")


def test_recall_context_pin_and_forget(memhouse):
    note = memhouse("discoveries", "note", "Gets seasick on ferries", "--json").json()["id"]
    memhouse("remember", "city", "Ghent")
    assert note in memhouse("recall", "ferry trip", "-n", 1).out
    assert [hit["kind"] for hit in memhouse("recall", "city", "--kind", "fact", "--json").json()] == ["fact"]
    assert "seasick" in memhouse("context", "ferry trip").out
    for command, pinned in (("pin", True), ("unpin", False)):
        memhouse(command, note)
        assert memhouse("discoveries", "--json").json()[0]["pinned"] is pinned
    assert "seasick" in memhouse("discoveries").out
    assert memhouse("forget", note).out.startswith("deleted")
    assert memhouse("discoveries", "forget", note).out.startswith("not_found")


def test_places_south_and_west_of_zero(memhouse):
    memhouse("places", "save", "home", "--lat", "-33.45", "--lon", "-70.67", "--address", "1 Calle Sur")
    for line in ("near -33.44 -70.66 --km 3", "get Home", "list"):
        assert "1 Calle Sur" in memhouse("places", *line.split()).out
    memhouse("places", "save", "home", "--address", "4 Quay Street")
    assert "1 Calle Sur" in memhouse("places", "history", "home").out
    memhouse("places", "rename", "home", "flat")
    memhouse("places", "save", "flat", "--notes", "Top bell", "--clear", "address")
    assert memhouse("places", "get", "flat", "--json").json()["address"] is None
    memhouse("places", "rename", "flat", "home")
    memhouse("places", "forget", "home")
    assert memhouse("places", "get", "home", "--json").json() is None


def test_contacts(memhouse):
    id = memhouse("contacts", "save", "Maren Voss", "--email", "m@example.org", "--json").json()["id"]
    memhouse("contacts", "save", "--id", id, "--email", "v@example.org", "--remove-email", "m@example.org")
    assert memhouse("contacts", "find", "maren", "--json").json()[0]["contact"]["emails"] == ["v@example.org"]
    for line in ("find maren", f"get {id}", "list"):
        assert "v@example.org" in memhouse("contacts", *line.split()).out
    memhouse("contacts", "forget", id)
    assert memhouse("contacts").out.startswith("No contacts for user")


@pytest.mark.parametrize(("given", "stored"), [('{"step": 7}', {"step": 7}), ("0", 0), ("plain", "plain")])
def test_system_values_are_json_or_text(memhouse, given, stored):
    memhouse("system", "set", "checkpoint", given, "--ttl", 3600)
    assert memhouse("system", "get", "checkpoint").json() == stored
    assert given in memhouse("system").out
    memhouse("system", "delete", "checkpoint")
    assert memhouse("system", "get", "checkpoint").out.startswith("No such key for user")


def test_concepts(memhouse, user, tmp_path):
    (tmp_path / "own.yaml").write_text("quuxmark:\n  rule: supersede\n  en: [zorblat]\n")
    birthday = memhouse("concepts", "resolve", "DOB", "--json").json()
    assert (birthday["matched"], birthday["rule"]) == (True, "immutable")
    assert birthday["key"] in memhouse("concepts").out

    key = memhouse("remember", "zorblat", "Ghent", "--json").json()["key"]
    assert key in memhouse("concepts", "misses").out
    assert memhouse("concepts", "misses", "--user", f"{user}-other", "--json").json() == []
    for line in ("alias zorblat city", "add quuxmark --alias zorblat", f"load {tmp_path}/own.yaml"):
        printed = memhouse("concepts", *line.split(), "--dry-run").out
        assert "Dry run" in printed
        assert user in printed
    assert not memhouse("concepts", "resolve", "zorblat", "--json").json()["matched"]


def test_decay(memhouse):
    assert len(memhouse("decay", "--dry-run", "--json").json()) == 6
    done = memhouse("decay", "system")
    assert (done.status, done.out.splitlines()[1].split()[:2]) == (0, ["decay.system", "ok"])


def test_an_unknown_failed_write_is_an_error(memhouse, user):
    assert memhouse("failed", "--user", user).out.startswith("No failed writes for user")
    for command in ("replay", "discard"):
        assert memhouse("failed", command, "nope") == (1, "", "memhouse: No failed write has this receipt.\n")


@pytest.mark.parametrize(
    ("terminal", "typed", "flags", "erased"),
    [(True, "n\n", [], False), (True, "y\n", [], True), (True, "", ["--yes"], True), (False, "", [], True)],
)
def test_erase_asks_only_on_a_terminal(memhouse, monkeypatch, terminal, typed, flags, erased):
    memhouse("remember", "city", "Ghent")
    keyboard = io.StringIO(typed)
    keyboard.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stdin", keyboard)
    assert memhouse("erase", *flags).status == (0 if erased else 1)
    assert len(memhouse("facts", "--json").json()) == (0 if erased else 1)


def test_a_dry_run_lists_what_would_change_and_changes_nothing(memhouse):
    memhouse("remember", "city", "Tartu")
    city = memhouse("remember", "city", "Ghent", "--json").json()["id"]
    memhouse("discoveries", "note", "The city: Ghent", "--conversation", "chat")
    for line in (
        f"forget {city}",
        "facts forget city",
        "facts retract city Ghent",
        "conversations forget chat",
        "erase",
    ):
        shown = memhouse(*line.split(), "--dry-run").out
        assert "city: Ghent" in shown and "Nothing was changed" in shown
    assert memhouse("erase", "--dry-run", "--json").json()["total"] == 3
    assert [fact["value"] for fact in memhouse("facts", "--json").json()] == ["Ghent"]
