// All facts that are or once were true, each with a bar for when it held.

import { day, period } from "../dates.js";
import { bar, empty, h, heading } from "../dom.js";
import { listing } from "../listing.js";
import { memoryRow } from "../memory.js";
import { stateOf } from "../row.js";

const DAY_MILLISECONDS = 86_400_000;

export const timeline = async () => [
  heading("Timeline", "What is true, what is true for a while, and what has ended or been replaced."),
  await listing({
    route: "facts/timeline",
    order: "last_stated",
    row: (fact, onPage) => timelineRow(fact, scaleOf(onPage)),
    none: empty("Nothing on the timeline yet", "Each fact will show here with the time that it held."),
  }),
];

const span = ({ valid_from: from, valid_to: to, until }) =>
  [from, to ?? until ?? Date.now()].map((time) => new Date(time).getTime());

function scaleOf(facts) {
  const times = [...facts.flatMap(span), Date.now(), Date.now() - DAY_MILLISECONDS];
  return [Math.min(...times), Math.max(...times)];
}

function timelineRow(fact, [first, last]) {
  const [from, to] = span(fact);
  const held = bar((to - from) / (last - first), stateOf(fact));
  held.style.marginLeft = `min(${((from - first) / (last - first)) * 100}%, 100% - 4px)`;
  const below = h("p", { class: "span", title: `${day(first)} to ${day(last)}` }, held);
  return memoryRow(fact, { meta: [period(fact)], below });
}
