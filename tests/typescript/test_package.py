"""The TypeScript client as a user gets it: packed, installed in a new project, and run against a house."""

import json
import re
import shutil

import pytest

from memhouse import House, errors
from memhouse.client.section import Section
from memhouse.version import VERSION
from scripts import node


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    shutil.copytree(node.PACKAGE / "test", folder, dirs_exist_ok=True)
    (folder / "package.json").write_text('{"type": "module"}')
    node.run("npm", "pack", "--pack-destination", folder)
    node.run("npm", "install", "--offline", "--no-audit", f"./memhouse-{VERSION}.tgz", cwd=folder)
    assert [each.name for each in (folder / "node_modules").glob("[!.]*")] == ["memhouse"]
    for name in ("ai", "@types"):
        (folder / "node_modules" / name).symlink_to(node.PACKAGE / "node_modules" / name)
    return folder


def evaluated(project, expression):
    program = f"""import * as memhouse from "memhouse";
        const house = new memhouse.House({{ url: "http://unused", token: "unused" }});
        console.log(JSON.stringify({expression}));"""
    return json.loads(node.run("node", "--input-type=module", cwd=project, stdin=program))


def test_its_own_tests_compile_and_pass(project, running_house):
    node.run(node.TOOLS / "tsc", cwd=project)
    house = {
        "MEMHOUSE_API_URL": running_house.settings.api_url,
        "MEMHOUSE_TOKEN": running_house.settings.token,
    }
    report = node.run(
        "node", "--test", "--test-reporter=tap", *project.glob("*.test.js"), cwd=project, **house
    )
    assert int(re.search(r"^# pass (\d+)", report, re.MULTILINE)[1]) > 10


def test_it_has_the_python_clients_calls_and_errors(project):
    def calls(thing):
        return [name for name in dir(type(thing)) if not name.startswith("_")]

    house = House("ada")
    sections = {name: each for name, each in vars(house).items() if isinstance(each, Section)}
    names = calls(house) + [f"{name}.{call}" for name, each in sections.items() for call in calls(each)]
    camel = [re.sub("_(.)", lambda found: found[1].upper(), name) for name in names]
    missing = f"{camel}.filter((path) => !path.split('.').reduce((part, name) => part?.[name], house))"
    assert len(camel) > 60 and evaluated(project, missing) == []

    parents = {
        name: kind.__bases__[0].__name__ for name, kind in vars(errors).items() if isinstance(kind, type)
    } | {"MemhouseError": "Error"}
    kinds = f"{list(parents)}.map((name) => memhouse[name])"
    found = kinds + ".map((kind) => [new kind().name, Object.getPrototypeOf(kind).name])"
    assert dict(evaluated(project, found)) == parents


def test_its_tools_are_the_python_clients(project):
    shapes = [("openai", False), ("openai", True), ("openai-responses", False), ("openai-responses", True)]
    shapes += [("anthropic", False), ("gemini", False)]
    given = evaluated(
        project, f"{json.dumps(shapes)}.map(([name, strict]) => house.tools(name, {{ strict }}))"
    )
    assert given == [House.tools(name, strict=strict) for name, strict in shapes]
