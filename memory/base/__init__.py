"""What all verticals share: bookkeeping, storage, transactions, conflict rules and fading."""
