"""What the verticals share: the service base, the conflict rules and fading."""
