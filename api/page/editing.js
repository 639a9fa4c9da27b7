// The dialogs that correct a fact, a place or a contact.

import { tell } from "./actions.js";
import * as api from "./api.js";
import { choice, field, openDialog } from "./dialog.js";
import { h, stored } from "./dom.js";
import { keyWords, valueText } from "./format.js";

export const SOURCE = "owner";
const CONTACT_LISTS = { emails: "Emails", phones: "Phones", nicknames: "Nicknames", addresses: "Addresses" };

const save = async (route, fields, success) =>
  tell(await api.write(route, { ...fields, source: SOURCE }), success);

/** A number stays a number and a yes stays a boolean, if what was typed is one. */
function typedLike(old, text) {
  if (typeof old === "number" && String(Number(text)) === text) return Number(text);
  if (typeof old === "boolean" && ["yes", "no"].includes(text.toLowerCase()))
    return text.toLowerCase() === "yes";
  return text;
}

export const correctFact = ({ key, value: old, rule }) =>
  openDialog({
    title: ["Correct ", stored(keyWords(key))],
    body: [
      field("Right value", "value", valueText(old), { required: true }),
      rule === "supersede"
        ? [
            choice("why", "wrong", "The old value was never true", true),
            choice("why", "changed", "It was true, and has changed"),
          ]
        : h("p", {}, "The old value is marked as never true."),
    ],
    confirm: "Save",
    submit(form) {
      const value = typedLike(old, form.value.trim());
      if (form.why === "changed") return save("facts/remember", { key, value }, "Updated.");
      return save("facts/correct", { key, value, old }, "Corrected.");
    },
  });

export function correctPlace(place) {
  const degrees = (limit) => ({ type: "number", step: "any", min: -limit, max: limit });
  const number = (text) => (text === "" ? null : Number(text));
  return openDialog({
    title: ["Correct ", stored(place.name)],
    body: [
      field("Address", "address", place.address),
      h(
        "div",
        { class: "pair" },
        field("Latitude", "lat", place.lat, degrees(90)),
        field("Longitude", "lon", place.lon, degrees(180)),
      ),
      field("Notes", "notes", place.notes, { rows: 2 }),
      h("p", {}, "A detail can be changed, but not emptied. To drop one, forget the place."),
    ],
    confirm: "Save",
    submit: (form) =>
      save(
        "places/save",
        { ...form, name: place.name, lat: number(form.lat), lon: number(form.lon) },
        "Saved.",
      ),
  });
}

export function correctContact(contact) {
  // An address may have lines of its own, and the form has one item to a line.
  const oneLine = (text) => text.trim().replace(/\s*[\r\n]\s*/g, ", ");
  const list = (name) =>
    field(`${CONTACT_LISTS[name]}, one to a line`, name, contact[name].map(oneLine).join("\n"), { rows: 2 });
  const pair = (...fields) => h("div", { class: "pair" }, fields);
  return openDialog({
    title: "Correct contact",
    body: [
      field("Name", "name", contact.name),
      pair(list("emails"), list("phones")),
      pair(list("nicknames"), list("addresses")),
      pair(
        field("Organisation", "organisation", contact.organisation),
        field("Birthday", "birthday", contact.birthday),
      ),
      field("Notes", "notes", contact.notes, { rows: 2 }),
    ],
    confirm: "Save",
    submit(form) {
      // Only what was changed here is sent, so that what an assistant saved meanwhile stays.
      const changes = { id: contact.id };
      for (const name of ["name", "organisation", "birthday", "notes"]) {
        if (form[name] !== (contact[name] ?? "")) changes[name] = form[name];
      }
      for (const name of Object.keys(CONTACT_LISTS)) {
        const typed = form[name].split("\n").map(oneLine).filter(Boolean);
        changes[name] = typed.filter((item) => !contact[name].map(oneLine).includes(item));
        changes[`remove_${name}`] = contact[name].filter((item) => !typed.includes(oneLine(item)));
      }
      return save("contacts/save", changes, "Saved.");
    },
  });
}
