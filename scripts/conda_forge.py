"""Installs a program from conda-forge into a folder: `python -m scripts.conda_forge SPEC FOLDER`."""

import asyncio
import sys
from pathlib import Path

import rattler


def install(spec: str, folder: Path) -> None:
    async def run() -> None:
        machine = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], [spec], virtual_packages=machine)
        await rattler.install(records, folder, show_progress=False)

    asyncio.run(run())


if __name__ == "__main__":
    install(sys.argv[1], Path(sys.argv[2]))
