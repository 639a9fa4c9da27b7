"""A conversation is a tree where a message can be edited, or a reply asked for again."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from memhouse.errors import InvalidInput
from memhouse.transfer.items import Record


def shown_branch(nodes: object, last: object, parent: str) -> list[dict[str, Any]]:
    """The nodes from the root down to `last`, or to the newest. `parent` names the field that links them."""
    if not isinstance(nodes, dict) or not all(isinstance(node, dict) for node in nodes.values()):
        raise InvalidInput("the messages must be an object of objects")
    id = last if isinstance(last, str) and last in nodes else next(reversed(nodes), None)
    branch: dict[str, Any] = {}
    while isinstance(id, str) and id in nodes and id not in branch:
        branch[id] = nodes[id]
        id = nodes[id].get(parent)
    return list(reversed(branch.values()))


def each_flattened(
    records: Iterable[Record], flatten: Callable[[dict[str, Any]], dict[str, Any]]
) -> Iterator[Record]:
    """A conversation that is damaged gives way to its error, and the rest are read."""
    for position, record in records:
        try:
            yield position, flatten(record) if isinstance(record, dict) else record
        except InvalidInput as error:
            yield position, error
