"""Discoveries coexist, and a repeat reinforces. Pure functions."""

from memhouse.results import Status
from memory.base.conflict import Verdict
from memory.verticals.discoveries.record import DiscoveryRecord


def settle(new: DiscoveryRecord, known: DiscoveryRecord | None) -> Verdict[DiscoveryRecord]:
    return Verdict(Status.REINFORCED, known.confirmed_by(new)) if known else Verdict(Status.CREATED, new)
