// Shows the house's dry run of a write: what would go, end, change and come back.

import { period } from "./dates.js";
import { h, hint, stored, tag } from "./dom.js";
import { nounOf } from "./format.js";
import { actionOf, droppedWords, reached } from "./outcomes.js";
import { projectTag, stateTag } from "./row.js";
import { reasonWords } from "./wording.js";

const GROUPS = {
  deleted: "Will be deleted",
  cut: "Will lose words",
  ended: "Will move to history",
  restored: "Will come back",
  changed: "Will change",
  added: "Will be added",
};

const [FAR_IN, LEAD_IN] = [400, 100];
const DAMAGED = { text: "A damaged memory, which cannot be read" };

const was = (content) => h("p", { class: "was" }, h("small", {}, "Now"), content);
const becomes = (content) => h("p", {}, h("small", {}, "Afterwards"), content);

// Two versions of a place may differ in their position alone.
const wordsOf = ({ text, lat = null, lon }) => (lat === null ? text : `${text} (${lat}, ${lon})`);
const textOf = (snapshot) => stored(wordsOf(snapshot));

/** A long text is folded to the place where it begins to differ, or both would look alike. */
function fromDifference(text, other) {
  let start = 0;
  while (start < text.length && text[start] === other[start]) start += 1;
  return stored(text, start > FAR_IN ? `…${text.slice(start - LEAD_IN, start + FAR_IN)}` : undefined);
}

function difference({ before, after }) {
  const [old, next] = [before, after].map(wordsOf);
  if (old !== next) return [was(fromDifference(old, next)), becomes(fromDifference(next, old))];
  const [from, to] = [before, after].map(period);
  const isRelabelled = JSON.stringify(before.metadata) !== JSON.stringify(after.metadata);
  return [textOf(after), from !== to && [was(from), becomes(to)], isRelabelled && hint("Its labels change.")];
}

function line(change, _, group) {
  const { action, before, after, vertical } = change;
  const shown = after ?? before ?? DAMAGED;
  const isDated = action === "ended" ? after.state !== "corrected" : action === "added" && after.until;
  // The group's heading names the kind already, if it has only one.
  const isMixed = group.some((each) => each.vertical !== vertical);
  return h(
    "li",
    {},
    ["cut", "changed"].includes(action) ? difference(change) : textOf(before ?? shown),
    shown.role === "assistant" ? tag("assistant’s reply") : isMixed && tag(nounOf(vertical)),
    (action !== "changed" || before.state === after.state) && stateTag(shown),
    projectTag(change),
    isDated && hint(period(after)),
  );
}

// What is current comes first, then history, then the messages in the order in which they were said.
const rank = ({ before, vertical }) =>
  before && vertical === "conversations"
    ? new Date(before.valid_from).getTime()
    : Number(before?.state !== "live");

export function previewOf({ outcome, changes: unsorted, total }) {
  const changes = unsorted.toSorted((a, b) => rank(a) - rank(b));
  const group = ([action, title]) =>
    reached(outcome, action) &&
    h(
      "section",
      { class: action },
      h("h3", {}, `${title}: ${reached(outcome, action)}`),
      h("ul", {}, changes.filter((each) => actionOf(each, outcome) === action).map(line)),
    );
  return [
    Object.entries(GROUPS).map(group).filter(Boolean),
    total > changes.length && hint(`The first ${changes.length} of ${total} are listed.`),
    total === 0 && hint("No stored memory would change."),
    outcome.dropped_writes > 0 && hint(`It also throws away ${droppedWords(outcome)}.`),
    outcome.reason && hint(reasonWords(outcome.reason)),
    ["deleted", "cut"].some((action) => reached(outcome, action)) &&
      hint("What is deleted cannot be brought back."),
  ];
}
