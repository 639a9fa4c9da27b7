// Writes that contradicted a fact which cannot change.

import { changeButton } from "../actions.js";
import * as api from "../api.js";
import { empty, h, heading, stored } from "../dom.js";
import { factName, valueText } from "../format.js";
import { listing, placeHolder } from "../listing.js";
import { asSeen, change, state } from "../outcomes.js";
import { metaLine, provenance } from "../row.js";

export const rejected = async (position) => [
  heading(
    "Rejected writes",
    "Some facts cannot change, such as a birthday. These contradicted one. Say which value is right.",
  ),
  await listing(position, {
    route: "facts/rejected",
    row: (refused) => contradiction(refused, position.settled),
    none: empty("Nothing to resolve", "No rejected write is waiting."),
  }),
];

const side = (name, fact, button) =>
  h(
    "div",
    { class: "side" },
    h("p", { class: "label" }, name),
    h("p", { class: "title" }, fact ? stored(valueText(fact.value)) : "nothing"),
    fact && metaLine(provenance(fact)),
    button,
  );

async function contradiction(refused, settled) {
  const { id, value } = refused;
  const key = factName(refused);
  const [live] = await api.read("facts/get", { key });
  const seen = asSeen(refused, live);
  const settle = (label, name, send, route, fields, success) =>
    changeButton(label, `${name}-${id}`, async (button) => {
      const hold = placeHolder(button, settled);
      if (await send(route, { ...fields, ...seen }, success)) hold(success);
    });
  const keep = settle("Keep the stored value", "keep", change, "forget", { id }, "Kept the stored value.");
  const accept = settle(
    "Use this value instead",
    "accept",
    state,
    "facts/correct",
    { key, value },
    "Corrected.",
  );
  return h(
    "li",
    { class: "row" },
    h("h2", {}, stored(key)),
    h("div", { class: "pair" }, side("Stored", live, keep), side("Rejected", refused, accept)),
  );
}
