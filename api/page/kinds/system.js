// A key of system state: how it is shown and set.

import { confirmAddition } from "../confirm.js";
import { when } from "../dates.js";
import { h, stored, tag } from "../dom.js";
import { field } from "../fields.js";

const json = (value) => JSON.stringify(value, null, 2);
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

function editing({ key, agent, value, expires_at: expires }) {
  const secondsLeft = () => expires && Math.max((new Date(expires) - Date.now()) / 1000, 1);
  const write = (form) => setting({ key, agent, ttl: secondsLeft() }, form.value);
  return { body: valueField(json(value)), start: "on request", write, anew: write };
}

export const system = {
  text: ({ key, value }) => `${key}: ${JSON.stringify(value)}`,
  show: ({ key, value, expires_at: expires }) => ({
    title: stored(key),
    tags: expires && tag(`expires ${when(expires)}`),
    body: h("pre", {}, stored(json(value))),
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
