"""Learning from conversation: extractors, which propose what a message teaches."""
