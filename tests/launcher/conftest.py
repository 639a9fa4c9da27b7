import pytest


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """An assistant's own folder, full of names that the house uses too. Importing any of them fails."""
    folder = tmp_path_factory.mktemp("project")
    modules = ["memory.py", "celeryconfig.py", "flowerconfig.py", "concepts.py"]
    for name in [*modules, "workers/__init__.py", "api/__init__.py"]:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(f"raise SystemExit('imported the project\\'s {name}')\n")
    return folder
