// Shows the house's dry run of a write: what would go, end, change and come back.

import { period } from "./dates.js";
import { h, hint, stored, tag } from "./dom.js";
import { nounOf } from "./format.js";
import { droppedWords, reached } from "./outcomes.js";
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

const DAMAGED = { text: "A damaged memory, which cannot be read" };

const was = (content) => h("p", { class: "was" }, h("small", {}, "Now"), content);
const becomes = (content) => h("p", {}, h("small", {}, "Afterwards"), content);

// Two versions of a place may differ in their position alone.
const textOf = ({ text, lat = null, lon }) => stored(lat === null ? text : `${text} (${lat}, ${lon})`);

function difference({ before, after }) {
  if (["text", "lat", "lon"].some((name) => before[name] !== after[name]))
    return [was(textOf(before)), becomes(textOf(after))];
  const [from, to] = [before, after].map(period);
  const isRelabelled = JSON.stringify(before.metadata) !== JSON.stringify(after.metadata);
  return [textOf(after), from !== to && [was(from), becomes(to)], isRelabelled && hint("Its labels change.")];
}

function line(change) {
  const { action, before, after, vertical } = change;
  const shown = after ?? before ?? DAMAGED;
  const isDated = action === "ended" ? after.state !== "corrected" : action === "added" && after.until;
  return h(
    "li",
    {},
    ["cut", "changed"].includes(action) ? difference(change) : textOf(before ?? shown),
    vertical !== "facts" && tag(shown.role === "assistant" ? "assistant’s reply" : nounOf(vertical)),
    stateTag(shown),
    projectTag(change),
    isDated && hint(period(after)),
  );
}

export function previewOf({ outcome, changes, total }) {
  const group = ([action, title]) =>
    reached(outcome, action) &&
    h(
      "section",
      { class: action },
      h("h3", {}, `${title}: ${reached(outcome, action)}`),
      h("ul", {}, changes.filter((each) => each.action === action).map(line)),
    );
  return [
    Object.entries(GROUPS).map(group).filter(Boolean),
    total > changes.length && hint(`The first ${changes.length} of ${total} are listed.`),
    total === 0 && hint("No stored memory would change."),
    outcome.dropped_writes > 0 && hint(`It also throws away ${droppedWords(outcome)}.`),
    outcome.reason && hint(reasonWords(outcome.reason)),
    ["deleted", "cut"].some((action) => reached(outcome, action)) && hint("This cannot be undone."),
  ];
}
