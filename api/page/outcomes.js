// Sends a change, and says what it really did.

import * as api from "./api.js";
import { notify } from "./notice.js";
import { faultWords } from "./wording.js";

const SOURCE = "owner";
const GONE = {
  stale: "Nothing was changed: this has changed or gone since it was shown. The list now has it as it is.",
  not_found: "Nothing was changed: that memory is no longer there.",
};
const UNAPPLIED = {
  rejected: (reason) => `Nothing was changed. ${reason ?? "The change was rejected."}`,
  outdated: () => "A later value is stored, and stays.",
  dropped: () => "Nothing was changed: this user was erased meanwhile.",
  failed: (reason) => `The write failed, and is kept under Failed writes. ${faultWords(reason ?? "")}`,
};
const SAID = {
  unchanged: "Nothing changed: it was so already.",
  reinforced: "Nothing changed: that was stored already.",
};

/** Asks for the page to be drawn again from the house. */
export const refresh = () => document.dispatchEvent(new Event("refresh"));

/** The house refuses a write that carries this once any of these memories has changed. */
export const asSeen = (...memories) => ({
  expect: Object.fromEntries(memories.filter(Boolean).map(({ id, version }) => [id, version])),
});

/**
 * Gives whether the write did what was asked. `success` is a text, or texts by status.
 * A write about something that is no longer there throws, so that a dialog keeps what was typed.
 */
export function tell(outcome, success) {
  const status = outcome?.status;
  if (status in GONE) {
    refresh();
    throw new Error(GONE[status]);
  }
  if (!outcome) {
    notify("Queued, but not applied yet. It will be once a worker reaches it.", { warning: true });
  } else if (status in UNAPPLIED) notify(UNAPPLIED[status](outcome.reason), { warning: true });
  else notify(success[status] ?? SAID[status] ?? success.otherwise ?? success);
  return Boolean(outcome) && !(status in UNAPPLIED);
}

export const change = async (route, fields, success) => tell(await api.write(route, fields), success);

/** A change that states something, and so has a source. */
export const state = (route, fields, success) => change(route, { ...fields, source: SOURCE }, success);
