// The dialogs that add and correct a contact.

import { field, openDialog, pair } from "../dialog.js";
import { asSeen, state } from "../outcomes.js";

const LISTS = { emails: "Emails", phones: "Phones", nicknames: "Nicknames", addresses: "Addresses" };
const NOBODY = { emails: [], phones: [], nicknames: [], addresses: [] };

// An address may have lines of its own, and the form has one item to a line.
const oneLine = (text) => text.trim().replace(/\s*[\r\n]\s*/g, ", ");

function fields(contact) {
  const list = (name) =>
    field(`${LISTS[name]}, one to a line`, name, contact[name].map(oneLine).join("\n"), { rows: 2 });
  return [
    field("Name", "name", contact.name),
    pair(list("emails"), list("phones")),
    pair(list("nicknames"), list("addresses")),
    pair(
      field("Organisation", "organisation", contact.organisation),
      field("Birthday", "birthday", contact.birthday),
    ),
    field("Notes", "notes", contact.notes, { rows: 2 }),
  ];
}

function changes(contact, form) {
  const changed = {};
  for (const name of ["name", "organisation", "birthday", "notes"]) {
    if (form[name] !== (contact[name] ?? "")) changed[name] = form[name];
  }
  for (const name of Object.keys(LISTS)) {
    const typed = form[name].split("\n").map(oneLine).filter(Boolean);
    changed[name] = typed.filter((item) => !contact[name].map(oneLine).includes(item));
    changed[`remove_${name}`] = contact[name].filter((item) => !typed.includes(oneLine(item)));
  }
  return changed;
}

export const addContact = () =>
  openDialog({
    title: "Add a contact",
    body: fields(NOBODY),
    confirm: "Add",
    submit: (form) =>
      state("contacts/save", changes(NOBODY, form), {
        created: "Added.",
        otherwise: "That person was there already, and now has these details too.",
      }),
  });

export const correctContact = (contact) =>
  openDialog({
    title: "Correct contact",
    body: fields(contact),
    confirm: "Save",
    submit: (form) =>
      state("contacts/save", { id: contact.id, ...changes(contact, form), ...asSeen(contact) }, "Saved."),
  });
