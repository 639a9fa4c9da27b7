"""The token tagger that marks what a message says. `training/tagger` trains it."""
