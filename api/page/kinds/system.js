// A key of system state: how it is shown and set.

import { valueJson } from "../api.js";
import { confirmAddition } from "../confirm.js";
import { when } from "../dates.js";
import { h, stored, tag } from "../dom.js";
import { field } from "../fields.js";

const valueField = (text) => field("Value, as JSON", "value", text, { required: true, rows: 3 });

function parsed(text) {
  try {
    // A long number is sent as it was typed, since JavaScript would round it.
    return JSON.parse(text, (_, value, context) =>
      typeof value === "number" && context ? JSON.rawJSON(context.source) : value,
    );
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new Error('The value must be JSON. Put text in double quotes, as in "dark".');
  }
}

const setting = (fields, value) => ({ task: "system.set", fields: { ...fields, value: parsed(value) } });

function editing(entry) {
  const { key, agent, expires_at: expires } = entry;
  const secondsLeft = () => expires && Math.max((new Date(expires) - Date.now()) / 1000, 1);
  const write = (form) => setting({ key, agent, ttl: secondsLeft() }, form.value);
  return { body: valueField(valueJson(entry, 2)), start: "on request", write, anew: write };
}

export const system = {
  text: (entry) => `${entry.key}: ${valueJson(entry)}`,
  show: (entry) => ({
    title: stored(entry.key),
    tags: entry.expires_at && tag(`expires ${when(entry.expires_at)}`),
    body: h("pre", {}, stored(valueJson(entry, 2))),
  }),
  wrong: editing,
  changed: editing,
};

export const addKey = () =>
  confirmAddition(
    "Add a key",
    [field("Key", "key", "", { required: true }), valueField("")],
    ({ key, value }) => setting({ key }, value),
  );
