// Writes that kept failing.

import { changeButton, riskyButton } from "../actions.js";
import * as api from "../api.js";
import { empty, h, heading, rows, stored, tag } from "../dom.js";
import { relative } from "../format.js";
import { placeHolder, withSettled } from "../listing.js";
import { notify } from "../notice.js";
import { refresh, tell } from "../outcomes.js";
import { details, row } from "../row.js";
import { faultWords, fieldWords, taskWords } from "../wording.js";

const UNSHOWN = ["user", "expect", "once"];
const DELETING = /^(erase|forget|\w+\.(forget|delete))$/;

export async function failed({ settled }) {
  const writes = await api.read("failed/list");
  if (!writes.length) settled.clear();
  return [
    heading(
      "Failed writes",
      "These kept failing, so they were set aside. Replay one once its cause is fixed.",
    ),
    writes.length
      ? rows(withSettled(await Promise.all(writes.map((write) => failure(write, settled))), settled))
      : empty("No failed writes", "None of this user’s writes was set aside."),
  ];
}

function given(fields) {
  const text = (value) => (typeof value === "string" ? value : JSON.stringify(value));
  const shown = Object.entries(fields).filter(
    ([name, value]) => !UNSHOWN.includes(name) && value !== null && value !== false && value.length !== 0,
  );
  return details(Object.fromEntries(shown.map(([name, value]) => [fieldWords(name), text(value)])));
}

function replayButton({ receipt, task, sent_at: sent }, settled) {
  const id = `replay-${receipt}`;
  async function replay() {
    const hold = placeHolder(document.getElementById(id), settled);
    await api.read("failed/replay", { receipt });
    refresh();
    if (tell(await api.outcome(receipt), "Applied.")) hold("Applied.");
  }
  if (!DELETING.test(task)) return changeButton("Replay", id, replay);
  const reach = task === "erase" ? "all that the house holds of this user" : "what it names";
  return riskyButton("Replay", id, {
    title: task === "erase" ? "Erase this user now?" : "Delete this now?",
    body: h(
      "p",
      {},
      `This was asked for ${relative(sent)}. Replaying it deletes ${reach}, `,
      "even what was stored since. This cannot be undone.",
    ),
    submit: replay,
  });
}

function failure(write, settled) {
  const { receipt, task, reason, fields, failed_at: at, replaying } = write;
  const discard = riskyButton("Discard", `discard-${receipt}`, {
    title: "Discard this write?",
    body: h("p", {}, "It will never be applied. This cannot be undone."),
    submit: () => api.read("failed/discard", { receipt }).then(() => notify("Discarded.")),
  });
  return row({
    label: taskWords(task),
    title: stored(faultWords(reason)),
    tags: [replaying && tag("being replayed", "good")],
    body: [given(fields), h("details", {}, h("summary", {}, "As logged"), h("pre", {}, stored(reason)))],
    meta: [`failed ${relative(at)}`],
    actions: [!replaying && replayButton(write, settled), discard],
  });
}
