// A list with its filter, its order, a way to add to it, and Previous and Next.

import { actionButton, changeButton } from "./actions.js";
import * as api from "./api.js";
import { empty, h, rows } from "./dom.js";
import { trouble } from "./views/trouble.js";

const PAGE_SIZE = 50;
const TYPING_MILLISECONDS = 250;
const ORDERS = {
  oldest: "Oldest first",
  newest: "Newest first",
  last_stated: "Last stated",
  name: "By name",
};

/**
 * `position` outlives a redraw, so a change keeps the reader's place: its `trail` holds the cursors that led here.
 * `list` has a `route`, further `fields`, a `row` for each item, what to show for `none`, and `add` as [label, form].
 */
export async function listing(position, list) {
  const results = h("div", {}, await page(position, list));
  let typing;
  let latest = 0;

  // Only the results are replaced, so that typing is never interrupted.
  async function search() {
    const thisSearch = ++latest;
    position.trail.length = 0;
    position.settled.clear();
    const found = await page(position, list).catch(trouble);
    if (thisSearch === latest) results.replaceChildren(h("div", {}, found));
  }
  function oninput({ target }) {
    position.contains = target.value;
    clearTimeout(typing);
    typing = setTimeout(search, TYPING_MILLISECONDS);
  }
  function onchange({ target }) {
    position.order = target.value;
    search();
  }

  const orders = Object.entries(ORDERS).map(([value, name]) =>
    h("option", { value, selected: value === (position.order ?? list.order) }, name),
  );
  const filter = { id: "filter", "aria-label": "Filter", placeholder: "Filter", autocomplete: "off" };
  const toolbar = h(
    "div",
    { class: "toolbar" },
    h("input", { ...filter, type: "text", value: position.contains, oninput }),
    h("select", { id: "order", "aria-label": "Order", onchange }, orders),
    list.add && changeButton(list.add[0], "add", () => list.add[1]()),
  );
  return [toolbar, results];
}

async function page(position, list) {
  const { trail, contains = "", order = list.order, settled } = position;
  const read = (cursor, limit) =>
    api.read(list.route, { ...list.fields, contains: contains.trim() || null, order, cursor, limit });
  const { items, cursor } = await read(trail.at(-1), PAGE_SIZE);
  if (!items.length) {
    settled.clear();
    if (trail.pop()) return page(position, list);
    return contains.trim() ? empty("Nothing matches", "Nothing in this list holds those words.") : list.none;
  }
  // A full page comes with a cursor even if it is the last.
  const hasNext = cursor && (await read(cursor, 1)).items.length > 0;
  const shown = rows(withSettled(await Promise.all(items.map((item) => list.row(item, items))), settled));
  if (!hasNext && !trail.length) return shown;

  const here = [...trail];
  function turnTo(...cursors) {
    trail.splice(0, Infinity, ...cursors);
    settled.clear();
    document.querySelector("main").focus();
    scrollTo(0, 0);
  }
  const pager = h(
    "div",
    { class: "pager" },
    actionButton("Previous", "previous", () => turnTo(...here.slice(0, -1)), { disabled: !here.length }),
    `${here.length * PAGE_SIZE + 1} to ${here.length * PAGE_SIZE + items.length}`,
    actionButton("Next", "next", () => turnTo(...here, cursor), { disabled: !hasNext }),
  );
  return [shown, pager];
}

/** Gives a function that holds the place of the button's row once it is gone, so that no row slides under the pointer. */
export function placeHolder(button, settled) {
  const row = button.closest("li");
  const [index, height] = [[...row.parentNode.children].indexOf(row), row.offsetHeight];
  return (text) => settled.set(index, { text, height });
}

export function withSettled(items, settled) {
  for (const [index, { text, height }] of [...settled].sort(([a], [b]) => a - b)) {
    const held = h("li", { class: "settled" }, text);
    held.style.height = `${height}px`;
    items.splice(index, 0, held);
  }
  return items;
}
