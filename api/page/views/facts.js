// Facts, each with its history and its fading curve.

import { actionButton, forgetButton, pinButton } from "../actions.js";
import * as api from "../api.js";
import { fading } from "../curve.js";
import { empty, h, heading, stored, tag } from "../dom.js";
import { correctFact } from "../editing.js";
import { day, keyWords, valueText } from "../format.js";
import { paged } from "../paging.js";
import { pinTag, provenance, row, strength } from "../row.js";

const RULES = {
  supersede: "A new value replaces this one.",
  coexist: "This key can hold several values at once.",
  immutable: "A different value is rejected, unless it is a correction.",
};

export async function facts({ trail, open }) {
  const none = empty(
    "No facts yet",
    "Tell your assistant something, or try ",
    h("code", {}, "memhouse remember city Ghent"),
    ".",
  );
  return [
    heading("Facts", "What is true now. Earlier values are kept as history, and never recalled."),
    await paged("facts/list", trail, (fact) => factRow(fact, open), none),
  ];
}

const factRow = (fact, open) =>
  row({
    label: stored(keyWords(fact.key)),
    title: stored(valueText(fact.value)),
    tags: [pinTag(fact), fact.rule === "immutable" && tag("cannot change")],
    meta: [strength(fact), ...provenance(fact)],
    panel: { id: fact.id, label: "History", open, load: () => Promise.all([history(fact), fading(fact)]) },
    actions: [
      pinButton(fact),
      actionButton("Correct", `correct-${fact.id}`, () => correctFact(fact)),
      forgetButton(fact, `${keyWords(fact.key)}: ${valueText(fact.value)}`),
    ],
  });

async function history(fact) {
  const past = await api.read("facts/history", { key: fact.key });
  const timeline = h("ol", { class: "timeline" }, [fact, ...past.reverse()].map(period));
  return h("section", {}, h("h2", {}, "History"), timeline, h("p", {}, RULES[fact.rule]));
}

function period({ state, value, valid_from: from, valid_to: to }) {
  let when = to ? `${day(from)} to ${day(to)}` : `since ${day(from)}`;
  if (state === "corrected") when = `never true, corrected ${day(to)}`;
  return h("li", { class: state }, stored(valueText(value)), h("small", {}, when));
}
