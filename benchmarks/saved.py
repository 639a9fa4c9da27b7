"""Each part's latest figures, in benchmarks/results, and their place in docs/benchmarks.md."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from benchmarks import report
from benchmarks.part import Part
from benchmarks.report import Row

_RESULTS = Path(__file__).with_name("results")
_DOCS = Path(__file__).parents[1] / "docs"
_START, _END = "<!-- figures -->\n", "<!-- /figures -->"
# By whether a part is timed, and whether it has peers.
_TITLES = {
    (False, True): "Recall beside the peers",
    (False, False): "Prompts, learning and long texts",
    (True, True): "Speed and size",
    (True, False): "Prompts' speed, scale and load",
}


class Saved(BaseModel):
    # A target with no upper bound holds infinity.
    model_config = ConfigDict(ser_json_inf_nan="strings")

    machine: str
    rows: list[Row]


def _load(part: Part) -> Saved | None:
    path = _RESULTS / f"{part.name}.json"
    return Saved.model_validate_json(path.read_bytes()) if path.exists() else None


def keep(part: Part, rows: Sequence[Row]) -> None:
    """A peer that was not run keeps its figure, unless that is a time."""
    if not part.timed and (before := _load(part)):
        known = {row.measure: row.values for row in before.rows}
        rows = [replace(row, values={**known.get(row.measure, {}), **row.values}) for row in rows]
    text = Saved(machine=report.machine(), rows=rows).model_dump_json(indent=1, exclude_defaults=True)
    _RESULTS.mkdir(exist_ok=True)
    (_RESULTS / f"{part.name}.json").write_text(text + "\n", encoding="utf-8")


def publish(parts: Iterable[Part]) -> None:
    """Rewrite the page's tables and its chart. Times from different machines get separate tables."""
    tables: dict[str, list[Row]] = {}
    for part in parts:
        if not part.tuned_on and (figures := _load(part)):
            title = f"### {_TITLES[part.timed, part.compares]}"
            title += f"\n\nMeasured on {figures.machine}." if part.timed else ""
            tables.setdefault(title, []).extend(figures.rows)
    text = "\n".join(f"{title}\n\n{report.table(rows)}\n" for title, rows in tables.items())
    page = _DOCS / "benchmarks.md"
    before, _, rest = page.read_text(encoding="utf-8").partition(_START)
    page.write_text(f"{before}{_START}{text}{_END}{rest.partition(_END)[2]}", encoding="utf-8")
    chart = report.chart([row for rows in tables.values() for row in rows])
    (_DOCS / "benchmarks.svg").write_text(chart, encoding="utf-8")
