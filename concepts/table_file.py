"""Reading and editing one table file: YAML text to checked entries, and back."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import yaml

from concepts.values import ValueType
from memhouse.contract.common import Rule
from memhouse.errors import InvalidInput
from memhouse.limits import KEY_LENGTH

LANGUAGES = ("en", "es", "de", "fr", "pt", "it")
ANY_LANGUAGE = "aliases"
# Not `rule`, so that a new concept whose name is taken cannot change the shipped one by accident.
CHANGE_RULE = "change_rule"
PROFILE = "profile"
EXAMPLES = "examples"
_ALIAS_FIELDS = (ANY_LANGUAGE, *LANGUAGES)
_CHOICES = {
    "rule": [rule.value for rule in Rule],
    CHANGE_RULE: [rule.value for rule in Rule],
    "type": [value_type.value for value_type in ValueType],
    "fades": ["true", "false"],
    PROFILE: ["true", "false"],
}
_FIELDS = (*_CHOICES, *_ALIAS_FIELDS, EXAMPLES)
# A sentence with each of its values in square brackets.
_EXAMPLE = re.compile(r"[^\[\]]*(?:\[\s*[^\[\]\s][^\[\]]*\][^\[\]]*)+")
_MOST_EXAMPLES, _LONGEST_EXAMPLE = 50, 500
# Both base loaders leave every scalar as text, so that the alias "no" does not become False.
FAST_LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class TableError(InvalidInput):
    """A table file cannot be used. The message names the file and the entry.

    `plain` says the same to someone who gave a command, and has seen no file.
    """

    def __init__(self, message: str, plain: str = "") -> None:
        super().__init__(message)
        self.plain = plain or message


@dataclass(frozen=True)
class TableRow:
    """What one file says about one concept. `aliases` is keyed by the field that listed them."""

    file: str
    line: int
    key: str
    settings: Mapping[str, str]
    aliases: Mapping[str, tuple[str, ...]]
    examples: tuple[str, ...] = ()

    def error(self, problem: str, plain: str = "") -> TableError:
        plain = plain or f"{self.key!r}: {problem.replace('`', '')}"
        return TableError(f"{self.file}, line {self.line}, entry {self.key!r}: {problem}", plain)


def read_entries(file: str, text: str, *, shipped: bool = False) -> list[TableRow]:
    root = _compose(file, text, shipped)
    entries: dict[str, TableRow] = {}
    for name, body in root.value if root else []:
        entry = _entry(file, name, body)
        if entry.key in entries:
            raise entry.error("it appears twice in this file")
        entries[entry.key] = entry
    return list(entries.values())


def with_fields(text: str, key: str, settings: Mapping[str, str], lists: Mapping[str, Sequence[str]]) -> str:
    """Add to the entry `key`, or append it."""

    def edit(body: dict[str, Any]) -> dict[str, Any]:
        joined = {field: list(dict.fromkeys([*body.get(field, []), *more])) for field, more in lists.items()}
        return {**body, **settings, **{field: items for field, items in joined.items() if items}}

    return _edited(text, key, edit)


def without_aliases(text: str, is_removed: Callable[[str], bool]) -> str:
    def edit(body: dict[str, Any]) -> dict[str, Any]:
        left = {f: [name for name in body[f] if not is_removed(name)] for f in _ALIAS_FIELDS if f in body}
        return {field: value for field, value in (body | left).items() if value}

    for entry in read_entries("the table file", text):
        if any(is_removed(name) for names in entry.aliases.values() for name in names):
            text = _edited(text, entry.key, edit)
    return text


def _edited(text: str, key: str, edit: Callable[[dict[str, Any]], dict[str, Any]]) -> str:
    """Other entries and their comments stay as written."""
    file = "the table file"
    bodies = {entry.key: _body(entry) for entry in read_entries(file, text)}
    bodies[key] = edit(bodies.get(key, {}))
    edited = _spliced(text, key, _dump({key: bodies[key]}))
    try:
        if {entry.key: _body(entry) for entry in read_entries(file, edited)} == bodies:
            return edited
    except TableError:
        pass  # Flow style, anchors or document markers cannot be spliced. Bad fields fail again below.
    read_entries(file, _dump(bodies))
    return _dump(bodies)


def _spliced(text: str, key: str, block: str) -> str:
    root = _compose("the table file", text, shipped=False)
    for name, body in root.value if root else []:
        if name.value == key:
            end = max(node.end_mark.index for node in _leaves(body))
            return text[: name.start_mark.index] + block.rstrip("\n") + text[end:]
    return f"{text.rstrip()}\n\n{block}" if text.strip() else block


def _leaves(node: yaml.Node) -> Iterator[yaml.Node]:
    """A block's own end mark lies past the comments that follow it, so its leaves mark the end."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        for child in node.value:
            yield from _leaves(child[1] if isinstance(child, tuple) else child)
    else:
        yield node


def _body(entry: TableRow) -> dict[str, Any]:
    lists = {**entry.aliases, EXAMPLES: entry.examples}
    return {**entry.settings, **{field: list(items) for field, items in lists.items() if items}}


def _dump(bodies: Mapping[str, Any]) -> str:
    return yaml.safe_dump(bodies, allow_unicode=True, sort_keys=False)


def _compose(file: str, text: str, shipped: bool) -> yaml.MappingNode | None:
    try:
        # Deep nesting crashes the C parser outright, so it reads only the shipped files.
        root = yaml.compose(text, FAST_LOADER if shipped else yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise TableError(f"{file}, line {line}: not valid YAML: {error.problem}") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise TableError(f"{file}: not valid YAML") from error
    if root is not None and not isinstance(root, yaml.MappingNode):
        raise TableError(f"{file}: expected a mapping from concept keys to their fields")
    return root


def _entry(file: str, name: yaml.Node, body: yaml.Node) -> TableRow:
    row = TableRow(file, name.start_mark.line + 1, name.value, {}, {})
    if not _is_name(name):
        raise TableError(
            f"{file}, line {row.line}: a concept's key must be 1 to {KEY_LENGTH} characters of text"
        )
    if not isinstance(body, yaml.MappingNode):
        raise row.error("expected fields such as `rule` and `aliases`")
    nodes: dict[str, yaml.Node] = {}
    for field_node, node in body.value:
        field = field_node.value if _is_name(field_node) else ""
        if problem := f"`{field}` is given twice" if field in nodes else _problem(field, node):
            raise replace(row, line=field_node.start_mark.line + 1).error(problem)
        nodes[field] = node
    settings = {field: node.value for field, node in nodes.items() if field in _CHOICES}
    lists = {
        field: tuple(x.value for x in node.value) for field, node in nodes.items() if field not in _CHOICES
    }
    return replace(row, settings=settings, examples=lists.pop(EXAMPLES, ()), aliases=lists)


def _problem(field: str, node: yaml.Node) -> str | None:
    is_list = isinstance(node, yaml.SequenceNode)
    if field not in _FIELDS:
        return f"unknown field {field!r}; choose from {', '.join(_FIELDS)}"
    if field in _CHOICES and node.value not in _CHOICES[field]:
        given = f" {node.value!r}" if _is_name(node) else ""
        return f"unknown {field}{given}; choose from {', '.join(_CHOICES[field])}"
    if field in _ALIAS_FIELDS and not (is_list and all(map(_is_name, node.value))):
        return f"`{field}` must be a list of names, each of 1 to {KEY_LENGTH} characters"
    if field == EXAMPLES and not (
        is_list and len(node.value) <= _MOST_EXAMPLES and all(map(_is_example, node.value))
    ):
        return (
            f"`{field}` must be a list of up to {_MOST_EXAMPLES} sentences, each of at most "
            f'{_LONGEST_EXAMPLE} characters and with its value in square brackets: "on the [Pro] plan"'
        )
    return None


def _is_example(node: yaml.Node) -> bool:
    is_short_text = isinstance(node, yaml.ScalarNode) and len(node.value) <= _LONGEST_EXAMPLE
    return is_short_text and _EXAMPLE.fullmatch(node.value) is not None


def _is_name(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and 0 < len(node.value.strip()) <= KEY_LENGTH
