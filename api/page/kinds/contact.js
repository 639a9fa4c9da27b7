// A contact: how it is shown, added and mended.
// It has no history, so a wrong detail and a changed one are saved alike.

import { confirmAddition } from "../confirm.js";
import { stored } from "../dom.js";
import { field, pair, wholeOrPart } from "../fields.js";
import { SOURCE } from "../outcomes.js";
import { details } from "../row.js";

const LISTS = { emails: "Emails", phones: "Phones", nicknames: "Nicknames", addresses: "Addresses" };
const NOBODY = { emails: [], phones: [], nicknames: [], addresses: [] };

const nameOf = (contact) => contact.name || contact.emails[0] || contact.phones[0];

// An address may have lines of its own, and the form has one item to a line.
const oneLine = (text) => text.trim().replace(/\s*[\r\n]\s*/g, ", ");

function detailFields(contact) {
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

/** Only what the form changed is sent, so that a detail which has come in since is kept. */
function saving(contact, form, done, id) {
  const fields = { id, source: SOURCE };
  for (const name of ["name", "organisation", "birthday", "notes"]) {
    if (form[name] !== (contact[name] ?? "")) fields[name] = form[name];
  }
  for (const name of Object.keys(LISTS)) {
    const held = new Map(contact[name].map((item) => [oneLine(item), item]));
    const typed = form[name].split("\n").map(oneLine).filter(Boolean);
    if (typed.join("\n") === [...held.keys()].join("\n")) continue;
    // Taking all out and putting all in keeps the order that was typed.
    fields[name] = typed.map((item) => held.get(item) ?? item);
    fields[`remove_${name}`] = contact[name];
  }
  return { task: "contacts.save", fields, done };
}

const editing = (choices, done) => (contact) => ({
  body: wholeOrPart(choices, detailFields(contact)),
  start: "on request",
  write: (form, { id }) =>
    form.extent === "whole"
      ? { task: "forget", fields: { id }, done: "Forgotten." }
      : saving(contact, form, done, id),
  anew: (form) => form.extent === "part" && saving(NOBODY, form),
});

export const contact = {
  text: (contact) => [...new Set([nameOf(contact), ...contact.emails, ...contact.phones])].join(" · "),
  show: (contact) => ({
    label: "contact",
    title: stored(nameOf(contact)),
    body: details({
      "Known as": contact.nicknames,
      Organisation: contact.organisation,
      Email: contact.emails,
      Phone: contact.phones,
      Address: contact.addresses,
      Birthday: contact.birthday,
      Notes: contact.notes,
    }),
  }),
  canBePinned: true,
  wrong: editing({ whole: "None of it is true", part: "Some details are wrong" }, "Corrected."),
  changed: editing({ whole: "They are no longer a contact", part: "They have new details" }, "Updated."),
};

export const addContact = () =>
  confirmAddition("Add a contact", detailFields(NOBODY), (form) => saving(NOBODY, form));
