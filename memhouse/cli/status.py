"""`memhouse status` and `memhouse decay`."""

from typing import Annotated

import typer

from memhouse.cli.terminal import Json, print_json, print_table, say
from memhouse.client import House
from memhouse.contract.admin import Check, JobReport
from memhouse.contract.common import Vertical
from memhouse.errors import MemhouseError
from memhouse.local.settings import Settings


def status(as_json: Json = False) -> None:
    """Check every part of the house. Exit with 1 if anything is wrong."""
    # Imported here, to keep psutil out of every other command's start.
    from memhouse.local.folder import SUPERVISOR, HouseFolder, flower_answers

    settings = Settings.from_env().with_local_house()
    folder = HouseFolder.of(settings)
    checks = _health_checks(settings)
    pids: dict[str, int] = {}
    if settings.api_url and settings.api_url == folder.addresses().get("MEMHOUSE_API_URL"):
        pids = {name: process.pid for name, process in folder.processes().items()}
        dead = [name for name in folder.parts() if name not in pids]
        if folder.process(SUPERVISOR) is None:
            problem = "the supervisor is gone, so nothing would be restarted" if pids else "the house is down"
            checks.append(Check(name="processes", ok=False, detail=f"{problem}; run `memhouse up`"))
        elif dead:
            detail = f"not running: {', '.join(dead)}; see {folder.log(dead[0])}"
            checks.append(Check(name="processes", ok=False, detail=detail))
        else:
            checks.append(Check(name="processes", ok=True, detail=f"all {len(pids)} are running"))
        answers = flower_answers(settings.flower_url or "")
        # Health knows only Flower's heartbeat. Whether it answers says more.
        checks = [check for check in checks if check.name != "flower"]
        checks.append(Check(name="flower", ok=answers, detail="answers" if answers else "does not answer"))

    ok = all(check.ok for check in checks)
    if as_json:
        processes = [{"name": name, "pid": pid} for name, pid in pids.items()]
        print_json({"ok": ok, "checks": checks, "processes": processes})
    else:
        print_table(
            ("check", "state", "detail"), [(c.name, "ok" if c.ok else "FAIL", c.detail) for c in checks]
        )
        if pids:
            say("")
            print_table(("process", "pid"), pids.items())
    if not ok:
        raise typer.Exit(1)


def _health_checks(settings: Settings) -> list[Check]:
    try:
        checks = list(House(settings=settings).health().checks)
    except MemhouseError as error:
        checks = [Check(name="api", ok=False, detail=str(error))]
    if settings.redis_url and [check.name for check in checks] == ["api"]:
        # The API is what reports on the rest. Without it, it still matters whether writes can be queued.
        checks.append(_redis_check(settings.redis_url))
    return checks


def _redis_check(redis_url: str) -> Check:
    # Imported here: a client that speaks only HTTP has no redis package.
    from memhouse.transport.redis import connect, outages

    try:
        with outages():
            connect(redis_url).ping()
    except MemhouseError as error:
        return Check(name="redis", ok=False, detail=str(error))
    return Check(name="redis", ok=True, detail="answers, so writes can be queued")


def decay(
    vertical: Annotated[Vertical | None, typer.Argument(help="Default: all.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count what would change.")] = False,
    as_json: Json = False,
) -> None:
    """Run decay now, for all users. Exit with 1 if a task fails."""
    reports = House().decay(vertical, dry_run=dry_run)
    if as_json:
        print_json(reports)
    else:
        print_table(("task", "state", "detail"), map(_decay_row, reports))
        if dry_run:
            say("Dry run: nothing is changed.")
    if any(report.failing or report.running for report in reports):
        raise typer.Exit(1)


def _decay_row(report: JobReport) -> tuple[str, str, str | None]:
    counts = ", ".join(f"{count} {name}" for name, count in report.counts.items())
    if report.running:
        return report.name, "still running", counts
    return (report.name, "FAIL", report.error) if report.failing else (report.name, "ok", counts)
