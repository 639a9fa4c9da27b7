// Buttons that change a memory, and how their outcomes are told.

import * as api from "./api.js";
import { openDialog } from "./dialog.js";
import { h, stored } from "./dom.js";
import { notify } from "./notice.js";

const UNAPPLIED = {
  not_found: "That memory is no longer there.",
  rejected: "The change was rejected.",
  outdated: "A later value is stored, so this one went to history.",
  dropped: "This user was erased meanwhile.",
  failed: "The write failed. It is kept under Failed writes.",
};

/** Asks for the page to be drawn again from the house. */
export const refresh = () => document.dispatchEvent(new Event("refresh"));

export function tell(outcome, success) {
  if (!outcome)
    notify("Queued, but not applied yet. Health shows whether the workers are running.", { warning: true });
  else if (outcome.status in UNAPPLIED)
    notify(`${UNAPPLIED[outcome.status]} ${outcome.reason ?? ""}`, { warning: true });
  else notify(success);
}

/** The page is redrawn after `act`, unless that gives false. Focus then returns to the button with this `id`. */
export function actionButton(label, id, act, attributes = {}) {
  async function onclick({ currentTarget: button }) {
    // Not `disabled`, which would drop the keyboard's focus.
    if (button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    try {
      if ((await act()) !== false) refresh();
    } catch (error) {
      notify(error.message, { warning: true });
    }
    button.removeAttribute("aria-busy");
  }
  return h("button", { type: "button", id, onclick, ...attributes }, label);
}

export function pinButton({ id, pinned }) {
  const [route, success] = pinned ? ["unpin", "Unpinned."] : ["pin", "Pinned. It will not fade."];
  return actionButton(pinned ? "Unpin" : "Pin", `pin-${id}`, async () =>
    tell(await api.write(route, { id }), success),
  );
}

export function forgetButton({ id }, text) {
  const confirm = () =>
    openDialog({
      title: "Forget this?",
      body: [
        h("blockquote", {}, stored(text)),
        h("p", {}, "It is deleted with its history. This cannot be undone."),
      ],
      confirm: "Forget",
      danger: true,
      submit: async () => tell(await api.write("forget", { id }), "Forgotten."),
    });
  return actionButton("Forget", `forget-${id}`, confirm, { class: "risky" });
}
