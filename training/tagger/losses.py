"""The tagger's heads as they are trained, and how wrong they are on each window of a batch."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from memory.learning.tagger import layout
from memory.learning.tagger.network import Network
from training.tagger.targets import SKIPPED, Target

_NEVER = -1e4
# The base model's states are small, and heads that read them as they are take long to become sure.
_GAIN = 3.0


class Heads(torch.nn.Module):
    """A key starts as its name's vector, so it can be chosen though it has no example."""

    def __init__(self, names: Tensor) -> None:
        super().__init__()
        self.centre = names.mean(0)
        self.names = functional.normalize(names - self.centre, dim=1)
        self.columns = torch.nn.Linear(names.shape[1], layout.KEY.start)
        self.turn = torch.nn.Parameter(torch.eye(names.shape[1]))
        self.own = torch.nn.Parameter(torch.zeros_like(names))
        self.bias = torch.nn.Parameter(torch.zeros(len(names)))

    def forward(self, states: Tensor) -> Tensor:
        scores: Tensor = self.columns(_GAIN * (states - self.centre))
        return scores

    def keys(self, spans: Tensor) -> Tensor:
        spans = _GAIN * (spans - self.centre)
        return spans @ self.turn.T @ self.names.T + spans @ self.own.T + self.bias

    @torch.no_grad()
    def unfold(self, network: Network) -> None:
        """The reverse of `folded`."""
        self.turn.zero_()
        for layer, weight, bias in (
            (network.heads, self.columns.weight, self.columns.bias),
            (network.keys, self.own, self.bias),
        ):
            weight.copy_(layer.weight / _GAIN)
            bias.copy_(layer.bias + layer.weight @ self.centre)

    def folded(self) -> dict[str, Tensor]:
        """As the two plain layers of `Network`."""
        columns, keys = _GAIN * self.columns.weight, _GAIN * (self.names @ self.turn + self.own)
        return {
            "heads.weight": columns,
            "heads.bias": self.columns.bias - columns @ self.centre,
            "keys.weight": keys.half(),
            "keys.bias": self.bias - keys @ self.centre,
        }


def losses(network: Network, heads: Heads, batch: Sequence[Target]) -> tuple[Tensor, Tensor]:
    """For each window, the loss on all but its keys, and that on its keys."""
    ids = _padded([each.window.ids for each in batch])
    states = network.states(ids, (ids > 0).long(), _padded([each.window.types for each in batch]))
    with torch.autocast("cpu", enabled=False):
        states = states.float()
        scores = heads(states)
        places = _padded([each.window.places[each.window.first :] for each in batch])
        words = scores[torch.arange(len(batch))[:, None], places]
        tags = _padded([each.tags for each in batch], SKIPPED)
        loss = functional.cross_entropy(words[..., layout.TAG].transpose(1, 2), tags, reduction="none").sum(1)
        framed = _yes_or_no(words[..., layout.FRAMED], _padded([each.framed for each in batch], SKIPPED))
        # A short line of a play must count as much as a long pasted text, or nearly.
        loss = loss + framed.sum(1) / (places > 0).sum(1).sqrt()
        whole = scores[:, 0, [layout.FRAME_GOES_ON, layout.PRIVATE, layout.FOREIGN]]
        loss = loss + 2 * _yes_or_no(whole, torch.tensor([each.whole for each in batch])).sum(1)
        rows = torch.tensor([row for row, each in enumerate(batch) for _ in each.spans], dtype=torch.long)
        if not len(rows):
            return loss, torch.zeros_like(loss)
        on_spans, on_keys = _span_losses(batch, rows, states[rows], scores[rows], heads)
        return loss.index_add(0, rows, on_spans), torch.zeros_like(loss).index_add(0, rows, on_keys)


def _span_losses(
    batch: Sequence[Target], rows: Tensor, states: Tensor, scores: Tensor, heads: Heads
) -> tuple[Tensor, Tensor]:
    """`rows` gives each span's window. `states` and `scores` hold that window's, once for each span."""
    spans = [span for each in batch for span in each.spans]
    shares = _chosen([span.places for span in spans], states.shape[1]).float()
    shares = (shares / shares.sum(1, keepdim=True))[:, None]
    mean = (shares @ scores)[:, 0]

    def pointed(query: slice, answer: slice) -> Tensor:
        return (scores[..., answer] @ mean[:, query, None])[..., 0]

    operations = torch.tensor([span.operation for span in spans])
    loss = functional.cross_entropy(mean[:, layout.OPERATION], operations, reduction="none")
    loss = loss + 0.25 * _yes_or_no(mean[:, layout.CHANGES], torch.tensor([span.changes for span in spans]))

    is_word = _chosen([each.window.places for each in batch], states.shape[1])[rows]
    owners = pointed(layout.OWNER_QUERY, layout.OWNER_ANSWER).masked_fill(~is_word, _NEVER)
    owners = torch.cat([mean[:, layout.NO_OWNER], owners], dim=1)
    loss = loss + _any_of(owners, _chosen([span.owners for span in spans], owners.shape[1]))

    first = _padded([[each.window.places[name.first] for name in each.names] for each in batch])[rows]
    last = _padded([[each.window.places[name.last] for name in each.names] for each in batch])[rows]
    is_known = _padded([[int(name.is_known) for name in each.names] for each in batch])[rows]
    named = pointed(layout.NAME_QUERY, layout.NAME_FIRST).gather(1, first)
    named = named + pointed(layout.NAME_QUERY, layout.NAME_LAST).gather(1, last)
    named = (named + is_known * mean[:, layout.KNOWN_NAME, None]).masked_fill(first == 0, _NEVER)
    listed = heads.keys((shares @ states)[:, 0])
    right = _chosen([[] if span.key == SKIPPED else [span.key] for span in spans], listed.shape[1])
    spelled = _chosen([span.names for span in spans], named.shape[1])
    # Where the message spells the key, it is at times taken off the list, as an operator's concept always is.
    hidden = right & (spelled.any(1) & (torch.rand(len(spans)) < 0.4))[:, None]
    choices = torch.cat([listed.masked_fill(hidden, _NEVER), named], dim=1)
    return loss, _any_of(choices, torch.cat([right & ~hidden, spelled], dim=1))


def _padded(rows: Sequence[Sequence[int]], filler: int = 0) -> Tensor:
    width = max(1, *map(len, rows))
    return torch.tensor([[*row, *[filler] * (width - len(row))] for row in rows])


def _chosen(columns: Sequence[Sequence[int]], width: int) -> Tensor:
    chosen = torch.zeros(len(columns), width + 1, dtype=torch.bool)
    return chosen.scatter(1, _padded(columns, width), True)[:, :width]


def _any_of(scores: Tensor, right: Tensor) -> Tensor:
    """The loss where any of several choices is right. It is zero for a row with none."""
    right = right | ~right.any(1, keepdim=True)
    return scores.logsumexp(1) - scores.masked_fill(~right, _NEVER).logsumexp(1)


def _yes_or_no(scores: Tensor, answers: Tensor) -> Tensor:
    loss = functional.binary_cross_entropy_with_logits(scores, answers.clamp(min=0).float(), reduction="none")
    return loss * (answers != SKIPPED)
