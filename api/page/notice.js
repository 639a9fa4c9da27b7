// One line of news at the foot of the page, which screen readers announce.

import { h } from "./dom.js";

const SHOWN_MILLISECONDS = 5000;
const area = document.querySelector("#notice");
let timer;

/** Good news goes by itself. A warning stays until it is dismissed. */
export function notify(text, { warning = false } = {}) {
  const clear = () => area.replaceChildren();
  clearTimeout(timer);
  const dismiss = warning && h("button", { type: "button", onclick: clear }, "Dismiss");
  area.replaceChildren(h("p", { class: warning && "warning" }, text, dismiss));
  if (!warning) timer = setTimeout(clear, SHOWN_MILLISECONDS);
}
