"""A project has facts, notes and conversations of its own, and sees the user's general ones."""

import asyncio
import json

import pytest

from concepts.personal import personal_concepts
from concepts.table import load_table
from memhouse import AsyncHouse, House, InvalidInput, reads, writes


@pytest.fixture
def inside(running_house, user):
    return lambda project, **scope: House(
        user, wait=True, settings=running_house.settings, project=project, **scope
    )


@pytest.fixture
def web(inside):
    return inside("web")


@pytest.fixture
def api(inside):
    # With every sign that a lookup or a search query is built from.
    return inside("acme/api|v2 @{x}*")


def values(facts):
    return [fact.value for fact in facts]


def all_that_is_told(house, query):
    hits = [hit.text for hit in house.recall(query, limit=50)]
    tool = house.call_tool("recall", {"query": query})
    considered = [each.text for each in house.why(query).memories]
    return "\n".join([house.profile(), house.context(query), *hits, *considered, tool])


def test_each_project_has_its_own_value_which_wins_over_the_general_one(house, web, api, inside):
    house.facts.remember("package manager", "yarn")
    assert web.facts.remember("package manager", "pnpm").wait().status == "created"
    api.facts.remember("package manager", "poetry")
    api.facts.remember("package manager", "pixi")

    seen = [values(each.facts.get("package manager")) for each in (house, web, api, inside("new"))]
    assert seen == [["yarn"], ["pnpm"], ["pixi"], ["yarn"]]
    assert [values(each.facts.history("package manager")) for each in (house, web, api)] == [
        [],
        [],
        ["poetry"],
    ]
    assert values(web.facts.list()) == ["pnpm"]
    assert [(each.value, each.project) for each in house.facts.list()] == [
        ("yarn", None),
        ("pnpm", "web"),
        ("pixi", api.project),
    ]
    for each, own in ((house, "yarn"), (web, "pnpm"), (api, "pixi")):
        told = all_that_is_told(each, "which package manager do we use?")
        assert [name for name in ("yarn", "pnpm", "pixi") if name in told] == [own]
        assert each is api or "poetry" not in told

    web.facts.forget("package manager")
    assert web.facts.forget("package manager").wait().status == "not_found"
    assert [values(each.facts.get("package manager")) for each in (web, api)] == [["yarn"], ["pixi"]]


def test_standing_wishes_add_up(house, web):
    house.facts.remember("custom instruction", "be brief")
    web.facts.remember("custom instruction", "never force-push")
    assert values(web.facts.get("custom instruction")) == ["be brief", "never force-push"]
    assert "be brief; never force-push" in web.profile()
    assert "force-push" not in house.profile()


def test_what_is_about_the_person_is_general_wherever_it_is_stated(house, web, api):
    personal = {"name": "Ada", "allergy": "peanuts", "wife": "Noor", "Noor's birthday": "3 May"}
    own = {
        "project name": "Atlas",
        "service name": "checkout",
        "parent branch": "develop",
        "location": "eu-west-1",
        "client": "Globex",
        "title": "Spring campaign",
        "tech lead": "Priya",
        "Priya's birthday": "9 June",
    }
    for key, value in (personal | own).items():
        web.facts.remember(key, value)
    assert {each.value: each.project for each in house.facts.list()} == {
        **dict.fromkeys(personal.values()),
        **dict.fromkeys(own.values(), "web"),
    }
    assert "peanuts" in api.profile()
    assert [each.name for each in api.facts.people()] == ["Noor"]
    assert {"Noor", "Priya"} <= {each.name for each in web.facts.people()}
    api.facts.end("allergy", "peanuts")
    assert house.facts.get("allergy") == []


def test_the_personal_concepts_are_in_the_table():
    assert {"name", "allergy", "spouse_name"} <= personal_concepts() <= load_table().concepts.keys()


def test_the_same_note_is_kept_by_each_project_and_reaches_its_profile(house, web, api):
    first, second = (each.discoveries.note("Releases go out on Tuesdays").wait() for each in (web, api))
    assert (first.status, second.status) == ("created", "created")
    web.discoveries.note("We use pnpm, never npm")
    house.discoveries.note("Bought a standing desk")

    assert "About this project" in web.profile()
    assert "We use pnpm, never npm" in web.profile()
    assert "standing desk" not in web.profile()
    assert "pnpm" not in web.context("should I use npm or pnpm?", without_profile=True)
    assert "standing desk" in web.recall("desk")[0].text
    for each in (house, api):
        assert "pnpm" not in all_that_is_told(each, "do we use npm?")

    assert web.discoveries.note("Releases go out daily", replaces=first.id).wait().status == "superseded"
    assert "Tuesdays" not in all_that_is_told(web, "when do releases go out?")
    assert web.discoveries.note("No releases", replaces=second.id).wait().status == "created"
    assert "Tuesdays" in api.profile()


def test_a_pinned_note_stays_in_the_profile_under_many_newer_ones(web):
    web.pin(web.discoveries.note("Never touch the generated folder").wait().id)
    with web.batch() as bulk:
        for number in range(45):
            bulk.discoveries.note(f"Ticket {number} was about the login form")
    assert "generated folder" in web.profile(max_tokens=100)


def test_an_id_of_another_project_is_not_found(house, web, api):
    note = web.discoveries.note("The staging box is called heron").wait().id
    assert [each.wait().status for each in (api.pin(note), api.touch([note]), api.forget(note))] == [
        "not_found"
    ] * 3
    assert house.forget(note).wait().status == "deleted"


def test_conversations_with_one_id_stay_apart(house, web, api):
    web.observe([{"role": "user", "content": "Why does the heron job fail?"}], "main")
    web.observe([{"role": "assistant", "content": "The heron job runs out of memory. " * 60}], "main")
    assert api.observe("Why is the build slow?", "main").wait().count == 1
    assert web.observe("Why is the build slow?", "main").wait().count == 1

    assert [each.before for each in api.conversations.messages("main")] == [""]
    assert "memory" in " ".join(hit.text for hit in web.recall("heron job"))
    for each in (house, api):
        assert "heron" not in all_that_is_told(each, "which job runs out of memory?")
    assert [(each.project, each.messages) for each in api.conversations.list()] == [(api.project, 1)]
    assert {each.project for each in house.conversations.list()} == {"web", api.project}

    web.conversations.forget("main")
    assert [each.project for each in house.conversations.messages()] == [api.project]


def test_what_a_conversation_teaches_goes_to_the_project_or_the_person(house, web, api):
    web.observe("I'm allergic to peanuts.", "one")
    assert [(each.value, each.project) for each in api.facts.get("allergy")] == [("peanuts", None)]
    web.observe("We use pnpm, never npm.", "one")
    assert "pnpm" in web.profile()
    for each in (house, api):
        assert "pnpm" not in all_that_is_told(each, "do we use npm?")


def test_undoing_a_conversation_revives_the_projects_own_value(house, web, inside):
    house.facts.remember("package manager", "yarn")
    web.facts.remember("package manager", "npm")
    inside("web", conversation="c").facts.remember("package manager", "pnpm")
    inside("other").conversations.forget("c")
    assert values(web.facts.get("package manager")) == ["pnpm"]
    web.conversations.forget("c")
    assert values(web.facts.get("package manager")) == ["npm"]
    assert values(house.read(reads.ListFacts(user=house.user, own_only=True)).items) == ["yarn"]


def test_forgetting_a_projects_fact_leaves_other_projects_messages_alone(house, web, api):
    for each in (web, api):
        each.observe([{"role": "assistant", "content": "The deploy target is Zanzibar9."}])
    web.facts.remember("deploy target", "Zanzibar9")
    web.facts.forget("deploy target")
    holding = [each.project for each in house.conversations.messages() if "Zanzibar9" in each.text]
    assert holding == [api.project]


def test_forget_about_covers_every_project_and_shows_a_model_only_its_own(house, web, api):
    web.discoveries.note("Callum owns the checkout")
    api.discoveries.note("Callum broke the ledger")
    shown = web.call_tool("forget_about", {"subject": "Callum", "dry_run": True})
    assert "checkout" in shown
    assert "ledger" not in shown
    assert web.forget_about("Callum").wait().count == 2
    assert list(house.discoveries.list()) == []


def test_a_project_erases_only_itself_and_the_user_erases_all(running_house, house, web, api, inside):
    inside("web", conversation="c").facts.remember("name", "Ada")
    web.observe("I'm allergic to peanuts. The heron job is flaky.", "c")
    for each in (web, api):
        each.facts.remember("package manager", "pnpm")
        each.discoveries.note("Squash before merging")
    assert [(each.name, each.counts["discoveries"]) for each in house.projects()] == [
        (api.project, 1),
        ("web", 1),
    ]
    assert [each.name for each in web.projects()] == ["web"]
    with pytest.raises(InvalidInput, match="erase_project"):
        writes.Erase.parse({"user": house.user, "project": "web"})

    late = House(house.user, settings=running_house.settings, project="web")
    for number in range(5):
        late.discoveries.note(f"Still queued {number}")
    assert web.erase().wait().status == "deleted"
    assert [each.name for each in house.projects()] == [api.project]
    assert sorted(values(house.facts.list())) == ["Ada", "peanuts", "pnpm"]
    exported = running_house.cli("export", "--user", house.user, check=True).stdout
    assert '"web"' not in exported
    assert "heron" not in exported

    house.erase()
    assert house.projects() == []


def test_a_once_token_is_one_projects_and_goes_with_it(house, web, api):
    write = writes.RememberFact(user=house.user, key="shell", value="fish", once="row 1")
    statuses = [each.submit(write).wait().status for each in (web, api, web)]
    assert statuses == ["created", "created", "unchanged"]
    web.erase()
    assert [each.submit(write).wait().status for each in (web, api)] == ["created", "unchanged"]


def test_an_export_restores_each_project_and_general_records_name_none(running_house, house, web, api, user):
    for each, manager in ((house, "yarn"), (web, "pnpm"), (api, "pixi")):
        each.facts.remember("package manager", manager)
        each.discoveries.note("Squash before merging")
    exported = running_house.cli("export", "--user", user, check=True).stdout
    records = [line["record"] for line in map(json.loads, exported.splitlines()) if "record" in line]
    assert sum("project" in record for record in records) == 4

    running_house.cli("import", "-", "--user", f"{user}-2", input=exported, check=True)
    copy = House(f"{user}-2", settings=running_house.settings, project="web")
    assert values(copy.facts.get("package manager")) == ["pnpm"]
    assert {each.project for each in copy.discoveries.list()} == {None, "web"}


def test_one_file_is_imported_into_each_project_and_exported_from_one(running_house, house, user):
    for project in ("web", "api"):
        rows = "key,value\npackage manager,pnpm\n"
        running_house.cli("import", "-", "-u", user, "--project", project, input=rows, check=True)
    house.facts.remember("name", "Ada")
    exported = running_house.cli("export", "-u", user, "--project", "api", check=True).stdout
    records = [line["record"] for line in map(json.loads, exported.splitlines()) if "record" in line]
    assert [(each["project"], each["label"]) for each in records] == [("api", "package_manager")]


def test_a_changed_table_refiles_each_project_by_itself(running_house, house, web, api, user):
    alias = f"zq{user[5:].translate(str.maketrans('0123456789', 'ghijklmnop'))}"
    web.facts.remember(alias, "pnpm")
    api.facts.remember("package manager", "pixi")
    house.concepts.add_alias(alias, "package_manager")
    try:
        seen = [values(each.facts.get("package manager")) for each in (house, web, api)]
    finally:
        house.concepts.remove_alias(alias)
    assert seen == [[], ["pnpm"], ["pixi"]]


def test_every_way_in_takes_a_project(running_house, house, user):
    settings, token = running_house.settings, house.tokens.create().token
    over_http = House(user, wait=True, url=settings.api_url, token=token, project="web")
    over_http.call_tool("remember_fact", {"key": "package manager", "value": "pnpm"})
    running_house.cli("discoveries", "--project", "web", "note", "Squash", "-u", user, check=True)

    async def listed():
        twin = AsyncHouse(user, wait=True, settings=settings, project="web")
        await twin.facts.remember("test framework", "vitest")
        return await twin.projects()

    (project,) = asyncio.run(listed())
    assert (project.name, project.counts) == ("web", {"facts": 2, "discoveries": 1, "conversations": 0})
    assert "pnpm" in running_house.cli("profile", "--project", "web", "-u", user, check=True).stdout
    assert house.profile() == ""
    assert "web" in running_house.cli("projects", "-u", user, check=True).stdout
    running_house.cli("erase", "--project", "web", "-u", user, check=True)
    assert over_http.projects() == []
