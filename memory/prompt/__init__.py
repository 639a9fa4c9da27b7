"""What reaches the prompt: the profile, and the context of a message."""
