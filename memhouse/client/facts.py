"""`house.facts`."""

import builtins
from collections.abc import Iterator, Sequence
from datetime import date

from memhouse.client.section import Labels, Section
from memhouse.client.threads import AsyncSection, async_call, async_items, async_write
from memhouse.contract.common import Rule
from memhouse.contract.facts import (
    AboutPerson,
    AcceptFact,
    CorrectFact,
    EndFact,
    Fact,
    FactHistory,
    FactTimeline,
    ForgetFact,
    GetFact,
    ListFacts,
    ListPeople,
    Person,
    RejectedFacts,
    RememberFact,
    RetractFact,
)
from memhouse.contract.fields import Scalar
from memhouse.transport.receipt import Receipt

FactValue = Scalar | date
# A time with a zone or a plain date, as such or as text.
When = date | str | None


class Facts(Section):
    def remember(
        self,
        key: str,
        value: FactValue | Sequence[FactValue],
        at: When = None,
        source: str | None = None,
        *,
        rule: Rule | str | None = None,
        metadata: Labels = None,
        until: When = None,
        keep_both: bool = False,
        replaces: str | None = None,
    ) -> Receipt:
        """Store a fact under its concept's rule. `rule` is for a new key that matches no concept.

        With `until` it is true for a while, and the earlier value is live again afterwards.
        With `keep_both` it joins the key's values, and replaces none.
        `replaces` is the id of a live fact, which goes to history even if its key holds a list.
        """
        return self._connection.write(
            RememberFact,
            key=key,
            value=value,
            at=at,
            source=source,
            metadata=metadata,
            rule=rule,
            until=until,
            keep_both=keep_both,
            replaces=replaces,
        )

    def end(
        self,
        key: str,
        value: FactValue | None = None,
        at: When = None,
        *,
        said_at: When = None,
        id: str | None = None,
    ) -> Receipt:
        """Record that a value was true and is not now. With no value, all of the key's values end.

        For an end that was told earlier, give `said_at`: a value that was confirmed after that stays.
        """
        return self._connection.write(EndFact, key=key, value=value, at=at, said_at=said_at, id=id)

    def retract(self, key: str, value: FactValue, *, id: str | None = None) -> Receipt:
        """Record that a value was never true. What it replaced is live again."""
        return self._connection.write(RetractFact, key=key, value=value, id=id)

    def accept(self, id: str) -> Receipt:
        """Make a rejected write live, in place of what it contradicted."""
        return self._connection.write(AcceptFact, id=id)

    def correct(
        self,
        key: str,
        value: FactValue,
        old: FactValue | None = None,
        *,
        at: When = None,
        source: str | None = None,
        metadata: Labels = None,
        id: str | None = None,
    ) -> Receipt:
        """Replace a value that was never true. Where a key holds several values, `old` or `id` says which."""
        return self._connection.write(
            CorrectFact, key=key, value=value, old=old, at=at, source=source, metadata=metadata, id=id
        )

    def forget(self, key: str, value: FactValue | None = None) -> Receipt:
        """Delete a key with all its history, or one of its values with that value's own."""
        return self._connection.write(ForgetFact, key=key, value=value)

    def get(self, key: str, as_of: When = None) -> builtins.list[Fact]:
        """The key's live values, or those that it had at `as_of`."""
        return self._connection.read(GetFact, key=key, as_of=as_of)

    def history(self, key: str, value: FactValue | None = None) -> builtins.list[Fact]:
        """The values that the key no longer has, oldest first. With `value`, only that value's own past."""
        return self._connection.read(FactHistory, key=key, value=value)

    def timeline(self, *, contains: str | None = None, order: str = "oldest") -> Iterator[Fact]:
        """All facts that are or once were true: live, temporary, suspended, ended and replaced ones."""
        return self._connection.every(FactTimeline, contains=contains, order=order)

    def people(self, *, contains: str | None = None) -> builtins.list[Person]:
        """The people and pets that the facts know of, each with their roles, facts and contacts."""
        return self._connection.read(ListPeople, contains=contains)

    def about(self, who: str) -> builtins.list[Person]:
        """Everyone that a name or a role such as "my wife" can mean, with all that is known of them."""
        return self._connection.read(AboutPerson, who=who)

    def rejected(self) -> Iterator[Fact]:
        """The writes that wait for review. `accept` or `retract` settles one."""
        return self._connection.every(RejectedFacts)

    def list(
        self, *, where: Labels = None, contains: str | None = None, order: str = "oldest"
    ) -> Iterator[Fact]:
        return self._connection.every(ListFacts, where=where, contains=contains, order=order)


class AsyncFacts(AsyncSection):
    remember = async_write(Facts.remember)
    end = async_write(Facts.end)
    retract = async_write(Facts.retract)
    accept = async_write(Facts.accept)
    correct = async_write(Facts.correct)
    forget = async_write(Facts.forget)
    get = async_call(Facts.get)
    history = async_call(Facts.history)
    timeline = async_items(Facts.timeline)
    people = async_call(Facts.people)
    about = async_call(Facts.about)
    rejected = async_items(Facts.rejected)
    list = async_items(Facts.list)
