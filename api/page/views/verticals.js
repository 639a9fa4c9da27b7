// Places, contacts, discoveries and system state.

import { actionButton, forgetButton, pinButton } from "../actions.js";
import { fading } from "../curve.js";
import { empty, h, heading, stored } from "../dom.js";
import { correctContact, correctPlace } from "../editing.js";
import { relative } from "../format.js";
import { paged } from "../paging.js";
import { details, pinTag, provenance, row, strength } from "../row.js";

const importHint = (file) => [
  "Tell your assistant about one, or try ",
  h("code", {}, `memhouse import ${file}`),
  ".",
];

export const places = async ({ trail }) => [
  heading("Places", "Saved by name. They do not fade."),
  await paged("places/list", trail, placeRow, empty("No places yet", importHint("places.gpx"))),
];

export const contacts = async ({ trail }) => [
  heading("Contacts", "People, and how to reach them. They do not fade."),
  await paged("contacts/list", trail, contactRow, empty("No contacts yet", importHint("contacts.vcf"))),
];

export async function discoveries({ trail, open }) {
  const none = empty("No discoveries yet", "Your assistant notes events, plans and decisions here.");
  return [
    heading(
      "Discoveries",
      "Notes from conversations. One that stops coming up fades and is deleted, unless you pin it.",
    ),
    await paged("discoveries/list", trail, (discovery) => discoveryRow(discovery, open), none),
  ];
}

export const system = async ({ trail }) => [
  heading(
    "System state",
    "What your assistant’s program keeps for itself. It is never searched, or offered to a model.",
  ),
  await paged(
    "system/list",
    trail,
    systemRow,
    empty("No system state", "A program sets it with ", h("code", {}, "house.system.set"), "."),
  ),
];

const placeRow = (place) =>
  row({
    title: stored(place.name),
    tags: [pinTag(place)],
    body: details({
      Address: place.address,
      Position: place.lat !== null && `${place.lat}, ${place.lon}`,
      Notes: place.notes,
    }),
    meta: provenance(place),
    actions: [
      pinButton(place),
      actionButton("Correct", `correct-${place.id}`, () => correctPlace(place)),
      forgetButton(place, place.name),
    ],
  });

function contactRow(contact) {
  const name = contact.name || contact.emails[0] || contact.phones[0];
  return row({
    title: stored(name),
    tags: [pinTag(contact)],
    body: details({
      "Known as": contact.nicknames,
      Organisation: contact.organisation,
      Email: contact.emails,
      Phone: contact.phones,
      Address: contact.addresses,
      Birthday: contact.birthday,
      Notes: contact.notes,
    }),
    meta: provenance(contact),
    actions: [
      pinButton(contact),
      actionButton("Correct", `correct-${contact.id}`, () => correctContact(contact)),
      forgetButton(contact, name),
    ],
  });
}

const discoveryRow = (discovery, open) =>
  row({
    title: h("span", { class: "prose" }, stored(discovery.text)),
    tags: [pinTag(discovery)],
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
      entry.expires_at && `expires ${relative(entry.expires_at)}`,
    ],
    actions: [forgetButton(entry, entry.key)],
  });
