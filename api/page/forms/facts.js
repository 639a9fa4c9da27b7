// The dialogs that add, correct, end and retract a fact.

import { choice, field, openDialog, pair } from "../dialog.js";
import { h, stored } from "../dom.js";
import { factName, valueText } from "../format.js";
import { asSeen, change, state } from "../outcomes.js";

const REMEMBERED = {
  created: "Added.",
  added: "Added, beside the other values.",
  superseded: "Saved. The earlier value is in its history.",
  refined: "Saved, together with what was known.",
  otherwise: "Saved.",
};

/** A number stays a number and a yes stays a boolean, if what was typed is one. */
function typedLike(old, text) {
  if (typeof old === "number" && String(Number(text)) === text) return Number(text);
  if (typeof old === "boolean" && ["yes", "no"].includes(text.toLowerCase()))
    return text.toLowerCase() === "yes";
  return text;
}

export const addFact = (about = "") =>
  openDialog({
    title: "Add a fact",
    body: [
      field("What it is", "key", about, { required: true, placeholder: "shoe size" }),
      field("Value", "value", "", { required: true, placeholder: "41" }),
      pair(
        field("True since (optional)", "at", "", { type: "date" }),
        field("Last day (optional)", "until", "", { type: "date" }),
      ),
    ],
    confirm: "Add",
    submit: ({ key, value, at, until }) =>
      state("facts/remember", { key, value: value.trim(), at: at || null, until: until || null }, REMEMBERED),
  });

export function correctFact(fact) {
  const { value: old, rule } = fact;
  const key = factName(fact);
  return openDialog({
    title: ["Correct ", stored(key)],
    body: [
      field("Right value", "value", valueText(old), { required: true }),
      rule === "supersede"
        ? [
            choice("why", "wrong", "The old value was never true", true),
            choice("why", "changed", "It was true, and has changed"),
          ]
        : h(
            "p",
            {},
            "The old value is marked as never true.",
            rule === "coexist" && " If it was true, use End.",
          ),
    ],
    confirm: "Save",
    submit(form) {
      const fields = { key, value: typedLike(old, form.value.trim()), ...asSeen(fact) };
      if (form.why === "changed") return state("facts/remember", fields, "Updated.");
      return state("facts/correct", { ...fields, old }, "Corrected.");
    },
  });
}

export const endFact = (fact) =>
  openDialog({
    title: "This was true, and has ended",
    body: [
      h("blockquote", {}, stored(`${factName(fact)}: ${valueText(fact.value)}`)),
      field("Ended on (optional)", "at", "", { type: "date" }),
      h("p", {}, "It goes to history, and is no longer offered as current."),
    ],
    confirm: "End",
    submit: ({ at }) =>
      change(
        "facts/end",
        { key: factName(fact), value: fact.value, at: at || null, ...asSeen(fact) },
        "Ended.",
      ),
  });

export const retractFact = (fact) =>
  openDialog({
    title: "This was never true",
    body: [
      h("blockquote", {}, stored(`${factName(fact)}: ${valueText(fact.value)}`)),
      h("p", {}, "It is marked as never true. If it replaced another value, that one is current again."),
    ],
    confirm: "Retract",
    submit: () =>
      change("facts/retract", { key: factName(fact), value: fact.value, ...asSeen(fact) }, "Retracted."),
  });
