"""Reads and runs the examples in the last release's docs. The files in its folder are never edited."""

import ast
import asyncio
import contextlib
import inspect
import io
import re
from collections.abc import Iterator
from pathlib import Path

RELEASE = Path(__file__).with_name("523b6aa")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (RELEASE / f"{page}.md").read_text(), re.M | re.S)


def rows(page):
    """The cells of each row that starts with code, in the page's tables."""
    lines = (RELEASE / f"{page}.md").read_text().splitlines()
    found = [line.strip("|").split("|") for line in lines if line.startswith("| `")]
    assert found
    return found


def code_in(cell):
    return re.findall(r"`([^`]+)`", cell)


def shows(text, *promised):
    """Whether the text holds each promise, in order. In a promise, `…` stands for any text."""
    parts = (re.escape(part) for each in promised for part in each.split("…"))
    return bool(re.search(".*".join(parts), text, re.S))


class Interpreter:
    """Runs a page's Python as a reader would, and checks what its comments promise.

    The comment on a `print` is part of what it prints. In any other, `.name` is an attribute of the result.
    """

    def __init__(self, **names):
        self.names = names
        # By the source of each expression.
        self.results = {}
        self.printed = ""

    def run(self, *code):
        for each in code:
            lines = each.splitlines()
            for statement in ast.parse(each).body:
                self._run(statement, lines[statement.end_lineno - 1].partition("  # ")[2])
        return self.results

    def _run(self, statement, comment):
        source = ast.unparse(statement)
        mode = "eval" if isinstance(statement, ast.Expr) else "exec"
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            result = eval(compile(source, source, mode, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), self.names)
            result = asyncio.run(result) if inspect.iscoroutine(result) else result
        self.results[source] = result = list(result) if isinstance(result, Iterator) else result
        self.printed += printed.getvalue()
        if "print(" in source:
            assert shows(printed.getvalue(), comment), (source, printed.getvalue())
        elif attributes := re.findall(r"(?:^| )\.(\w+)", comment):
            assert result, source
            item = result[0] if isinstance(result, list) else result
            assert [name for name in attributes if not hasattr(item, name)] == [], source
