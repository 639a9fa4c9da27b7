// The one way to a write that deletes or replaces: the house's dry run is shown, and only that is then applied.

import * as api from "./api.js";
import { openDialog } from "./dialog.js";
import { fill, h, hint } from "./dom.js";
import { check, outcomeWords, replay, tell } from "./outcomes.js";
import { previewOf } from "./preview.js";
import { refresh, view } from "./router.js";
import { reasonWords } from "./wording.js";

// A dry run may read all of a user's messages.
const PATIENCE_SECONDS = 120;
const MOST_LISTED = 500;
const MOVED =
  "Nothing was changed: the memory has moved on since the last preview. This is what would happen now.";

/** The house refuses a write with this as its `expect` once any of these memories has changed. */
export const versions = (...memories) =>
  Object.fromEntries(memories.filter((each) => each?.version).map(({ id, version }) => [id, version]));

// What the reader was shown. New ids and times differ from one dry run to the next.
const gist = ({ changes, total, outcome }) =>
  JSON.stringify([
    total,
    outcome.dropped_writes,
    changes
      .map(({ action, before, after }) => [action, before?.text, after?.text, after?.state].join())
      .sort(),
  ]);

const onlyAdds = ({ changes }) =>
  changes.every(({ action, after }) => action === "added" && after.state === "live");

/** What is about the person, and every place and contact, is general even if it is added in a project. */
function whereAdded({ changes }, project) {
  const added = changes.filter(({ action }) => action === "added");
  if (!project || !added.length) return "";
  return added.some((each) => each.project)
    ? " It is in this project."
    : " It is general, so every project sees it.";
}

/**
 * `write` is given the form's values, and gives `{ task, fields, done }`, or `{ receipt, done }` for a failed
 * write.
 * `start` says when the dry run is shown: "at once", "on request", or "if needed", which skips it for a plain
 * addition.
 * `recover` is given the outcome if what the write names has changed or is not there. It gives the words that
 * say how to go on. With `mustChange`, a write that would change nothing is refused, so its form stays open.
 */
export function confirmChange({
  title,
  body,
  confirm = "Confirm",
  start = "at once",
  danger,
  write,
  recover,
  mustChange = false,
  user = view().user,
}) {
  const { project } = view();
  const preview = h("div", { class: "preview", "aria-live": "polite" });
  const label = h("span");
  let shown = null;
  let edits = 0;

  function reset() {
    edits += 1;
    shown = null;
    fill(preview);
    label.textContent = start === "if needed" ? "Add" : "Preview";
  }

  function show(dryRun) {
    shown = gist(dryRun);
    fill(preview, previewOf(dryRun));
    label.textContent = confirm;
    preview.scrollIntoView({ block: "nearest" });
  }

  async function refuse(outcome) {
    if (!["stale", "not_found"].includes(outcome?.status)) return;
    refresh();
    if (recover) throw new Error(await recover(outcome));
  }

  async function apply({ task, fields, receipt }, { changes }) {
    if (receipt) return replay(user, receipt);
    // A message changes as it is learned from, which must not hold up an undo.
    const expect = {
      ...versions(...changes.filter((each) => each.vertical !== "conversations")),
      ...fields.expect,
    };
    return api.write(task, { user, project, ...fields, expect });
  }

  async function step(values, mayApply) {
    const editsBefore = edits;
    try {
      const { done, task, fields, receipt } = write(values);
      const request = receipt ? { receipt } : { task, fields: { user, project, ...fields } };
      const dryRun = await api.ask("preview", { user, ...request, limit: MOST_LISTED }, PATIENCE_SECONDS);
      if (edits !== editsBefore) return false;
      await refuse(dryRun.outcome);
      check(dryRun.outcome);
      const { status, reason } = dryRun.outcome;
      if (!dryRun.total && !receipt && (mustChange || status === "outdated"))
        throw new Error(`Nothing would change. ${reasonWords(reason) || "It is so already."}`);
      const isAgreed = shown === gist(dryRun) || (!shown && start === "if needed" && onlyAdds(dryRun));
      if (!(mayApply && isAgreed)) {
        const hasMoved = shown !== null;
        show(dryRun);
        if (hasMoved) preview.prepend(h("p", { class: "refusal", role: "alert" }, MOVED));
        return false;
      }
      const progress = await apply({ task, fields, receipt }, dryRun);
      await refuse(progress.outcome);
      tell(user, progress, (outcome) => outcomeWords(outcome, done) + whereAdded(dryRun, project));
    } catch (error) {
      if (edits === editsBefore) reset();
      throw error;
    }
  }

  reset();
  if (start === "at once") {
    label.textContent = confirm;
    fill(preview, hint("Working out what would change…"));
  }
  return openDialog({
    title,
    body: [body, preview],
    confirm: label,
    danger,
    prepare: start === "at once" ? (values) => step(values, false) : undefined,
    submit: (values) => step(values, true),
    onedit: reset,
  });
}

/** A form that adds a memory. It asks first only if that would also replace or change something. */
export const confirmAddition = (title, body, write) =>
  confirmChange({ title, body, write, start: "if needed" });
