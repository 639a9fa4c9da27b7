// Recall, as an assistant gets it, with each score taken apart. Searching here touches nothing.

import { correctButton, forgetButton, pinButton } from "../actions.js";
import * as api from "../api.js";
import { bar, empty, h, heading, rows, stored } from "../dom.js";
import { relative } from "../format.js";
import { correctContact } from "../forms/contacts.js";
import { correctFact } from "../forms/facts.js";
import { correctPlace } from "../forms/places.js";
import { refresh } from "../outcomes.js";
import { pinTag, row } from "../row.js";

const FORMS = {
  fact: ["facts/list", correctFact],
  place: ["places/list", correctPlace],
  contact: ["contacts/list", correctContact],
};
const HITS = 15;
const PARTS = {
  meaning: "close to the question in sense",
  words: "shared words, rare ones most",
  key: "the question names this fact",
  period: "from the days that the question names",
  thread: "beside a good match in a conversation",
  turn: "too short to say much, or by another speaker",
  fading: "has not come up for a while",
};

export async function search({ query }) {
  if (!query.trim())
    return [h("h1", {}, "Search"), empty("Ask something", "Type a question or a few words above.")];
  const hits = await api.read("recall", { query, limit: HITS });
  const title = heading(
    ["Results for “", stored(query), "”"],
    "What your assistant would recall, best first. The last ones may be unrelated.",
  );
  if (!hits.length) return [title, empty("Nothing found", "The search worked, and no memory came close.")];
  const longest = Math.max(
    ...hits.map(({ parts }) => Object.values(parts).reduce((sum, part) => sum + Math.max(part, 0), 0)),
  );
  return [title, legend(), rows(await Promise.all(hits.map((hit) => hitRow(hit, longest || 1))))];
}

function legend() {
  const lines = Object.entries(PARTS).map(([name, why]) =>
    h("li", {}, h("b", { class: `part ${name}` }, name), `: ${why}`),
  );
  return h("div", { class: "legend" }, h("p", {}, "A score is the sum of its parts:"), h("ul", {}, lines));
}

const hitRow = (hit, longest) =>
  row({
    label: `${hit.kind}, ${relative(hit.at)}`,
    title: h("span", { class: "prose" }, stored(hit.text, hit.excerpt ? `…${hit.excerpt}` : undefined)),
    tags: [pinTag(hit)],
    body: score(hit, longest),
    actions: [pinButton(hit), hit.kind in FORMS && correctButton(hit, correct), forgetButton(hit, hit.text)],
  });

function score(hit, longest) {
  const parts = Object.entries(hit.parts).filter(([, part]) => Math.abs(part) >= 0.005);
  const signed = (part) => `${part < 0 ? "−" : "+"}${Math.abs(part).toFixed(2)}`;
  return h(
    "p",
    { class: "score" },
    h("b", {}, hit.score.toFixed(2)),
    h(
      "span",
      { class: "meter" },
      parts.map(([name, part]) => bar(part / longest, name)),
    ),
    parts.map(([name, part]) =>
      h("span", { class: `part ${name}`, title: PARTS[name] }, `${name} ${signed(part)}`),
    ),
  );
}

async function correct({ kind, id }) {
  const [route, openForm] = FORMS[kind];
  const [memory] = (await api.read(route, { id })).items;
  if (memory) return openForm(memory);
  refresh();
  throw new Error("That memory has changed or gone since this search.");
}
