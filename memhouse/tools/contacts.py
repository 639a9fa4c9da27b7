"""Tools for contacts."""

from typing import Annotated, Literal

from pydantic import Field

from memhouse import reads, writes
from memhouse.contract import facts
from memhouse.contract.fields import Key, Label, Remark
from memhouse.results import Outcome, Status
from memhouse.tools.outcomes import reply_to
from memhouse.tools.tool import SOURCE, Identifiers, Joined, Listed, OptionalKey, Texts, Tool, ToolError
from memhouse.tools.wording import contact_line, fact_line, listing, quote
from memhouse.transport.connection import Connection

_MOST_SHOWN = 8
_SAVED = {
    Status.CREATED: "Saved as a new contact.",
    Status.UPDATED: "Updated the existing contact.",
    Status.REINFORCED: "Already known. Nothing changed.",
}
_LOOK_ALIKES = (
    "It was kept apart from others with the same name, email or phone. If it may be one of them, ask the "
    "user. If it is, call save_contact with that contact's id, and forget the new one."
)


class SaveContact(Tool):
    """Save a person's contact details. To edit a contact, pass its id from find_contact and only what
    changes. Lists are added to those stored. Removing needs the id."""

    tool_name = "save_contact"
    destructive = True
    name: Annotated[Key | None, Joined] = Field(default=None, description="The full name.")
    id: OptionalKey = Field(default=None, description="The contact to edit.")
    emails: Identifiers = Field(default=[], description="Emails to add.")
    phones: Identifiers = Field(default=[], description="Phones to add.")
    nicknames: Texts = Field(default=[], description='What the user calls them: "Mum", "the plumber".')
    addresses: Texts = Field(default=[], description="Postal addresses to add.")
    organisation: Annotated[Label | None, Joined] = Field(default=None, description="Where they work.")
    birthday: Annotated[Label | None, Joined] = Field(default=None, description="Their birthday.")
    notes: Annotated[Remark | None, Joined] = Field(
        default=None, description="Anything else. With an id, it replaces the notes."
    )
    remove_emails: Identifiers = Field(default=[], description="Emails to remove.")
    remove_phones: Identifiers = Field(default=[], description="Phones to remove.")
    remove_nicknames: Texts = Field(default=[], description="Nicknames to remove.")
    remove_addresses: Texts = Field(default=[], description="Addresses to remove.")
    clear: Annotated[list[Literal["organisation", "birthday", "notes"]], Listed] = Field(
        default=[], description="Details to remove."
    )

    def run(self, house: Connection) -> str:
        given = {name: value for name, value in self.model_dump(exclude={"clear"}).items() if value}
        if self.clear and not self.id:
            raise ToolError("Nothing was changed: removing a detail needs the contact's id.")
        # To the house, empty text clears a detail.
        given = dict.fromkeys(self.clear, "") | given
        return reply_to(
            house.write(writes.SaveContact, **given, source=SOURCE), lambda outcome: _explain(house, outcome)
        )


def _explain(house: Connection, outcome: Outcome) -> str:
    if outcome.status == Status.NOT_FOUND or outcome.id is None:
        raise ToolError("Nothing was saved: no contact has this id. Get the id from find_contact.")
    if outcome.status == Status.REJECTED:
        raise ToolError(f"Nothing was changed. {outcome.reason} To delete the contact, use forget.")
    shown = {outcome.id: "saved"} | dict.fromkeys(outcome.look_alikes[:_MOST_SHOWN], "look-alike")
    lines = [
        f"{role}: {contact_line(c)}"
        for id, role in shown.items()
        if (c := house.read(reads.GetContact, id=id))
    ]
    said = _SAVED.get(outcome.status, outcome.status) + (f" {_LOOK_ALIKES}" if outcome.look_alikes else "")
    return f"{said}\n{listing('In memory', lines)}"


class AboutPerson(Tool):
    """Get all that is known of one person or pet: their roles, facts and contact details."""

    tool_name = "about_person"
    read_only = True
    who: Key = Field(description='A name or a role: "Noor", "my dentist".')

    def run(self, house: Connection) -> str:
        people = house.read(facts.AboutPerson, who=self.who)
        if not people:
            return f"Nobody is known as {quote(self.who)}. Try recall, or ask the user."
        described = [listing(_heading(person), _details(person)) for person in people[:_MOST_SHOWN]]
        several = ["Several people fit. If it matters, ask the user which one they mean."] * (len(people) > 1)
        return "\n".join([*several, *described])


def _heading(person: facts.Person) -> str:
    roles = [*map(quote, person.roles), *(f"formerly {quote(role)}" for role in person.past_roles)]
    return ", ".join([quote(person.wording), *roles])


def _details(person: facts.Person) -> list[str]:
    role = "contact" if len(person.contacts) == 1 else "may be the contact"
    contacts = [f"{role}: {contact_line(contact)}" for contact in person.contacts]
    return contacts + [fact_line(fact) for fact in person.facts]


class FindContact(Tool):
    """Find a person's contact details by name, role, email or phone. It copes with misspellings."""

    tool_name = "find_contact"
    read_only = True
    query: Key = Field(description='A name or part of one, "my wife", an email or a phone.')

    def run(self, house: Connection) -> str:
        matches = house.read(reads.FindContacts, query=self.query, limit=_MOST_SHOWN)
        if not matches:
            return f"No contact matches {quote(self.query)}. Try recall, or ask the user for the details."
        if rivals := [match.contact for match in matches if match.ambiguous]:
            return (
                "Ambiguous: several contacts match equally well. Ask the user which one they mean.\n"
                + listing("Candidates", map(contact_line, rivals))
            )
        lines = (f"{contact_line(match.contact)} (match {match.score:.2f} of 1)" for match in matches)
        return listing("Contacts, best first", lines)
