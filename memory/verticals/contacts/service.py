"""Contacts: identified by id. Details merge, and they never fade."""

import functools
import heapq
import json
from datetime import datetime
from typing import Any, cast

from memhouse.contract.common import Outcome, Status, Vertical
from memhouse.contract.contacts import (
    FindContacts,
    ForgetContact,
    GetContact,
    ListContacts,
    RestoreContact,
    SaveContact,
)
from memhouse.contract.requests import Write
from memory.base.service import NOT_FOUND, Dependencies, Service
from memory.core.details import OVERRULED
from memory.core.handlers import ReadHandlers, WriteHandlers
from memory.core.keys import UserKeys
from memory.core.repository import id_in
from memory.core.unit_of_work import REVISION, UnitOfWork
from memory.people.address_book import AMBIGUITY_MARGIN, AddressBook, ContactSummary
from memory.people.directory import HasPeople
from memory.verticals.contacts.record import SUMMARY, ContactRecord, name_prefix, uid_prefix
from memory.verticals.contacts.rules import details_of, edited, merged, same_name, same_person, share_a_detail

_CACHED_BOOKS = 32
# A switchboard number can be on thousands of contacts. Reading them all would make an import quadratic.
_MOST_LOOK_ALIKES = 20


class Contacts(Service[ContactRecord]):
    model = ContactRecord

    def __init__(self, dependencies: Dependencies) -> None:
        super().__init__(dependencies)
        self._book = functools.lru_cache(_CACHED_BOOKS)(self._read_book)

    def write_handlers(self) -> WriteHandlers:
        return {
            SaveContact: self.save,
            ForgetContact: self.forget_id,
            RestoreContact: self.restore,
        }

    def read_handlers(self) -> ReadHandlers:
        return {GetContact: self.get, FindContacts: self.find, ListContacts: self.list_page}

    def save(self, work: UnitOfWork, write: SaveContact) -> Outcome:
        new = ContactRecord(**work.new_fields(self.model.vertical, write), **details_of(write))
        if write.id is not None:
            old = work.one(self.repository, write.id)
            return self._update(work, old, new, *edited(old, new, write)) if old else NOT_FOUND
        for old in work.find(self.repository, uid_prefix(write.uid)) if write.uid else ():
            return self._update(work, old, new, *merged(old, new, renames=True))
        candidates = self._candidates(work, new)
        if old := same_person(new, candidates):
            return self._update(work, old, new, *merged(old, new))
        alike = [other.id for other in candidates if same_name(other, new) or share_a_detail(other, new)]
        if not alike:
            return self.file(work, new)
        reason = "Kept apart from others with the same name, email or phone. To edit one, save with its id."
        return self.file(work, new).model_copy(
            update={"look_alikes": alike[:_MOST_LOOK_ALIKES], "reason": reason}
        )

    def file(self, work: UnitOfWork, new: ContactRecord) -> Outcome:
        work.put(new)
        return Outcome(status=Status.CREATED, id=new.id)

    def concerns(self, write: Write, record: ContactRecord) -> bool:
        if not isinstance(write, SaveContact):
            return False
        if write.id:
            return write.id == record.id
        return same_person(record.but(**details_of(write)), [record]) is not None

    def weight_after(self, record: ContactRecord, days: float) -> float:
        return 1.0

    def is_spent(self, record: ContactRecord, now: datetime) -> bool:
        return False

    def get(self, read: GetContact) -> ContactRecord | None:
        return next(iter(self.repository.get(UserKeys.of(read.user), [read.id])), None)

    def find(self, read: FindContacts) -> list[dict[str, Any]]:
        keys = UserKeys.of(read.user)
        directory = cast(HasPeople, self.dependencies.services[Vertical.FACTS]).directory(keys)
        holders = directory.contacts_in_role(read.query, self.dependencies.catalogue.matcher())
        if holders is None:
            scores = directory.contacts.search(read.query)
        else:
            scores = dict.fromkeys((contact.id for contact in holders), 1.0)
        # One past the limit, to know whether the best has a rival.
        best = heapq.nlargest(read.limit + 1, scores, key=lambda contact: (scores[contact], contact))
        rivals = {contact for contact in best if scores[contact] >= scores[best[0]] - AMBIGUITY_MARGIN}
        return [
            {
                "contact": contact,
                "score": round(scores[contact.id], 3),
                "ambiguous": len(rivals) > 1 and contact.id in rivals,
            }
            for contact in self.repository.get(keys, best[: read.limit])
        ]

    def address_book(self, keys: UserKeys) -> AddressBook:
        return self._book(keys, self.redis.hget(keys.notes(self.model.vertical), REVISION))

    def _update(
        self,
        work: UnitOfWork,
        old: ContactRecord,
        statement: ContactRecord,
        changed: ContactRecord,
        overruled: bool,
    ) -> Outcome:
        if not (changed.name or changed.emails or changed.phones):
            return Outcome(
                status=Status.REJECTED, id=old.id, reason="A contact needs a name, an email or a phone."
            )
        work.put(changed.confirmed_by(statement))
        reason = OVERRULED if overruled else None
        if changed.but(uids=old.uids).says_the_same_as(old):
            return Outcome(
                status=Status.OUTDATED if overruled else Status.REINFORCED, id=old.id, reason=reason
            )
        return Outcome(status=Status.UPDATED, id=old.id, reason=reason)

    def _candidates(self, work: UnitOfWork, new: ContactRecord) -> list[ContactRecord]:
        work.watch_lookup(self.model.vertical)
        members = self.repository.members(work.keys, name_prefix(new.name)) if new.name else []
        for prefix in new.detail_prefixes():
            members += self.repository.members(work.keys, f"{prefix}nameless|")
            members += self.repository.members(work.keys, f"{prefix}named|", _MOST_LOOK_ALIKES)
        return work.get(self.repository, sorted({id_in(member) for member in members}))

    def _read_book(self, keys: UserKeys, revision: bytes | None) -> AddressBook:
        """`revision` is only the cache's key. A user with no contacts has none, and an empty book."""
        members = self.repository.members(keys, SUMMARY) if revision else []
        parts = (member.removeprefix(SUMMARY).rpartition("|") for member in members)
        return AddressBook(ContactSummary(record_id, *json.loads(fields)) for fields, _, record_id in parts)
