// Buttons that act.

import { openDialog } from "./dialog.js";
import { h, stored } from "./dom.js";
import { notify } from "./notice.js";
import { asSeen, change, refresh } from "./outcomes.js";
import * as session from "./session.js";
import { refusalWords } from "./wording.js";

/** The page is redrawn after `act`, unless that gives false. Focus then returns to the button with this `id`. */
export function actionButton(label, id, act, attributes = {}) {
  async function onclick({ currentTarget: button, detail: clicks }) {
    // A double click's second half may land on a button that was drawn after its first.
    // Busy and not `disabled`, which would drop the keyboard's focus.
    if (clicks > 1 || button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    try {
      if ((await act(button)) !== false) refresh();
    } catch (error) {
      notify(refusalWords(error.message), { warning: true });
    }
    button.removeAttribute("aria-busy");
  }
  return h("button", { type: "button", id, onclick, ...attributes }, label);
}

/** A button that a read-only token does not get. */
export const changeButton = (...given) => session.rights.mayChange && actionButton(...given);

/** Opens one item's own page, or with null goes back to the list. Like the query, it is kept out of the address. */
function choose(position, chosen) {
  Object.assign(position, { chosen, trail: [], contains: undefined, order: undefined });
  scrollTo(0, 0);
}

export const openButton = (id, position, chosen) => actionButton("Open", id, () => choose(position, chosen));

export const backButton = (label, position) =>
  actionButton(`← ${label}`, "back", () => choose(position, null), { class: "link" });

export function pinButton({ id, pinned }) {
  const [route, success] = pinned ? ["unpin", "Unpinned."] : ["pin", "Pinned. It will not fade."];
  return changeButton(pinned ? "Unpin" : "Pin", `pin-${id}`, async () => {
    await change(route, { id }, success);
  });
}

export const correctButton = (memory, openForm) =>
  changeButton("Correct", `correct-${memory.id}`, () => openForm(memory));

/** A button for something that cannot be undone. `body` says what will happen. */
export const riskyButton = (label, id, { title, body, submit }) =>
  changeButton(label, id, () => openDialog({ title, body, confirm: label, danger: true, submit }), {
    class: "risky",
  });

export const forgetButton = (memory, text) =>
  riskyButton("Forget", `forget-${memory.id}`, {
    title: "Forget this?",
    body: [
      h("blockquote", {}, stored(text)),
      h("p", {}, "It is deleted, and any other values stay. This cannot be undone."),
    ],
    submit: () => change("forget", { id: memory.id, ...asSeen(memory) }, "Forgotten."),
  });
