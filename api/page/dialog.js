// A modal form. The browser's own dialog traps the focus, and closes on Escape.

import { fill, h } from "./dom.js";
import { refusalIn, valuesOf } from "./fields.js";
import { placeOfFocus, restoreFocus } from "./focus.js";
import { notify } from "./notice.js";
import { refresh } from "./router.js";

/**
 * `submit` is given the form's values. The dialog then closes and the page is drawn again, unless it gives
 * false.
 * If it throws, the dialog stays open with the message, so nothing typed is lost. With no `submit`, it only
 * informs.
 * `prepare` is run in the same way as the dialog opens, and `onedit` whenever a field changes.
 * Resolves to false if it is cancelled, and else to what `submit` gave, or true.
 */
export function openDialog({ title, body, confirm, danger = false, submit, prepare, onedit = () => {} }) {
  const refusal = h("p", { class: "refusal", role: "alert" });
  const send = h("button", { class: danger ? "danger" : "primary" }, confirm);
  const cancel = h("button", { type: "button", onclick: () => isSending() || dialog.close() }, "Cancel");
  let running = null;
  let result = false;
  const isSending = () => running !== null && running !== prepare;

  function setRunning(step) {
    running = step;
    send.ariaDisabled = step && "true";
  }

  async function attempt(step) {
    fill(refusal);
    setRunning(step);
    try {
      const given = await step(valuesOf(form));
      if (given !== false && step !== prepare) {
        result = given ?? true;
        dialog.close();
        refresh();
      }
    } catch (error) {
      // Back, or a second Escape, closes the dialog even while it is sending.
      if (!dialog.open && step !== prepare) notify(refusalIn(form, error), { warning: true });
      else if (running === step) fill(refusal, refusalIn(form, error));
    }
    if (running === step) setRunning(null);
  }

  function onsubmit(event) {
    event.preventDefault();
    if (!running) attempt(submit ?? (() => true));
  }

  function oninput() {
    if (!isSending()) setRunning(null);
    fill(refusal);
    onedit();
  }

  const form = h(
    "form",
    { onsubmit, oninput },
    h("h2", { id: "dialog-title" }, title),
    body,
    // The footer is always in view, however long the form.
    h("footer", {}, refusal, submit && cancel, send),
  );
  // Neither a double click's second half nor a key that is held down may confirm what the first has shown.
  send.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
  form.addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
  );
  const oncancel = (event) => isSending() && event.preventDefault();
  const dialog = h("dialog", { "aria-labelledby": "dialog-title", oncancel }, form);
  const place = placeOfFocus();
  document.body.append(dialog);
  dialog.showModal();
  const first =
    form.querySelector(":is(input:not([type=radio]), textarea):enabled") ?? form.querySelector(":checked");
  (first ?? (submit ? cancel : send)).focus();
  if (first?.type === "text") first.select();
  if (prepare) attempt(prepare);

  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      // The browser gives the focus back itself, unless the button has been drawn anew meanwhile.
      if (place && document.activeElement === document.body) restoreFocus(place);
      resolve(result);
    });
  });
}
