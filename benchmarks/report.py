"""The results as a table and a chart."""

import os
import platform
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.sax.saxutils import escape

from benchmarks.subject import MEM0, MEMHOUSE, PLAIN, REDIS_STORE, SAME_MODEL

_NAMES = (MEMHOUSE, PLAIN, REDIS_STORE, SAME_MODEL, MEM0)
_PANEL_WIDTH, _PANEL_HEIGHT, _LONGEST_BAR = 400, 145, 170


@dataclass(frozen=True)
class Target:
    """`reached` must be at least `least`, or at most `most`."""

    text: str
    reached: float
    least: float = 0
    most: float = float("inf")

    def __str__(self) -> str:
        verdict = "met" if self.least <= self.reached <= self.most else "**missed**"
        return f"{self.text}: {verdict} ({_figure(self.reached)})"


@dataclass(frozen=True)
class Row:
    measure: str
    values: Mapping[str, float]
    targets: Sequence[Target] = ()
    # The title of its panel, if it belongs in the chart.
    panel: str | None = None


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 1000 else f"{value:.3g}"


def table(rows: Sequence[Row]) -> str:
    names = [name for name in _NAMES if any(name in row.values for row in rows)]
    lines = [["Measure", *names, "Target"], ["---", *["--:"] * len(names), "---"]]
    for row in rows:
        values = [_figure(row.values[name]) if name in row.values else "" for name in names]
        lines.append([row.measure, *values, "; ".join(map(str, row.targets))])
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def chart(rows: Sequence[Row]) -> str:
    panels = [row for row in rows if row.panel]
    width, height = 2 * _PANEL_WIDTH, _PANEL_HEIGHT * ((len(panels) + 1) // 2) + 10
    shapes = [f'<rect width="{width}" height="{height}" fill="#fff"/>']
    for number, row in enumerate(panels):
        left, top = 16 + _PANEL_WIDTH * (number % 2), 26 + _PANEL_HEIGHT * (number // 2)
        shapes.append(f'<text x="{left}" y="{top}" font-weight="bold">{escape(row.panel or "")}</text>')
        for line, name in enumerate(name for name in _NAMES if name in row.values):
            value = row.values[name]
            y, length = top + 12 + 25 * line, max(1, round(_LONGEST_BAR * value / max(row.values.values())))
            colour = "#0f766e" if name == MEMHOUSE else "#b6bec9"
            shapes += [
                f'<text x="{left}" y="{y + 14}">{name}</text>',
                f'<rect x="{left + 148}" y="{y}" width="{length}" height="19" fill="{colour}"/>',
                f'<text x="{left + 154 + length}" y="{y + 14}">{_figure(value)}</text>',
            ]
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        'font-family="sans-serif" font-size="13" fill="#1f2937">'
    )
    return "\n".join([opening, *shapes, "</svg>\n"])


def machine() -> str:
    described = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", described.read_text()) if described.exists() else None
    processor = named[1] if named else platform.machine()
    return f"{os.cpu_count()} cores ({processor}), {platform.system()}, Python {platform.python_version()}"
