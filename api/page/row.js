// The row that every list is made of, and the panel that opens under it.

import { bar, h, stored, tag } from "./dom.js";
import { percent, relative, times } from "./format.js";

/** `panel` is optional: `{ id, label, open, load }`, where `open` is the set of ids whose panels are open. */
export async function row({ label, title, tags = [], body, meta, actions = [], panel }) {
  const [toggle, content] = panel ? await disclosure(panel) : [];
  const text = h(
    "div",
    { class: "text" },
    label && h("p", { class: "label" }, label),
    h("p", { class: "title" }, title, tags),
    body,
    meta && metaLine(meta),
  );
  return h("li", { class: "row" }, text, h("div", { class: "actions" }, toggle, actions), content);
}

export const metaLine = (parts) =>
  h(
    "p",
    { class: "meta" },
    parts.filter(Boolean).map((part) => h("span", {}, part)),
  );

async function disclosure({ id, label, open, load }) {
  const content = h("div", { class: "panel", id: `panel-${id}` });
  const toggle = h(
    "button",
    { type: "button", id: `toggle-${id}`, "aria-controls": content.id, onclick },
    label,
  );

  async function show() {
    toggle.setAttribute("aria-expanded", open.has(id));
    if (open.has(id)) {
      const refused = (error) => [h("p", { class: "refusal", role: "alert" }, error.message)];
      content.replaceChildren(...(await load().catch(refused)));
    }
    content.hidden = !open.has(id);
  }

  function onclick() {
    if (!open.delete(id)) open.add(id);
    show();
  }

  content.hidden = true;
  await show();
  return [toggle, content];
}

export const pinTag = (memory) => memory.pinned && tag("pinned", "good");

export const strength = ({ weight }) => [
  h("span", { class: "meter" }, bar(weight)),
  `${percent(weight)} strength`,
];

export const provenance = ({ times_confirmed: count, confirmed_at: at, source, agent, conversation }) => [
  count > 1 ? `stated ${times(count)}, last ${relative(at)}` : `stated ${relative(at)}`,
  source && ["from ", stored(source)],
  agent && ["by the agent ", stored(agent)],
  conversation && ["in the conversation ", stored(conversation)],
];

/** The words that taught a memory, and its labels. */
export const origin = ({ quote, metadata }) => [
  quote && h("p", { class: "quote" }, "“", stored(quote), "”"),
  Object.keys(metadata).length > 0 && h("p", { class: "meta" }, stored(JSON.stringify(metadata))),
];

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
