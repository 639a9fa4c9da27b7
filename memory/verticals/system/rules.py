"""What setting a key does to its value. Pure functions."""

from datetime import datetime

from memhouse.contract.common import Status
from memory.base.conflict import Verdict
from memory.verticals.system.record import SystemRecord


def has_expired(record: SystemRecord, now: datetime) -> bool:
    return record.expires_at is not None and record.expires_at <= now


def settle(new: SystemRecord, old: SystemRecord | None, now: datetime) -> Verdict[SystemRecord]:
    if old is None or has_expired(old, now):
        return Verdict(Status.CREATED, new)
    # Only a replayed or restored write can be older than what is stored.
    if new.confirmed_at < old.confirmed_at:
        return Verdict(Status.OUTDATED, old, reason="The key was set again later.")
    same = (old.value_json, old.expires_at) == (new.value_json, new.expires_at)
    return Verdict(Status.UNCHANGED if same else Status.UPDATED, new.but(created_at=old.created_at))
