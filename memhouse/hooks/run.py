"""The script that a host runs, by its path. `import memhouse` alone would take all of a hook's time."""

import sys
from pathlib import Path
from types import ModuleType

if __name__ == "__main__":
    # This stands in for the package, so that its modules can be imported without its __init__.py.
    sys.modules["memhouse"] = package = ModuleType("memhouse")
    package.__path__ = [str(Path(__file__).parents[1])]

    from memhouse.hooks.claude_code import main

    main()
