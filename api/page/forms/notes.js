// The dialogs that add a discovery and set system state.

import { field, openDialog } from "../dialog.js";
import { change, state } from "../outcomes.js";

export const addDiscovery = () =>
  openDialog({
    title: "Add a discovery",
    body: field("Note", "text", "", { required: true, rows: 4 }),
    confirm: "Add",
    submit: (form) => state("discoveries/note", form, "Added."),
  });

function parsed(json) {
  try {
    // A long number is sent as it was typed, since JavaScript would round it.
    return JSON.parse(json, (_, value, { source }) =>
      typeof value === "number" ? JSON.rawJSON(source) : value,
    );
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new Error('The value must be JSON. Put text in double quotes, as in "dark".');
  }
}

export const setSystem = () =>
  openDialog({
    title: "Set system state",
    body: [
      field("Key", "key", "", { required: true }),
      field("Value, as JSON", "value", "", { required: true, rows: 3 }),
    ],
    confirm: "Set",
    submit: ({ key, value }) =>
      change(
        "system/set",
        { key, value: parsed(value) },
        { created: "Added.", otherwise: "Set, in place of that key’s earlier value." },
      ),
  });
