// When each of a memory's values held.

import { h, stored } from "./dom.js";
import { day } from "./format.js";

// `until` is the first moment that a value no longer holds, and people name its last day.
export const lastDay = (until) => day(new Date(until) - 1);

export function periodText({
  state,
  valid_from: from,
  valid_to: to,
  until,
  suspended_until: resumes,
  undated,
}) {
  if (undated) return "was true once, at an unknown time";
  if (state === "corrected") return `never true, corrected ${day(to)}`;
  if (state === "suspended") return `since ${day(from)}, set aside${resumes ? ` until ${day(resumes)}` : ""}`;
  if (state === "live") return `since ${day(from)}${until ? `, through ${lastDay(until)}` : ""}`;
  const end = to === until ? lastDay(to) : day(to);
  const span = from === to ? `before ${end}` : `${day(from)} to ${end}`;
  return state === "ended" ? `was true ${span}, and has ended` : span;
}

export const periods = (memories, textOf) =>
  h(
    "ol",
    { class: "timeline" },
    memories.map((memory) =>
      h("li", { class: memory.state }, stored(textOf(memory)), h("small", {}, periodText(memory))),
    ),
  );
