"""Tools for contacts."""

from pydantic import Field

from memhouse import reads, writes
from memhouse.contract.fields import Key, Label, Remark
from memhouse.results import Outcome, Status
from memhouse.tools.outcomes import reply_to
from memhouse.tools.tool import SOURCE, OptionalKey, Texts, Tool, ToolError
from memhouse.tools.wording import contact_line, listing, quote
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
    """Save a person's contact details. To change someone already saved, get their id from find_contact and
    pass it with only what changes. Emails, phones, nicknames and addresses are added to those stored."""

    tool_name = "save_contact"
    destructive = True
    name: OptionalKey = Field(default=None, description="The full name. With an id, it renames the contact.")
    id: OptionalKey = Field(default=None, description="The contact to edit. Omit it for someone new.")
    emails: Texts = Field(default=[], description="Email addresses to add.")
    phones: Texts = Field(default=[], description="Phone numbers to add.")
    nicknames: Texts = Field(default=[], description='What else the user calls them: "Mum", "the plumber".')
    addresses: Texts = Field(default=[], description="Postal addresses to add.")
    organisation: Label | None = Field(default=None, description="Where they work.")
    birthday: Label | None = Field(default=None, description="Their birthday.")
    notes: Remark | None = Field(
        default=None, description="Anything else. With an id, it replaces the notes."
    )
    remove_emails: Texts = Field(default=[], description="Email addresses to remove. Needs the id.")
    remove_phones: Texts = Field(default=[], description="Phone numbers to remove. Needs the id.")
    remove_addresses: Texts = Field(default=[], description="Postal addresses to remove. Needs the id.")

    def run(self, house: Connection) -> str:
        # Empty text would clear a detail, and from a model it nearly always means "not given".
        given = {name: value for name, value in self.model_dump().items() if value}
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


class FindContact(Tool):
    """Find a person's contact details by name, nickname, email or phone. It copes with misspellings."""

    tool_name = "find_contact"
    read_only = True
    query: Key = Field(description="A name or part of one, a nickname, an email or a phone.")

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
