"""Blocks and candidates as callers get them."""

from collections.abc import Iterable

from memhouse.contract.prompt import Context, PromptLine, Shown
from memory.prompt.budget import Block, written
from memory.prompt.candidate import Candidate
from memory.prompt.snapshot import Snapshot

_LONGEST_SHOWN = 600


def shown(memory: Candidate, snapshot: Snapshot) -> Shown:
    return Shown(
        id=memory.id,
        vertical=memory.record.vertical,
        kind=memory.kind,
        version=memory.version,
        text=memory.text[:_LONGEST_SHOWN] + "..." * (len(memory.text) > _LONGEST_SHOWN),
        past=memory.id in snapshot.past_ids,
        **memory.record.origin(),
    )


def context_of(block: Block, memories: Iterable[Candidate], snapshot: Snapshot) -> Context:
    """`memories` include all that the block's lines were made from."""
    by_id = {each.id: each for each in memories}
    lines = [
        PromptLine(
            heading=heading,
            text=text.removeprefix("\n"),
            shortened=line.is_part or text != written(line),
            memories=[shown(by_id[id], snapshot) for id in line.ids],
        )
        for heading, section in block.sections.items()
        for line, text in section.items()
    ]
    return Context(text=block.text, ids=block.ids, lines=lines)
