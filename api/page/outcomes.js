// Sends a write, and says what it really did.

import * as api from "./api.js";
import { counted, tally } from "./format.js";
import { notify } from "./notice.js";
import { refresh, view } from "./router.js";
import { faultWords, reasonWords } from "./wording.js";

/** The source of what is stated on the page. */
export const SOURCE = "owner";

export const STALE = "Nothing was changed: this has changed or gone since it was shown.";
export const CLOSE = `${STALE} Close this to see how things stand.`;

const DONE = {
  deleted: (what) => `Deleted ${what}.`,
  cut: (what) => `Cut words from ${what}.`,
  ended: (what) => `Moved ${what} to history.`,
  restored: (what) => `Brought back ${what}.`,
  changed: (what) => `Changed ${what}.`,
  added: (what) => `Added ${what}.`,
};

const REFUSED = {
  stale: () => STALE,
  not_found: () => "Nothing was changed: that is no longer there.",
  rejected: (reason) => `Nothing was changed. ${reasonWords(reason)}`,
  dropped: (reason) => `Nothing was changed. ${reasonWords(reason)}`,
  failed: (reason) =>
    `This failed, and is kept under Failed writes. ${faultWords(reason ?? "").replace(/[^.]$/, "$&.")}`,
};

/**
 * Throws if the write was not applied, or by its dry run would not be, so that a form keeps what was typed.
 */
export function check({ status, reason }) {
  if (status in REFUSED) throw new Error(REFUSED[status](reason));
}

/** A place is changed where it stands, and a copy of how it was is added to its history. That is no new place. */
export function actionOf({ vertical, action }, { effects }) {
  const isAmended = effects.some((each) => each.vertical === "places" && each.action === "changed");
  return vertical === "places" && action === "added" && isAmended ? "ended" : action;
}

/** Such as "2 facts and 1 message". */
export function reached(outcome, action) {
  const own = outcome.effects.filter((each) => actionOf(each, outcome) === action);
  return tally(own.map(({ vertical, count }) => [vertical, count]));
}

export const droppedWords = ({ dropped_writes: count }) =>
  `${counted(count, "change")} that had not been applied`;

/** `done` is the first sentence, which is said only if something did change. */
export function outcomeWords(outcome, done) {
  const sentences = Object.entries(DONE)
    .filter(([action]) => reached(outcome, action))
    .map(([action, words]) => words(reached(outcome, action)));
  if (outcome.dropped_writes) sentences.push(`Threw away ${droppedWords(outcome)}.`);
  const isUnchanged = !sentences.length && ["unchanged", "reinforced", "outdated"].includes(outcome.status);
  const lead = isUnchanged ? "Nothing changed." : outcome.status !== "outdated" && done;
  const reason = reasonWords(outcome.reason) || (isUnchanged && "It was so already.");
  return [lead, ...sentences, reason].filter(Boolean).join(" ");
}

/**
 * Gives the outcome, or null if the write is still queued. It is then followed, and told of once it is
 * applied.
 */
export function tell(user, { receipt, outcome }, wordsOf) {
  if (!outcome) {
    notify("Queued, but not applied yet. The page will say when it is.", { warning: true });
    follow(user, receipt, wordsOf);
    return null;
  }
  check(outcome);
  notify(wordsOf(outcome));
  return outcome;
}

async function follow(user, receipt, wordsOf) {
  try {
    let progress = await api.progress(user, receipt);
    while (!progress.outcome) progress = await api.progress(user, receipt);
    tell(user, progress, wordsOf);
  } catch (error) {
    const isUnknown = error instanceof api.Problem;
    notify(isUnknown ? "A change was queued, and the house has not said what came of it." : error.message, {
      warning: true,
    });
  }
  refresh();
}

/**
 * For a write that deletes and replaces nothing, or that has no dry run. Others go through `confirmChange`.
 */
export async function change(task, fields, wordsOf) {
  const { user } = view();
  return tell(user, await api.write(task, { user, ...fields }), wordsOf);
}

/**
 * Queues a failed write again, and gives its progress. Meanwhile the page shows that it is being replayed.
 */
export async function replay(user, receipt) {
  await api.ask("failed/replay", { user, receipt });
  refresh();
  return api.progress(user, receipt);
}
