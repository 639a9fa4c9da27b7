"""A model's tool calls, run on the server. `memhouse.contract.tools` declares them."""
