// Facts, each with its history and its fading curve.

import { changeButton, correctButton, forgetButton, pinButton } from "../actions.js";
import * as api from "../api.js";
import { fading } from "../curve.js";
import { empty, h, heading, stored, tag } from "../dom.js";
import { factName, valueText } from "../format.js";
import { changeRule, RULES } from "../forms/concepts.js";
import { addFact, correctFact, endFact, retractFact } from "../forms/facts.js";
import { listing } from "../listing.js";
import { lastDay, periods } from "../periods.js";
import { origin, pinTag, provenance, row, strength } from "../row.js";
import * as session from "../session.js";
import { command } from "../wording.js";

export const facts = async (position) => [
  heading("Facts", "What is true now. Earlier values are kept as history."),
  await listing(position, {
    route: "facts/list",
    row: (fact) => factRow(fact, position.open),
    none: empty(
      "No facts yet",
      "Tell your assistant something, or try ",
      command("remember city Ghent"),
      ".",
    ),
    add: ["Add a fact", addFact],
  }),
];

export const factRow = (fact, open) =>
  row({
    label: stored(factName(fact)),
    title: stored(valueText(fact.value)),
    tags: [
      pinTag(fact),
      fact.rule === "immutable" && tag("cannot change"),
      fact.until && tag(`through ${lastDay(fact.until)}`),
    ],
    body: origin(fact),
    meta: [strength(fact), ...provenance(fact)],
    panel: { id: fact.id, label: "History", open, load: () => Promise.all([history(fact), fading(fact)]) },
    actions: [
      pinButton(fact),
      correctButton(fact, correctFact),
      fact.rule !== "immutable" && changeButton("End", `end-${fact.id}`, () => endFact(fact)),
      changeButton("Retract", `retract-${fact.id}`, () => retractFact(fact)),
      forgetButton(fact, `${factName(fact)}: ${valueText(fact.value)}`),
    ],
  });

/** One value of a list has as its past its own earlier spells, and the values that it was put in place of. */
function ownPast(fact, past) {
  const own = new Set([fact.id, ...past.filter((each) => each.value === fact.value).map((each) => each.id)]);
  // A set visits what is added to it on the way.
  for (const id of own) for (const each of past) if (each.superseded_by === id) own.add(each.id);
  return past.filter((each) => own.has(each.id));
}

async function history(fact) {
  const all = await api.read("facts/history", { key: factName(fact) });
  const past = fact.rule === "coexist" ? ownPast(fact, all) : all;
  return h(
    "section",
    {},
    h("h2", {}, "History"),
    periods([fact, ...past.reverse()], (each) => valueText(each.value)),
    h(
      "p",
      {},
      RULES[fact.rule],
      " ",
      session.rights.isOperator &&
        changeButton("Change this rule", `rule-${fact.id}`, () => changeRule(fact), { class: "link" }),
    ),
  );
}
