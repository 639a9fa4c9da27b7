// Recall, as an assistant gets it, with each score taken apart. Searching here touches nothing.

import * as api from "../api.js";
import { button, riskyButton } from "../buttons.js";
import { now } from "../dates.js";
import { bar, empty, h, heading, quoted } from "../dom.js";
import { rowsFor } from "../memory.js";
import { amend, isOpen, refresh, setOpen, view } from "../router.js";
import { forgetSubject } from "./forgetting.js";
import { projectHint } from "./projects.js";

const HITS = 15;
const MOST_HITS = 990;
const PARTS = {
  meaning: "close to the question in sense",
  words: "shared words, rare ones most",
  key: "the question names this fact",
  period: "from the days that the question names",
  thread: "beside a good match in a conversation",
  turn: "too short to say much, or by another speaker",
  fading: "has not come up for a while",
};

export async function search(frame) {
  const { q: query = "", hits: wanted } = view();
  if (!query.trim())
    return [h("h1", {}, "Search"), empty("Ask something", "Type a question or a few words above.")];
  const limit = Math.min(Number(wanted) || HITS, MOST_HITS);
  const found = await api.read("recall", { query, limit: limit + 1, now: now() });
  const hits = found.slice(0, limit);
  const top = [
    heading(
      ["Results for ", quoted(query)],
      "What your assistant would recall, best first. The last ones may be unrelated.",
    ),
    projectHint(frame),
  ];
  if (!hits.length) return [top, empty("Nothing found", "The search worked, and no memory came close.")];

  // Forgetting matches words, so a whole question would take far more than its answer.
  const isSubject = /^\S{1,30}( \S{1,30})?$/.test(query.trim()) && !query.includes("?");
  const hasScores = isOpen("scores");
  const longest = Math.max(
    ...hits.map(({ parts }) => Object.values(parts).reduce((sum, part) => sum + Math.max(part, 0), 0)),
  );
  const showScores = () => {
    setOpen("scores", !hasScores);
    refresh();
  };
  const showMore = () => {
    amend({ hits: limit + HITS });
    refresh();
  };
  return [
    top,
    h(
      "div",
      { class: "toolbar" },
      button(hasScores ? "Hide scores" : "Show scores", showScores, { id: "scores" }),
      isSubject &&
        riskyButton(["Forget all that mentions “", h("bdi", {}, query), "”"], () => forgetSubject(query)),
    ),
    hasScores && legend(),
    await rowsFor(hits, (hit) => ({ excerpt: hit.excerpt, body: hasScores && score(hit, longest || 1) })),
    found.length > limit &&
      limit < MOST_HITS &&
      h("p", { class: "more" }, button("Show more results", showMore)),
  ];
}

function legend() {
  const lines = Object.entries(PARTS).map(([name, why]) =>
    h("li", {}, h("b", { class: `part ${name}` }, name), `: ${why}`),
  );
  return h("div", { class: "legend" }, h("p", {}, "A score is the sum of its parts:"), h("ul", {}, lines));
}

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
