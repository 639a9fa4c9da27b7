"""Running the house: health, decay and who is in it."""

from datetime import datetime

from pydantic import Field

from memhouse.contract.common import Result, Vertical
from memhouse.contract.requests import Read, Sender


class JobReport(Result):
    """The last run of a periodic task. `error` is the last error ever; `failing` says it still stands."""

    name: str
    runs: int = 0
    running: bool = False
    failing: bool = False
    started_at: datetime | None = None
    succeeded_at: datetime | None = None
    failed_at: datetime | None = None
    error: str | None = None
    counts: dict[str, int] = Field(default_factory=dict)


class Check(Result):
    name: str
    ok: bool
    detail: str
    figures: dict[str, float] = Field(default_factory=dict)
    job: JobReport | None = None


class Health(Result):
    ok: bool
    checks: list[Check]

    def __str__(self) -> str:
        return "\n".join(f"{'ok  ' if c.ok else 'FAIL'} {c.name}: {c.detail}" for c in self.checks)


class Overview(Result):
    """What the owner's page needs to start."""

    users: list[str]
    flower_url: str | None
    # What the token that asked may do.
    operator: bool = True
    read_only: bool = False


class RunDecay(Read[list[JobReport]]):
    """Run decay now, for one vertical or all, and wait up to `wait` seconds for it to end."""

    route = "decay"
    sender = Sender.OPERATOR
    changes = True
    repeatable = False
    vertical: Vertical | None = None
    dry_run: bool = False
    wait: float = Field(default=60, ge=0, le=3600)


class GetOverview(Read[Overview]):
    route = "overview"
