// Places, contacts, discoveries and system state.

import { changeButton, correctButton, forgetButton, pinButton, riskyButton } from "../actions.js";
import * as api from "../api.js";
import { fading } from "../curve.js";
import { empty, h, heading, stored } from "../dom.js";
import { relative } from "../format.js";
import { addContact, correctContact } from "../forms/contacts.js";
import { addDiscovery, setSystem } from "../forms/notes.js";
import { addPlace, correctPlace, renamePlace } from "../forms/places.js";
import { listing } from "../listing.js";
import { asSeen, change } from "../outcomes.js";
import { periods } from "../periods.js";
import { details, origin, pinTag, provenance, row, strength } from "../row.js";
import { command } from "../wording.js";

const importHint = (file) => ["Tell your assistant about one, or try ", command(`import ${file}`), "."];

export const places = async (position) => [
  heading("Places", "Saved by name. They do not fade."),
  await listing(position, {
    route: "places/list",
    row: (place) => placeRow(place, position.open),
    none: empty("No places yet", importHint("places.gpx")),
    add: ["Add a place", addPlace],
  }),
];

export const contacts = async (position) => [
  heading("Contacts", "People, and how to reach them. They do not fade."),
  await listing(position, {
    route: "contacts/list",
    row: contactRow,
    none: empty("No contacts yet", importHint("contacts.vcf")),
    add: ["Add a contact", addContact],
  }),
];

export const discoveries = async (position) => [
  heading(
    "Discoveries",
    "Notes from conversations. One that stops coming up fades and is deleted, unless you pin it.",
  ),
  await listing(position, {
    route: "discoveries/list",
    row: (discovery) => discoveryRow(discovery, position.open),
    none: empty("No discoveries yet", "Your assistant notes events, plans and decisions here."),
    add: ["Add a discovery", addDiscovery],
  }),
];

export const system = async (position) => [
  heading(
    "System state",
    "What your assistant’s program keeps for itself. It is never searched, or offered to a model.",
  ),
  await listing(position, {
    route: "system/list",
    fields: { every_agent: true },
    row: systemRow,
    none: empty("No system state", "A program sets it with ", h("code", {}, "house.system.set"), "."),
    add: ["Add a key", setSystem],
  }),
];

const positionText = ({ lat, lon }) => lat !== null && `${lat}, ${lon}`;

async function placeHistory(place) {
  const past = await api.read("places/history", { name: place.name });
  const text = (each) => [each.address, positionText(each), each.notes].filter(Boolean).join(" · ");
  return [h("section", {}, h("h2", {}, "History"), periods([place, ...past.reverse()], text))];
}

const placeRow = (place, open) =>
  row({
    title: stored(place.name),
    tags: [pinTag(place)],
    body: [
      details({ Address: place.address, Position: positionText(place), Notes: place.notes }),
      origin(place),
    ],
    meta: provenance(place),
    panel: { id: place.id, label: "History", open, load: () => placeHistory(place) },
    actions: [
      pinButton(place),
      correctButton(place, correctPlace),
      changeButton("Rename", `rename-${place.id}`, () => renamePlace(place)),
      riskyButton("Forget", `forget-${place.id}`, {
        title: "Forget this?",
        body: [
          h("blockquote", {}, stored(place.name)),
          h("p", {}, "It is deleted with its history. This cannot be undone."),
        ],
        submit: () => change("places/forget", { name: place.name, ...asSeen(place) }, "Forgotten."),
      }),
    ],
  });

export function contactRow(contact) {
  const name = contact.name || contact.emails[0] || contact.phones[0];
  return row({
    title: stored(name),
    tags: [pinTag(contact)],
    body: [
      details({
        "Known as": contact.nicknames,
        Organisation: contact.organisation,
        Email: contact.emails,
        Phone: contact.phones,
        Address: contact.addresses,
        Birthday: contact.birthday,
        Notes: contact.notes,
      }),
      origin(contact),
    ],
    meta: provenance(contact),
    actions: [pinButton(contact), correctButton(contact, correctContact), forgetButton(contact, name)],
  });
}

const discoveryRow = (discovery, open) =>
  row({
    title: h("span", { class: "prose" }, stored(discovery.text)),
    tags: [pinTag(discovery)],
    body: origin(discovery),
    meta: [
      strength(discovery),
      ...provenance(discovery),
      discovery.thread && ["in ", stored(discovery.thread)],
    ],
    panel: { id: discovery.id, label: "Fading", open, load: async () => [await fading(discovery)] },
    actions: [pinButton(discovery), forgetButton(discovery, discovery.text)],
  });

const systemRow = (entry) =>
  row({
    title: stored(entry.key),
    body: h("pre", {}, stored(JSON.stringify(entry.value, null, 2))),
    meta: [
      `set ${relative(entry.confirmed_at)}`,
      entry.agent && ["by the agent ", stored(entry.agent)],
      entry.expires_at && `expires ${relative(entry.expires_at)}`,
    ],
    actions: [forgetButton(entry, entry.key)],
  });
