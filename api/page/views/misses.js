// Keys that matched no concept.

import { actionButton } from "../actions.js";
import * as api from "../api.js";
import { empty, heading, rows, stored } from "../dom.js";
import { keyWords, times } from "../format.js";
import { makeAlias } from "../forms/concepts.js";
import { row } from "../row.js";
import * as session from "../session.js";

export async function misses() {
  const found = await api.read("concepts/misses");
  return [
    heading(
      "Near misses",
      "These keys matched no concept, so their facts stand alone. If one is another name for a concept, make it an alias.",
    ),
    found.length
      ? rows(await Promise.all(found.map(missRow)))
      : empty("No near misses", "Every key has matched a concept."),
  ];
}

const missRow = (miss, index) =>
  row({
    title: stored(keyWords(miss.key)),
    meta: [
      `used ${times(miss.count)}`,
      miss.nearest && ["nearest concept: ", stored(keyWords(miss.nearest)), ` (${miss.score.toFixed(2)})`],
    ],
    actions: [
      session.rights.isOperator && actionButton("Make an alias", `alias-${index}`, () => makeAlias(miss)),
    ],
  });
