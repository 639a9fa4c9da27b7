// One page of a list, with Previous and Next.

import { actionButton } from "./actions.js";
import * as api from "./api.js";
import { h, rows } from "./dom.js";

const PAGE_SIZE = 50;

/** `trail` holds the cursors that led to this page. It outlives a redraw, so a change keeps the reader's place. */
export async function paged(route, trail, row, whenEmpty) {
  const { items, cursor } = await api.read(route, { cursor: trail.at(-1), limit: PAGE_SIZE });
  if (!items.length) return trail.pop() ? paged(route, trail, row, whenEmpty) : whenEmpty;
  // A full page comes with a cursor even if it is the last.
  const hasNext = cursor && (await api.read(route, { cursor, limit: 1 })).items.length > 0;
  const list = rows(await Promise.all(items.map(row)));
  if (!hasNext && !trail.length) return list;

  const depth = trail.length;
  function turnTo(...cursors) {
    trail.splice(0, Infinity, ...cursors);
    document.querySelector("main").focus();
    scrollTo(0, 0);
  }
  const here = [...trail];
  const pager = h(
    "div",
    { class: "pager" },
    actionButton("Previous", "previous", () => turnTo(...here.slice(0, -1)), { disabled: !depth }),
    `${depth * PAGE_SIZE + 1} to ${depth * PAGE_SIZE + items.length}`,
    actionButton("Next", "next", () => turnTo(...here, cursor), { disabled: !hasNext }),
  );
  return [list, pager];
}
