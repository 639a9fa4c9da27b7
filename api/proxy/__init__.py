"""An OpenAI-compatible proxy that adds a user's memory to each chat, and learns from it."""
