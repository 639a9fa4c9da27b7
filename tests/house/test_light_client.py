"""The light client, installed as its users install it, runs the README and the tutorial."""

import json
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from memhouse.version import VERSION

CHECKOUT = Path(__file__).parents[2]
_OUTSIDE = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "MEMHOUSE_"))}


def run(*command, cwd=None, check=True, **env):
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, cwd=cwd, env=_OUTSIDE | env)
    assert not (check and done.returncode), done.stdout + done.stderr
    return done


def pip(environment, *arguments):
    return run(sys.executable, "-m", "pip", "--python", environment / "bin/python", *arguments).stdout


@pytest.fixture(scope="module")
def light(tmp_path_factory):
    """An environment with the client alone, from a Git repository."""
    repository, environment = tmp_path_factory.mktemp("repository"), tmp_path_factory.mktemp("light")
    for folder in ("client", "memhouse"):
        shutil.copytree(CHECKOUT / folder, repository / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for command in ("init", "add .", "-c user.name=tests -c user.email=tests@example.org commit -m copy"):
        run("git", *command.split(), cwd=repository)
    venv.create(environment, symlinks=True)
    source = f"git+{repository.as_uri()}#subdirectory=client"
    pip(environment, "install", "--constraint", CHECKOUT / "constraints.txt", source)
    return environment


@pytest.mark.servers
def test_it_installs_at_most_ten_packages(light):
    installed = {each["name"]: each["version"] for each in json.loads(pip(light, "list", "--format=json"))}
    assert len(installed) <= 10
    assert installed["memhouse-client"] == VERSION


def test_its_wheel_holds_the_package_and_nothing_of_the_house(tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path, cwd=CHECKOUT / "client")
    shutil.unpack_archive(next(tmp_path.glob("*.tar.gz")), tmp_path, filter="data")
    source = tmp_path / f"memhouse_client-{VERSION}"
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=source)
    shutil.unpack_archive(next(tmp_path.glob("*.whl")), tmp_path / "wheel", "zip")
    assert {path.name for path in (tmp_path / "wheel").iterdir()} == {"memhouse", f"{source.name}.dist-info"}
    assert (tmp_path / "wheel/memhouse/py.typed").exists()


@pytest.mark.parametrize("page", ["README.md", "docs/tutorial.md"])
def test_the_docs_code_prints_what_its_comments_say(light, running_house, user, tmp_path, page):
    text = (CHECKOUT / page).read_text(encoding="utf-8")
    # A fence marked `py` is a sketch that needs the reader's own model.
    code = "\n".join(re.findall(r"```python\n(.*?)```", text, re.DOTALL)).replace('"ada"', repr(user))
    settings = running_house.settings
    house = {"MEMHOUSE_API_URL": settings.api_url, "MEMHOUSE_TOKEN": settings.token}
    printed = run(light / "bin/python", "-c", code, cwd=tmp_path, MEMHOUSE_HOME=str(tmp_path), **house).stdout
    promised = re.findall(r"^\s*print\(.*\) +# (.+)$", code, re.MULTILINE)
    assert len(promised) > 3
    assert re.search(
        ".*".join(".*".join(map(re.escape, each.split("…"))) for each in promised), printed, re.DOTALL
    ), printed


def test_it_gives_the_tools_and_the_house_redacts_their_calls(light, running_house, house, user):
    code = f"""
from memhouse import House
house = House({user!r}, url={running_house.settings.api_url!r}, token={house.tokens.create().token!r})
print(len(house.tools()), house.call_tool("note_discovery", {{"text": "wifi password is purple monkey"}}))
"""
    printed = run(light / "bin/python", "-c", code).stdout
    assert printed.startswith(f"{len(house.tools())} ") and "secrets are not stored" in printed


@pytest.mark.servers
def test_a_command_says_that_it_needs_the_full_install(light):
    done = run(light / "bin/memhouse", "up", check=False)
    assert done.returncode == 1
    assert "needs the full install" in done.stderr and "Traceback" not in done.stderr
