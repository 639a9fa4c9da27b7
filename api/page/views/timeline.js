// All facts that are or once were true, each with a bar for when it held.

import { forgetButton } from "../actions.js";
import { bar, empty, h, heading, stored, tag } from "../dom.js";
import { day, factName, valueText } from "../format.js";
import { listing } from "../listing.js";
import { periodText } from "../periods.js";
import { row } from "../row.js";

const STATES = { ended: "ended", superseded: "replaced", suspended: "set aside" };
const DAY_MILLISECONDS = 86_400_000;

export const timeline = async (position) => [
  heading("Timeline", "What is true, what is true for a while, and what has ended or been replaced."),
  await listing(position, {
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
  const held = bar((to - from) / (last - first), fact.state);
  held.style.marginLeft = `min(${((from - first) / (last - first)) * 100}%, 100% - 4px)`;
  return row({
    label: stored(factName(fact)),
    title: stored(valueText(fact.value)),
    tags: [fact.state in STATES ? tag(STATES[fact.state]) : fact.until && tag("for a while", "good")],
    body: h("p", { class: "span", title: `${day(first)} to ${day(last)}` }, held),
    meta: [periodText(fact)],
    actions: [forgetButton(fact, `${factName(fact)}: ${valueText(fact.value)}`)],
  });
}
