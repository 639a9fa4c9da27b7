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

const was = (content) => h("p", { class: "was" }, h("small", {}, "Now"), content);
const becomes = (content) => h("p", {}, h("small", {}, "Afterwards"), content);

function difference({ before, after }) {
  if (before.text !== after.text) return [was(stored(before.text)), becomes(stored(after.text))];
  const [from, to] = [before, after].map(period);
  const isRelabelled = JSON.stringify(before.metadata) !== JSON.stringify(after.metadata);
  return [
    stored(after.text),
    from !== to && [was(from), becomes(to)],
    isRelabelled && hint("Its labels change."),
  ];
}

function line(change) {
  const { action, before, after, vertical } = change;
  const shown = after ?? before;
  const isDated = action === "ended" ? after.state !== "corrected" : action === "added" && after.until;
  return h(
    "li",
    {},
    ["cut", "changed"].includes(action) ? difference(change) : stored((before ?? after).text),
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
