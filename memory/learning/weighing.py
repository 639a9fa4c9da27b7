"""Turns claims into writes, in the light of what is known: what ends, what repeats and what is new."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from concepts.language.doses import without_dose
from concepts.language.roles import role_named
from concepts.language.until import is_start, last_day
from concepts.values import ValueType
from memhouse.contract.common import Rule
from memory.learning.claims import USER, Claim, Owner
from memory.learning.kin import are_kin, ending_with, is_listed
from memory.learning.known import Known, KnownFact, stems_of
from memory.learning.proposals import Doubt, Extraction, Proposal, Task, Utterance
from memory.learning.tagger.layout import Operation

_LONGEST_VALUE = 240
_LEAST_PHONE_DIGITS = 6
_CONTEXT = 2000
_OPPOSITES = {"likes": "dislikes", "dislikes": "likes"}

_TOO_LONG = f"The value has over {_LONGEST_VALUE} characters."
_NO_END = "It holds for a while, and the words do not say until when."
_NO_MEDICINE = "It is a dose, and the words do not say of which medicine."
_WHICH = "It could mean several stored values."
_SECOND_VALUE = "The message gives two values, and the key holds one."
_NO_DETAIL = "It is not a phone number or an email address."


class Weighing:
    """Adds its proposals and doubts to `found`."""

    def __init__(self, said: Utterance, known: Known, found: Extraction) -> None:
        self._said, self._known, self._found = said, known, found
        self._gone: set[KnownFact] = set()

    def weigh(self, claims: Sequence[Claim]) -> None:
        """Endings come first, so that "I joined Initech after I quit my job" keeps the new employer."""
        claims = self._with_periods(self._with_doses(_without_slips(claims)))
        stated = [x for x in claims if x.operation in (Operation.STATES, Operation.CORRECTS)]
        for claim in claims:
            if claim.operation in (Operation.ENDS, Operation.ENDS_KEY):
                self._remove("facts.end", self._ended(claim, stated), claim)
            elif claim.operation in (Operation.DENIES, Operation.DENIES_KEY):
                self._remove("facts.retract", self._ended(claim, stated), claim)
        seen: dict[str, list[str]] = {}
        # Names first, so that the facts about a person find them known.
        for claim in sorted(stated, key=lambda each: each.attribute != "name"):
            earlier = seen.setdefault(claim.owner.key(claim.attribute), [])
            if len(claim.value) > _LONGEST_VALUE:
                self._doubt(claim, _TOO_LONG)
            elif claim.value.casefold() not in earlier:
                self._state(claim, is_further=bool(earlier))
                earlier.append(claim.value.casefold())

    # Parts that belong to another claim.

    def _with_doses(self, claims: Sequence[Claim]) -> list[Claim]:
        done = [claim for claim in claims if not _is_dose(claim)]
        for dose in filter(_is_dose, claims):
            if dose.operation not in (Operation.STATES, Operation.CORRECTS):
                continue  # The new dose ends the old one.
            given = [
                x
                for x in done
                if x.attribute in ("medication", "supplement") and x.operation == Operation.STATES
            ]
            if medicine := _nearest(given, dose):
                value = f"{without_dose(medicine.value)} {dose.value}"
                done[done.index(medicine)] = replace(medicine, value=value, operation=dose.operation)
                continue
            taken = [fact for fact in self._known.about(dose.owner) if fact.attribute == "medication"]
            if len(meant := self._spoken_of(taken)) == 1:
                value = f"{without_dose(meant[0].value)} {dose.value}"
                done.append(replace(dose, attribute="medication", value=value))
            else:
                self._doubt(dose, _NO_MEDICINE)
        return done

    def _with_periods(self, claims: Sequence[Claim]) -> list[Claim]:
        done = [claim for claim in claims if claim.operation != Operation.UNTIL]
        for period in (claim for claim in claims if claim.operation == Operation.UNTIL):
            if is_start(self._said.text[: period.start], period.value):
                continue
            until = last_day(period.value, self._said.at.date())
            passing = [
                x for x in done if x.operation == Operation.STATES and x.attribute != "name" and not x.until
            ]
            if claim := _nearest(passing, period):
                done.remove(claim)
                if until:
                    done.append(replace(claim, until=until))
                else:
                    self._doubt(claim, _NO_END)
            elif until and len(meant := self._just_said(self._known.about(USER))) == 1:
                # It answers "for how long?".
                fields = {"key": meant[0].key, "value": meant[0].value, "until": until.isoformat()}
                self._propose("facts.remember", fields, period)
        return sorted(done, key=lambda claim: claim.start)

    # Endings and denials.

    def _ended(self, claim: Claim, stated: Sequence[Claim]) -> list[KnownFact]:
        role = role_named(claim.attribute.replace("_", " ").removesuffix(" name"))
        is_name = bool(role) or (claim.attribute == "name" and claim.owner != USER)
        facts = self._known.namings if is_name else self._known.about(claim.owner)
        if claim.operation in (Operation.ENDS, Operation.DENIES):
            stems = stems_of(claim.value)
            named = [fact for fact in facts if fact.has_value(stems)]
            found = [fact for fact in named if is_name or _fits(claim, fact)]
            found = found or [fact for fact in named if fact.stems == stems]
        elif claim.operation == Operation.DENIES_KEY:
            just_said = self._just_said(self._known.facts)
            found = [fact for fact in just_said if _fits(claim, fact)] or just_said
            found = self._only(claim, found)
        elif is_name:
            found = self._only(claim, self._known.namings_of(role.term if role else claim.owner.role))
        else:
            own = [fact for fact in facts if fact.attribute in ending_with(claim.attribute)]
            own = own or [fact for fact in facts if are_kin(fact.attribute, claim.attribute)]
            is_one_each = len({fact.attribute for fact in own}) == len(own)
            found = own if is_one_each and len(ending_with(claim.attribute)) > 1 else self._only(claim, own)
        again = {stems_of(each.value) for each in stated if each.owner == claim.owner}
        return [fact for fact in found if fact.stems not in again]

    def _only(self, claim: Claim, facts: Sequence[KnownFact]) -> list[KnownFact]:
        """The one fact that words such as "I stopped taking it" can mean."""
        if len(meant := self._spoken_of(facts)) > 1:
            self._doubt(claim, _WHICH)
        return meant if len(meant) == 1 else []

    def _spoken_of(self, facts: Sequence[KnownFact]) -> list[KnownFact]:
        """Those that this message names, or else the exchange before it. If neither names any, all."""
        before = self._said.before
        for text in (self._said.text, before.user, before.assistant):
            stems = stems_of(text[-_CONTEXT:])
            if named := [fact for fact in facts if fact.is_said_in(stems)]:
                return named
        return list(facts)

    def _just_said(self, facts: Iterable[KnownFact]) -> list[KnownFact]:
        stems = stems_of(self._said.before.user[-_CONTEXT:])
        return [fact for fact in facts if fact.is_said_in(stems)]

    def _remove(self, task: Task, facts: Iterable[KnownFact], claim: Claim) -> None:
        for fact in facts:
            if fact not in self._gone:
                self._gone.add(fact)
                self._propose(task, {"key": fact.key, "value": fact.value}, claim)

    # Statements.

    def _state(self, claim: Claim, is_further: bool) -> None:
        if claim.owner != USER and claim.attribute.endswith(("phone", "email")):
            self._save_contact(claim)
        elif claim.owner.thing and claim.attribute == "address":
            self._propose("places.save", {"name": claim.owner.thing, "address": claim.value}, claim)
        elif claim.operation == Operation.CORRECTS and (slip := self._slip(claim)):
            self._propose("facts.correct", {"key": slip.key, "value": claim.value, "old": slip.value}, claim)
        else:
            self._remember(claim, is_further)

    def _slip(self, claim: Claim) -> KnownFact | None:
        """The stored value that a correction replaces: the one just said, or else the key's only one."""
        facts = [fact for fact in self._known.facts if fact not in self._gone]
        fitting = [fact for fact in self._just_said(facts) if _fits(claim, fact)]
        if claim.attribute == "medication" and len(fitting) > 1:
            fitting = [fact for fact in fitting if fact.is_said_in(stems_of(claim.value))]
        own = [x for x in self._known.about(claim.owner) if x.attribute == claim.attribute and x in facts]
        meant = [fact for fact in fitting if fact in own] or fitting or ([] if self._coexists(claim) else own)
        return meant[0] if len(meant) == 1 else None

    def _remember(self, claim: Claim, is_further: bool) -> None:
        fields: dict[str, Any] = {"key": claim.owner.key(claim.attribute), "value": self._as_known(claim)}
        if claim.until:
            fields["until"] = claim.until.isoformat()
        if is_listed("adding", claim.attribute):
            fields["keep_both"] = True
        elif (
            is_further and not self._coexists(claim) and not (claim.attribute == "name" and claim.owner.role)
        ):
            concept = self._said.table.concepts.get(claim.attribute)
            # Two cars or two jobs, but not two ages or two home towns.
            if is_listed("proper", claim.attribute) or (concept and concept.value_type != ValueType.TEXT):
                self._doubt(claim, _SECOND_VALUE)
                return
            fields["keep_both"] = True
        if opposite := _OPPOSITES.get(claim.attribute):
            stems = stems_of(claim.value)
            facts = (fact for fact in self._known.about(claim.owner) if are_kin(fact.attribute, opposite))
            self._remove("facts.end", [fact for fact in facts if fact.stems == stems], claim)
        self._propose("facts.remember", fields, claim)

    def _as_known(self, claim: Claim) -> str:
        """ "My sertraline" confirms "sertraline 50 mg", and is no second medicine."""
        if is_listed("shortened", claim.attribute) and not claim.until:
            stems = stems_of(claim.value)
            for fact in self._known.about(claim.owner):
                if fact.attribute == claim.attribute and stems < fact.stems and fact not in self._gone:
                    return fact.value
        return claim.value

    def _save_contact(self, claim: Claim) -> None:
        is_email = "@" in claim.value
        if is_email or sum(map(str.isdigit, claim.value)) >= _LEAST_PHONE_DIGITS:
            fields = {"name": self._name_of(claim.owner), "emails" if is_email else "phones": [claim.value]}
            self._propose("contacts.save", fields, claim)
        else:
            self._doubt(claim, _NO_DETAIL)

    def _name_of(self, owner: Owner) -> str:
        holders = self._known.holders(self._known.namings_of(owner.role)) if owner.role else []
        name = holders[0].name if len(holders) == 1 else None
        return owner.name or (name.text if name else (owner.role or owner.thing).capitalize())

    def _coexists(self, claim: Claim) -> bool:
        concept = self._said.table.concepts.get(claim.attribute)
        return concept is not None and concept.rule == Rule.COEXIST

    def _propose(self, task: Task, fields: dict[str, Any], claim: Claim) -> None:
        changes = claim.changes or claim.operation != Operation.STATES or claim.until is not None
        self._found.proposals.append(Proposal(task, fields, claim.quote, claim.confidence, changes))

    def _doubt(self, claim: Claim, reason: str) -> None:
        self._found.doubts.append(Doubt(claim.attribute, claim.start, claim.end, reason, claim.confidence))


def _without_slips(claims: Sequence[Claim]) -> list[Claim]:
    """A value that the same message takes back is never stored."""
    done: list[Claim] = []
    for claim in claims:
        is_denial = claim.operation in (Operation.DENIES, Operation.DENIES_KEY)
        stated = [each for each in done if is_denial and each.operation == Operation.STATES]
        if claim.operation == Operation.DENIES:
            stated = [each for each in stated if stems_of(each.value) == stems_of(claim.value)]
        if slips := [each for each in stated if are_kin(each.attribute, claim.attribute)] or stated:
            done.remove(slips[-1])
        else:
            done.append(claim)
    return done


def _is_dose(claim: Claim) -> bool:
    return claim.attribute in ("dose", "medication_dosage") and claim.operation != Operation.UNTIL


def _fits(claim: Claim, fact: KnownFact) -> bool:
    return fact.attribute in claim.alternatives or are_kin(claim.attribute, fact.attribute)


def _nearest(claims: Sequence[Claim], to: Claim) -> Claim | None:
    return min(claims, key=lambda each: max(each.start - to.end, to.start - each.end), default=None)
