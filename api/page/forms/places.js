// The dialogs that add, correct and rename a place.

import { choice, field, openDialog, pair } from "../dialog.js";
import { stored } from "../dom.js";
import { asSeen, change, state } from "../outcomes.js";

const SAVED = {
  created: "Added.",
  superseded: "Saved. What it replaced is in its history.",
  otherwise: "Saved.",
};
const degrees = (limit) => ({ type: "number", step: "any", min: -limit, max: limit });
const number = (text) => (text === "" ? null : Number(text));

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

export const addPlace = () =>
  openDialog({
    title: "Add a place",
    body: [field("Name", "name", "", { required: true }), detailFields({})],
    confirm: "Add",
    submit: (form) => state("places/save", { name: form.name, ...typed(form) }, SAVED),
  });

export const correctPlace = (place) =>
  openDialog({
    title: ["Correct ", stored(place.name)],
    body: [
      detailFields(place),
      choice("why", "wrong", "The old details were never true", true),
      choice("why", "changed", "They were true, and have changed"),
    ],
    confirm: "Save",
    submit(form) {
      const given = typed(form);
      const held = { address: "address", position: "lat", notes: "notes" };
      const clear = Object.keys(held).filter(
        (name) => place[held[name]] !== null && given[held[name]] === null,
      );
      const correct = form.why === "wrong";
      return state("places/save", { name: place.name, ...given, clear, correct, ...asSeen(place) }, SAVED);
    },
  });

export const renamePlace = (place) =>
  openDialog({
    title: ["Rename ", stored(place.name)],
    body: field("New name", "new_name", place.name, { required: true }),
    confirm: "Rename",
    submit: (form) => change("places/rename", { name: place.name, ...form, ...asSeen(place) }, "Renamed."),
  });
