"""Tools for contacts and people."""

from functools import partial

from memhouse.contract import tools
from memhouse.contract.common import Outcome, Status
from memhouse.contract.contacts import FindContacts, GetContact, SaveContact
from memhouse.contract.facts import AboutPerson, Person
from memory.tools.replies import contact_line, fact_line, listing, quote
from memory.tools.session import Session, ToolError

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


def save(house: Session, call: tools.SaveContact) -> str:
    if call.clear and not call.id:
        raise ToolError("Nothing was changed: removing a detail needs the contact's id.")
    given = {name: value for name, value in call.model_dump(exclude={"clear"}).items() if value}
    # To the house, empty text clears a detail.
    return house.write(SaveContact, partial(_saved, house), **dict.fromkeys(call.clear, "") | given)


def _saved(house: Session, outcome: Outcome) -> str:
    if outcome.status == Status.NOT_FOUND or outcome.id is None:
        raise ToolError("Nothing was saved: no contact has this id. Get the id from find_contact.")
    if outcome.status == Status.REJECTED:
        raise ToolError(f"Nothing was changed. {outcome.reason} To delete the contact, use forget.")
    shown = {outcome.id: "saved"} | dict.fromkeys(outcome.look_alikes[:_MOST_SHOWN], "look-alike")
    lines = [
        f"{role}: {contact_line(c)}" for id, role in shown.items() if (c := house.read(GetContact, id=id))
    ]
    said = _SAVED.get(outcome.status, outcome.status) + (f" {_LOOK_ALIKES}" if outcome.look_alikes else "")
    return f"{said}\n{listing('In memory', lines)}"


def find(house: Session, call: tools.FindContact) -> str:
    matches = house.read(FindContacts, query=call.query, limit=_MOST_SHOWN)
    if not matches:
        return f"No contact matches {quote(call.query)}. Try recall, or ask the user for the details."
    if rivals := [contact_line(match.contact) for match in matches if match.ambiguous]:
        said = "Ambiguous: several contacts match equally well. Ask the user which one they mean."
        return f"{said}\n{listing('Candidates', rivals)}"
    lines = (f"{contact_line(match.contact)} (match {match.score:.2f} of 1)" for match in matches)
    return listing("Contacts, best first", lines)


def about(house: Session, call: tools.AboutPerson) -> str:
    people = house.read(AboutPerson, who=call.who)
    if not people:
        return f"Nobody is known as {quote(call.who)}. Try recall, or ask the user."
    several = ["Several people fit. If it matters, ask the user which one they mean."] * (len(people) > 1)
    return "\n".join([*several, *(_described(house, person) for person in people[:_MOST_SHOWN])])


def _described(house: Session, person: Person) -> str:
    roles = [*map(quote, person.roles), *(f"formerly {quote(role)}" for role in person.past_roles)]
    label = "contact" if len(person.contacts) == 1 else "may be the contact"
    contacts = [f"{label}: {contact_line(contact)}" for contact in person.contacts]
    facts = map(fact_line, house.local(person.facts))
    return listing(", ".join([quote(person.wording), *roles]), [*contacts, *facts])
