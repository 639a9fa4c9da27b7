// A list with its filter, its order, a way to add to it, and Previous and Next. The address holds all of that.

import * as api from "./api.js";
import { changeButton } from "./buttons.js";
import { empty, fill, h, link } from "./dom.js";
import { amend, here, refresh, view } from "./router.js";
import { rows } from "./row.js";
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
 * `list` has a `route` and further `fields`, or a `read` of its own. It has a `row` for each item, what to
 * show for `none`, `add` as [label, action], and other `tools`.
 * The first of its `orders` is the default, unless it names an `order`.
 */
export async function listing(list) {
  const { orders = ORDERS, order: usual = Object.keys(orders)[0] } = list;
  const results = h("div", {}, await page(list, usual));
  let typing;
  let latest = 0;

  // Only the results are replaced, so that typing is never interrupted.
  async function search() {
    const thisSearch = ++latest;
    const found = await page(list, usual).catch(trouble);
    if (thisSearch === latest) fill(results, found);
  }
  function oninput({ target }) {
    amend({ filter: target.value, cursor: [] });
    clearTimeout(typing);
    typing = setTimeout(() => results.isConnected && search(), TYPING_MILLISECONDS);
  }
  function onchange({ target }) {
    amend({ order: target.value, cursor: [] });
    search();
  }

  // What was just added must not be hidden by the filter.
  async function add() {
    if (!((await list.add[1]()) && view().filter)) return;
    document.querySelector("#filter").value = "";
    amend({ filter: null, cursor: [] });
    refresh();
  }

  const options = Object.entries(orders).map(([value, name]) =>
    h("option", { value, selected: value === (view().order ?? usual) }, name),
  );
  const filter = {
    id: "filter",
    "aria-label": "Filter",
    placeholder: "Filter",
    autocomplete: "off",
    dir: "auto",
  };
  const toolbar = h(
    "div",
    { class: "toolbar" },
    h("input", { ...filter, type: "text", value: view().filter, oninput }),
    options.length > 1 && h("select", { id: "order", "aria-label": "Order", onchange }, options),
    list.add && changeButton(list.add[0], add),
    list.tools,
  );
  return [toolbar, results];
}

async function page(list, usual) {
  const { cursor: trail, filter, order = usual } = view();
  const contains = filter?.trim() || undefined;
  const { read = (query) => api.read(list.route, { ...list.fields, ...query }) } = list;
  const { items, cursor } = await read({ contains, order, cursor: trail.at(-1), limit: PAGE_SIZE });
  if (!items.length && trail.length) {
    amend({ cursor: trail.slice(0, -1) });
    return page(list, usual);
  }
  if (!items.length)
    return contains ? empty("Nothing matches", "Nothing in this list holds those words.") : list.none;

  // A full page comes with a cursor even if it is the last.
  const hasNext = Boolean(cursor) && (await read({ contains, order, cursor, limit: 1 })).items.length > 0;
  const shown = rows(await Promise.all(items.map((item) => list.row(item, items))));
  if (!hasNext && !trail.length) return shown;
  const turn = (label, cursors, isThere) =>
    isThere ? link(here({ cursor: cursors, open: [] }), label) : h("span", { class: "off" }, label);
  const pager = h(
    "nav",
    { class: "pager", "aria-label": "Pages" },
    turn("Previous", trail.slice(0, -1), trail.length),
    `${trail.length * PAGE_SIZE + 1} to ${trail.length * PAGE_SIZE + items.length}`,
    turn("Next", [...trail, cursor], hasNext),
  );
  return [shown, pager];
}
