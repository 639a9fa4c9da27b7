// A place: how it is shown, added, mended and renamed.

import * as api from "../api.js";
import { confirmAddition } from "../confirm.js";
import { stored } from "../dom.js";
import { field, pair, wholeOrPart } from "../fields.js";
import { historyOf } from "../history.js";
import { SOURCE } from "../outcomes.js";
import { details } from "../row.js";

const degrees = (limit) => ({ type: "number", step: "any", min: -limit, max: limit });
const number = (text) => (text === "" ? null : Number(text));
const position = ({ lat, lon }) => (lat === null ? null : `${lat}, ${lon}`);
const detailsOf = (place) => ({ address: place.address, position: position(place), notes: place.notes });
const detailText = (place) => Object.values(detailsOf(place)).filter(Boolean).join(" · ");

const detailFields = (place) => [
  field("Address", "address", place.address),
  pair(field("Latitude", "lat", place.lat, degrees(90)), field("Longitude", "lon", place.lon, degrees(180))),
  field("Notes", "notes", place.notes, { rows: 2 }),
];

const typed = (form) => ({
  address: form.address.trim() || null,
  lat: number(form.lat),
  lon: number(form.lon),
  notes: form.notes.trim() || null,
});

const saving = (fields, done) => ({ task: "places.save", fields: { ...fields, source: SOURCE }, done });

/**
 * What the form left as it was shown is taken from the place as it is now, so that a newer detail is not
 * undone.
 */
function edited(shown, now, form) {
  const given = Object.entries(typed(form)).map(([name, value]) => [
    name,
    value === shown[name] ? now[name] : value,
  ]);
  const place = Object.fromEntries(given);
  const clear = Object.keys(detailsOf(now)).filter((name) => detailsOf(now)[name] && !detailsOf(place)[name]);
  return { name: now.name, ...place, clear };
}

const editing = (choices, task, done, correct) => (place) => ({
  body: wholeOrPart(choices, detailFields(place)),
  start: "on request",
  write: (form, now) =>
    form.extent === "whole"
      ? { task, fields: { id: now.id }, done }
      : saving({ ...edited(place, now, form), correct }, correct ? "Corrected." : "Updated."),
  anew: (form) => form.extent === "part" && saving({ name: place.name, ...typed(form) }),
});

const rename = (place) => ({
  body: field("New name", "new_name", place.name, { required: true }),
  start: "on request",
  write: (form, { name }) => ({ task: "places.rename", fields: { name, ...form }, done: "Renamed." }),
});

async function history(place) {
  const past = await api.read("places/history", { name: place.name });
  return historyOf([place, ...past.reverse()], detailText);
}

export const place = {
  text: (place) => [place.name, detailText(place)].filter(Boolean).join(": "),
  show: (place) => ({
    label: "place",
    title: stored(place.name),
    body: details({ Address: place.address, Position: position(place), Notes: place.notes }),
  }),
  panel: { label: "History", load: history },
  canBePinned: true,
  rename,
  wrong: editing(
    { whole: "None of it is true", part: "Some details are wrong" },
    "places.retract",
    "Retracted.",
    true,
  ),
  changed: editing(
    { whole: "It no longer applies", part: "It has new details" },
    "places.end",
    "Ended.",
    false,
  ),
  forget: ({ id, name, state }) => (state === "live" ? ["places.forget", { name }] : ["forget", { id }]),
};

export const addPlace = () =>
  confirmAddition("Add a place", [field("Name", "name", "", { required: true }), detailFields({})], (form) =>
    saving({ name: form.name, ...typed(form) }),
  );
