// Values that contradicted a stored one, and were not allowed to replace it.

import { memoryActions } from "../actions.js";
import * as api from "../api.js";
import { changeButton } from "../buttons.js";
import { confirmChange, versions } from "../confirm.js";
import { empty, h, heading, stored } from "../dom.js";
import { factName, valueText } from "../format.js";
import { retracting } from "../kinds/fact.js";
import { listing } from "../listing.js";
import { origin, provenance } from "../memory.js";
import { CLOSE, SOURCE } from "../outcomes.js";
import { metaLine, projectTag } from "../row.js";

export const rejected = async () => [
  heading(
    "Rejected writes",
    "These contradicted a fact that cannot change, such as a birthday, or one that a guess may not replace. " +
      "Say which value is right.",
  ),
  await listing({
    route: "facts/rejected",
    row: contradiction,
    none: empty("Nothing to resolve", "No rejected write is waiting."),
  }),
];

const value = (fact) => [
  h("p", { class: "title" }, stored(valueText(fact.value))),
  origin(fact),
  metaLine(provenance(fact)),
];

const side = (name, facts, ...buttons) =>
  h(
    "div",
    { class: "side" },
    h(
      "div",
      {},
      h("p", { class: "label" }, name),
      facts.length ? facts.map(value) : h("p", { class: "title" }, "nothing"),
    ),
    h("div", { class: "toolbar" }, buttons),
  );

async function contradiction(refused) {
  const { id, project } = refused;
  const key = factName(refused);
  const live = (await api.read("facts/get", { key, project })).filter((fact) => fact.project === project);
  const settle = (label, { fields, ...write }) =>
    changeButton(label, () =>
      confirmChange({
        title: `${label}?`,
        body: h("blockquote", {}, "Rejected ", stored(`${key}: ${valueText(refused.value)}`)),
        write: () => ({ ...write, fields: { ...fields, project, expect: versions(refused, ...live) } }),
        recover: () => CLOSE,
      }),
    );
  const accept = {
    task: "facts.accept",
    fields: { id, source: SOURCE },
    done: "The rejected value is now stored.",
  };
  const keep =
    live.length > 0 && settle("Keep the stored value", retracting(refused, "Kept the stored value."));
  const wrong = !live.length && settle("This is wrong", retracting(refused, "Retracted."));
  const use = settle(live.length ? "Use this value instead" : "Use this value", accept);
  return h(
    "li",
    { class: "row", "data-id": id },
    h("h2", { class: "title" }, stored(key), projectTag(refused)),
    h(
      "div",
      { class: "pair" },
      side("Stored", live, keep),
      side("Rejected", [refused], use, wrong, memoryActions(refused).at(-1)),
    ),
  );
}
