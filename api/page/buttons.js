// Buttons that act.

import { h } from "./dom.js";
import { notify } from "./notice.js";
import { rights } from "./session.js";
import { problemWords } from "./wording.js";

export function button(label, act, attributes = {}) {
  async function onclick({ currentTarget: pressed, detail: clicks }) {
    // A double click's second half may land on a button that was drawn after its first.
    // Busy and not `disabled`, which would drop the keyboard's focus.
    if (clicks > 1 || pressed.ariaBusy) return;
    pressed.ariaBusy = "true";
    try {
      await act();
    } catch (error) {
      notify(problemWords(error), { warning: true });
    }
    pressed.ariaBusy = null;
  }
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** A button that a read-only token does not get. */
export const changeButton = (...given) => rights.mayChange && button(...given);

export const riskyButton = (label, act) => changeButton(label, act, { class: "risky" });
