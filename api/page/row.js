// The row that every list is made of, and what folds open under it.

import { isOver } from "./dates.js";
import { fill, h, stored, tag } from "./dom.js";
import { isOpen, setOpen } from "./router.js";
import { problemWords } from "./wording.js";

const STATES = {
  superseded: "replaced",
  ended: "ended",
  suspended: "set aside",
  corrected: "never true",
  rejected: "rejected",
};

/** A value whose last day has passed stays stored as live until decay next runs. */
export const stateOf = ({ state, until }) => (state === "live" && until && isOver(until) ? "ended" : state);

export const stateTag = (memory) => stateOf(memory) in STATES && tag(STATES[stateOf(memory)]);

export const projectTag = ({ project }) => project && tag(["project ", stored(project)]);

/** `id` finds the row again after a redraw. `below` has the row's whole width. */
export function row({ id, look = "", label, title, tags, body, meta, actions, below }) {
  const text = h(
    "div",
    { class: "text" },
    label && h("p", { class: "label" }, label),
    h("p", { class: "title" }, title, tags),
    body,
  );
  return h(
    "li",
    { class: `row ${look}`, "data-id": id },
    text,
    meta && metaLine(meta),
    h("div", { class: "actions" }, actions),
    below,
  );
}

export const rows = (items, attributes = {}) => h("ul", { class: "rows", ...attributes }, items);

export const metaLine = (parts) =>
  h(
    "p",
    { class: "meta" },
    parts.filter(Boolean).map((part) => h("span", {}, part)),
  );

/** A button and what it folds open, which `load` gives. The address holds the `name` while it is open. */
export async function disclosure(name, label, load, look = "panel") {
  const content = h("div", { class: look, hidden: true });
  const toggle = h("button", { type: "button", class: "link", onclick }, label);

  async function show() {
    toggle.ariaExpanded = String(isOpen(name));
    const refused = (error) => h("p", { class: "refusal", role: "alert" }, problemWords(error));
    if (isOpen(name)) fill(content, await load().catch(refused));
    content.hidden = !isOpen(name);
  }

  function onclick() {
    setOpen(name, !isOpen(name));
    show();
  }

  await show();
  return [toggle, content];
}

/** A table of the named details that have a value. */
export function details(named) {
  const entries = Object.entries(named).map(([name, value]) => [name, [value].flat().filter(Boolean)]);
  const lines = entries.filter(([, values]) => values.length);
  const pairs = lines.map(([name, values]) => [
    h("dt", {}, name),
    values.map((value) => h("dd", {}, stored(value))),
  ]);
  return lines.length > 0 && h("dl", {}, pairs);
}
