"""Conversations: the user's messages, what they taught, and undoing what a conversation wrote."""
