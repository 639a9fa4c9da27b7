"""The ways in that the README offers: the demo and a wheel."""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from tests.support import LocalHouse

CHECKOUT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_demo_shows_each_behaviour_and_cleans_up(tmp_path):
    printed = run(sys.executable, CHECKOUT / "examples/demo.py", env=os.environ | {"TMPDIR": str(tmp_path)})
    wanted = [
        ("Two names", ["created", "reinforced", "confirmed 2 times"]),
        ("A new address", ["Tartu (superseded)", "Ghent (live)"]),
        ("Two emails", ["created", "added"]),
        ("A contradicting", ["rejected", "1990"]),
        ("Saving home", ["created", "reinforced"]),
        ("Part of a name", ["-> Maren Voss", "-> Robert Okoro"]),
        ("A checkpoint", ["-> {'step': 7}", "-> 0 hits"]),
        ("A discovery", ["-> Gets seasick on ferries"]),
        ("A conversation is learned", ["1 new, 0 known", "spouse_name"]),
        ("Forgetting a conversation", ["employer = Larkspur", "deleted", "-> Fenwick"]),
        ("One decay cycle", ["decay.facts", "decay.system", "cello (weight 0.25)"]),
    ]
    for section, (heading, facts) in zip(printed.split("\n\n")[1:-1], wanted, strict=True):
        assert section.startswith(heading)
        assert [fact for fact in facts if fact not in section] == [], section
    assert not list(tmp_path.glob("memhouse-demo-*"))


def test_a_wheel_works_outside_the_checkout(tmp_path, project, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=CHECKOUT)
    venv.create(tmp_path / "venv", symlinks=True)
    python = tmp_path / "venv/bin/python"
    wheel = next(tmp_path.glob("*.whl"))
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index", wheel)
    # The dependencies are borrowed. A folder named in a .pth file has its own .pth files ignored,
    # so the checkout's editable install does not come along.
    packages = next(tmp_path.glob("venv/lib/*/site-packages"))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    assert run(python, "-P", "-c", "import workers; print(workers.__file__)").startswith(str(packages))

    own = LocalHouse(tmp_path / "home", MEMHOUSE_WORKERS=1, PYTHONPATH=".")

    def memhouse(*arguments):
        return run(tmp_path / "venv/bin/memhouse", *arguments, cwd=project, env=own.environment())

    try:
        memhouse("up", "--detach")
        assert own.folder.process("worker-1").cmdline()[0] == str(python)
        assert "created" in memhouse("remember", "birthday", "3 May 1990")
        assert "1990" in memhouse("recall", "when was I born")
    finally:
        assert "down" in memhouse("down")
