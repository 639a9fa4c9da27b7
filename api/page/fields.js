// The parts of a form.

import { fill, h } from "./dom.js";
import { problemWords } from "./wording.js";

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

/** A choice between all of a memory and part of it, as the form's `extent`. Only a part shows `fields`. */
export function wholeOrPart({ whole, part, isWhole = false }, ...fields) {
  const set = h("fieldset", { hidden: isWhole, disabled: isWhole }, fields);
  function onchange({ target }) {
    set.hidden = set.disabled = target.value === "whole";
  }
  const choices = [choice("extent", "whole", whole, isWhole), choice("extent", "part", part, !isWhole)];
  return [h("div", { onchange }, choices), set];
}

export const valuesOf = (form) => Object.fromEntries(new FormData(form));

/** An error in words, with each field called as the form calls it. */
export const refusalIn = (form, error) =>
  problemWords(error, (name) => form.elements[name]?.labels?.[0]?.firstChild.textContent?.split(/,| \(/)[0]);

/**
 * A form in the page itself, with one box. If `submit` throws, the text stays and the refusal shows below it.
 */
export function inlineForm(box, label, submit) {
  const refusal = h("p", { class: "refusal", role: "alert" });
  const send = h("button", { class: "primary" }, label);
  async function onsubmit(event) {
    event.preventDefault();
    if (send.ariaDisabled) return;
    send.ariaDisabled = "true";
    fill(refusal);
    try {
      await submit(valuesOf(form), form);
    } catch (error) {
      fill(refusal, refusalIn(form, error));
    }
    send.ariaDisabled = null;
  }
  // As in a chat, Enter sends and Shift with Enter begins a new line.
  function onkeydown(event) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || !event.target.matches("textarea"))
      return;
    event.preventDefault();
    form.requestSubmit();
  }
  const form = h("form", { class: "inline", onsubmit, onkeydown }, box, send, refusal);
  return form;
}
