// A fact: how it is shown, added and mended.

import * as api from "../api.js";
import { changeButton } from "../buttons.js";
import { changeRule, RULES } from "../concepts.js";
import { confirmAddition } from "../confirm.js";
import { fading } from "../curve.js";
import { after, anyDay, endOf, pastDay, startOf } from "../dates.js";
import { h, hint, stored, tag } from "../dom.js";
import { field, pair } from "../fields.js";
import { factName, valueText } from "../format.js";
import { historyOf } from "../history.js";
import { change, SOURCE } from "../outcomes.js";
import { refresh } from "../router.js";
import { rights } from "../session.js";

/** A number stays a number and a yes stays a boolean, if what was typed is one. */
function typedLike(old, typed) {
  const text = typed.trim();
  if (typeof old === "number" && String(Number(text)) === text) return Number(text);
  if (typeof old === "boolean" && /^(yes|no|true|false)$/i.test(text)) return /^[yt]/i.test(text);
  return text;
}

export const remembering = (fields, done) => ({
  task: "facts.remember",
  fields: { ...fields, source: SOURCE },
  done,
});

const naming = (fact) => ({ id: fact.id, key: factName(fact) });

export const retracting = (fact, done) => ({
  task: "facts.retract",
  fields: { ...naming(fact), value: fact.value },
  done,
});

const anew = (fact) => (form) =>
  form.value &&
  remembering({ key: factName(fact), value: typedLike(fact.value, form.value), at: startOf(form.at) });

const wrong = (fact) => ({
  body: field("Right value (leave it empty if there is none)", "value", ""),
  write(form, now) {
    if (!form.value) return retracting(now, "Retracted.");
    const fields = {
      ...naming(now),
      old: now.value,
      value: typedLike(now.value, form.value),
      source: SOURCE,
    };
    return { task: "facts.correct", fields, done: "Corrected." };
  },
  anew: anew(fact),
});

function changed(fact) {
  if (fact.rule === "immutable") {
    const form = wrong(fact);
    const why = hint("A fact of this kind cannot change, so another value means that this one was wrong.");
    return {
      ...form,
      body: [why, field("Right value", "value", "", { required: true })],
      start: "on request",
    };
  }
  return {
    body: [
      field("New value (leave it empty if it has only ended)", "value", ""),
      field("Changed on (optional)", "at", "", pastDay()),
    ],
    write(form, now) {
      const fields = { ...naming(now), value: now.value, at: endOf(form.at) };
      if (!form.value) return { task: "facts.end", fields, done: "Ended." };
      const value = typedLike(now.value, form.value);
      return remembering({ key: fields.key, value, at: startOf(form.at), replaces: now.id }, "Updated.");
    },
    anew: anew(fact),
  };
}

/** For a value that was ended or replaced by mistake, or that holds again. */
const stillTrue = () => ({
  write: (_, now) => remembering({ key: factName(now), value: now.value }, "It is current again."),
});

/** One value of a list has as its past its own earlier spells, and the values that it was put in place of. */
function ownPast(fact, past) {
  const own = new Set([fact.id, ...past.filter((each) => each.value === fact.value).map((each) => each.id)]);
  // A set visits what is added to it on the way.
  for (const id of own) for (const each of past) if (each.superseded_by === id) own.add(each.id);
  return past.filter((each) => own.has(each.id));
}

async function history(fact) {
  const all = await api.read("facts/history", { key: factName(fact), project: fact.project });
  const past = fact.rule === "coexist" ? ownPast(fact, all) : all;
  const rule =
    rights.isOperator && changeButton("Change this rule", () => changeRule(fact), { class: "link" });
  return historyOf(
    [fact, ...past.reverse()],
    (each) => valueText(each.value),
    h("p", {}, RULES[fact.rule], " ", rule),
  );
}

function confirm({ id, version, value, until, project, ...fact }) {
  const fields = { key: factName(fact), value, until, project, source: SOURCE, expect: { [id]: version } };
  return change("facts.remember", fields, () => "Confirmed.").finally(refresh);
}

export const fact = {
  text: (fact) => `${factName(fact)}: ${valueText(fact.value)}`,
  show: (fact) => ({
    label: stored(factName(fact)),
    title: stored(valueText(fact.value)),
    tags: fact.doubted && tag("in doubt, so not in the profile"),
    links: [fact.doubted && changeButton("Confirm", () => confirm(fact), { class: "link" })],
  }),
  panel: { label: "History", load: (fact) => Promise.all([history(fact), fading(fact)]) },
  canBePinned: true,
  canBeWrongInHistory: true,
  wrong,
  changed,
  stillTrue,
};

/** The key of a person's fact, whether or not their own name or role was typed before it. */
function keyOf({ wording, name, roles }, typed) {
  const [, whose = "", rest] = typed.trim().match(/^(?:my )?(.+?)['’]s\s+(.+)/i) ?? [];
  const isTheirs = [wording, name, ...roles].some((each) => each?.toLowerCase() === whose.toLowerCase());
  return `${wording}'s ${isTheirs ? rest : typed}`;
}

/** With a `person`, the form asks only for the rest of the key, so the fact cannot be the user's own. */
export function addFact(person) {
  return confirmAddition(
    person ? ["Add a fact about ", stored(person.name ?? person.wording)] : "Add a fact",
    [
      field("What it is", "key", "", { required: true, placeholder: person ? "birthday" : "shoe size" }),
      field("Value", "value", "", { required: true, placeholder: person ? "9 April" : "41" }),
      pair(
        field("True since (optional)", "at", "", pastDay()),
        field("Last day (optional)", "until", "", anyDay()),
      ),
    ],
    ({ key, value, at, until }) =>
      remembering({
        key: person ? keyOf(person, key) : key,
        value: value.trim(),
        at: startOf(at),
        until: after(until),
      }),
  );
}
