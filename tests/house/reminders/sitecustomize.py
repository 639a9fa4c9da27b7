"""A whole vertical that only the tests have. Python loads this file wherever it is on the path."""

from datetime import datetime
from typing import ClassVar

from memhouse.contract import registry
from memhouse.contract.common import Kind, Memory, Outcome, Page, Status, Vertical
from memhouse.contract.fields import Text
from memhouse.contract.requests import Paged, Restore, Statement, VerticalSpec
from memory import bootstrap
from memory.base.service import Service
from memory.core.record import Record

# The contract.

REMINDERS = Vertical.declare("reminders")


class Reminder(Memory):
    text: str


class AddReminder(Statement):
    task = "reminders.add"
    text: Text


class RestoreReminder(Restore):
    task = "reminders.restore"

    def restated(self):
        return AddReminder(user=self.user, text=self.record["text"])


class ListReminders(Paged[Page[Reminder]]):
    route = "reminders/list"


# The folder.


class ReminderRecord(Record, index=True):
    vertical: ClassVar[Vertical] = REMINDERS
    kind: ClassVar[Kind | None] = Kind.declare("reminder")
    text: Text

    def search_text(self):
        return self.text


class Reminders(Service[ReminderRecord]):
    model = ReminderRecord

    def write_handlers(self):
        return {AddReminder: self.add, RestoreReminder: self.restore}

    def read_handlers(self):
        return {ListReminders: self.list_page}

    def add(self, work, write):
        return self.file(work, ReminderRecord(**work.new_fields(REMINDERS, write), text=write.text))

    def file(self, work, new):
        work.put(new)
        return Outcome(status=Status.CREATED, id=new.id)

    def concerns(self, write, record):
        return isinstance(write, AddReminder) and write.text == record.text

    def weight_after(self, record, days):
        return 1.0

    def is_spent(self, record, now: datetime):
        return (now - record.confirmed_at).days > 30


# The two lines.

registry.register(VerticalSpec(REMINDERS, "reminder", RestoreReminder))
bootstrap.SERVICES.append(Reminders)
