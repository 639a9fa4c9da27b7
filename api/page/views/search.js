// Recall, as an assistant gets it, with each score taken apart. Searching here touches nothing.

import { actionButton, forgetButton, pinButton } from "../actions.js";
import * as api from "../api.js";
import { bar, empty, h, heading, rows, stored } from "../dom.js";
import { correctContact, correctFact, correctPlace } from "../editing.js";
import { relative } from "../format.js";
import { pinTag, row } from "../row.js";

const HITS = 15;
const PARTS = {
  meaning: "close to the question in sense",
  words: "shared words, rare ones most",
  key: "the question names this fact",
  thread: "beside a good match in a conversation",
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
    title: h("span", { class: "prose" }, stored(hit.text)),
    tags: [pinTag(hit)],
    body: score(hit, longest),
    actions: [
      pinButton(hit),
      hit.kind !== "discovery" && actionButton("Correct", `correct-${hit.id}`, () => correct(hit)),
      forgetButton(hit, hit.text),
    ],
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

/** A hit has only an id and text. The text starts with the fact's key or the place's name, so the record is found by that. */
async function correct({ kind, id, text }) {
  const names = [...[...text.matchAll(/[:.] /g)].map((match) => text.slice(0, match.index)), text];
  const [route, field, candidates, openEditor] = {
    fact: ["facts/get", "key", names, correctFact],
    place: ["places/get", "name", names, correctPlace],
    contact: ["contacts/get", "id", [id], correctContact],
  }[kind];
  for (const candidate of candidates.slice(0, 10)) {
    const record = [await api.read(route, { [field]: candidate })].flat().find((found) => found?.id === id);
    if (record) return openEditor(record);
  }
  throw new Error("That memory has changed since this search. Search again.");
}
