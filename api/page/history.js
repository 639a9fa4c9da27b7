// A memory's values, and when each held.

import { period } from "./dates.js";
import { h, section, stored } from "./dom.js";

export function historyOf(memories, textOf, ...after) {
  const line = (memory) =>
    h("li", { class: memory.state }, stored(textOf(memory)), h("small", {}, period(memory)));
  return section("History", h("ol", { class: "timeline" }, memories.map(line)), after);
}
