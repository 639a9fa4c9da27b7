// A modal form. The browser's own dialog traps focus, closes on Escape and gives focus back.

import { h } from "./dom.js";
import { refusalWords } from "./wording.js";

/**
 * Calls `submit` with the form's fields, and resolves to true once that has worked, or to false on cancel.
 * If it throws, the dialog stays open with the message, so nothing typed is lost. With no `submit`, it only informs.
 */
export function openDialog({ title, body, confirm, danger = false, submit }) {
  const problem = h("p", { class: "refusal", role: "alert" });
  const button = h("button", { class: danger ? "danger" : "primary" }, confirm);
  const cancel = h("button", { type: "button", autofocus: danger, onclick: () => dialog.close() }, "Cancel");

  async function onsubmit(event) {
    event.preventDefault();
    problem.textContent = "";
    button.disabled = cancel.disabled = true;
    try {
      await submit?.(Object.fromEntries(new FormData(event.target)));
      dialog.close("done");
    } catch (error) {
      problem.textContent = refusalWords(error.message, labelOf);
    }
    button.disabled = cancel.disabled = false;
  }

  const form = h(
    "form",
    { onsubmit },
    h("h2", { id: "dialog-title" }, title),
    body,
    // The footer is always in view, however long the form.
    h("footer", {}, problem, submit && cancel, button),
  );
  const labelOf = (name) =>
    form.elements.namedItem(name)?.labels?.[0]?.firstChild.textContent?.split(/,| \(/)[0];
  // The second half of the double click that opened it must not confirm it.
  button.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
  const oncancel = (event) => button.disabled && event.preventDefault();
  const dialog = h("dialog", { "aria-labelledby": "dialog-title", oncancel }, form);
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector("input[type=text]")?.select();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "done");
    });
  });
}

export function field(label, name, value, attributes = {}) {
  // A one-line input would drop the line breaks of a stored value.
  const isLong = attributes.rows || String(value ?? "").includes("\n");
  const input = h(isLong ? "textarea" : "input", {
    name,
    type: !isLong && "text",
    dir: "auto",
    autocomplete: "off",
    ...attributes,
  });
  input.value = value ?? "";
  return h("label", { class: "field" }, h("span", {}, label), input);
}

export const pair = (...fields) => h("div", { class: "pair" }, fields);

export const choice = (name, value, label, checked = false) =>
  h("label", { class: "choice" }, h("input", { type: "radio", name, value, checked }), label);
