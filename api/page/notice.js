// One line of news at the foot of the page, which screen readers announce.

import { fill, h } from "./dom.js";

const SHOWN_MILLISECONDS = 10_000;
const area = document.querySelector("#notice");
let timer;

export const clearNotice = () => fill(area);

/** Good news goes by itself. A warning stays until it is dismissed. */
export function notify(words, { warning = false } = {}) {
  clearTimeout(timer);
  const dismiss = warning && h("button", { type: "button", onclick: clearNotice }, "Dismiss");
  fill(area, h("p", { class: warning && "warning" }, h("span", {}, words), dismiss));
  if (!warning) timer = setTimeout(clearNotice, SHOWN_MILLISECONDS);
}
