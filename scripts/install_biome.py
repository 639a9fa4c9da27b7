"""Installs Biome, the page's linter and formatter, from conda-forge into the folder given."""

import asyncio
import sys

import rattler

BIOME = "biome=2.4.10"


async def install(prefix: str) -> None:
    records = await rattler.solve(["conda-forge"], [BIOME], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, prefix, show_progress=False)


if __name__ == "__main__":
    asyncio.run(install(sys.argv[1]))
