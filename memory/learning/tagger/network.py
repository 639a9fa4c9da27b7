"""The tagger in torch, for training and compiling. Workers never import this module."""

import torch
from tokenizers import Tokenizer
from transformers import AutoModel, AutoTokenizer

from memory.learning.tagger import layout


class Network(torch.nn.Module):
    def __init__(self, keys: int) -> None:
        super().__init__()
        # Eager attention is the faster in bfloat16, and exports to a graph that ONNX Runtime can fuse.
        # Dropout would take a third of a training step on a CPU, so the data is varied instead.
        self.encoder = AutoModel.from_pretrained(
            layout.BASE_MODEL,
            attn_implementation="eager",
            add_pooling_layer=False,
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
        )
        self.heads = torch.nn.Linear(self.encoder.config.hidden_size, layout.KEY.start)
        self.keys = torch.nn.Linear(self.encoder.config.hidden_size, keys)

    def states(self, ids: torch.Tensor, mask: torch.Tensor, types: torch.Tensor) -> torch.Tensor:
        states: torch.Tensor = self.encoder(input_ids=ids, attention_mask=mask, token_type_ids=types)[0]
        return states

    def forward(
        self, ids: torch.Tensor, mask: torch.Tensor, types: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        states = self.states(ids, mask, types)
        return torch.cat([self.heads(states), self.keys(states)], dim=-1), states


def base_tokenizer() -> Tokenizer:
    tokenizer: Tokenizer = AutoTokenizer.from_pretrained(layout.BASE_MODEL).backend_tokenizer
    return tokenizer
