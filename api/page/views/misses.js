// Keys that matched no concept.

import * as api from "../api.js";
import { button } from "../buttons.js";
import { makeAlias } from "../concepts.js";
import { empty, heading, link, quoted, stored } from "../dom.js";
import { keyWords, times } from "../format.js";
import { to } from "../router.js";
import { row, rows } from "../row.js";
import { rights } from "../session.js";

export async function misses() {
  const found = await api.ofUser("concepts/misses");
  const advice = rights.isOperator
    ? "If one is another name for a known kind of fact, make it an alias."
    : "They work like any other fact. Whoever runs this house can join one to a known name.";
  return [
    heading(
      "Near misses",
      `These facts have names that the house does not know, so each stands alone. ${advice}`,
    ),
    found.length
      ? rows(found.map(missRow))
      : empty("No near misses", "The house knows the name of every fact."),
  ];
}

const missRow = (miss) =>
  row({
    id: miss.key,
    title: stored(keyWords(miss.key)),
    meta: [
      `used ${times(miss.count)}`,
      miss.nearest && [
        "most like ",
        quoted(keyWords(miss.nearest)),
        rights.isOperator && ` (${miss.score.toFixed(2)})`,
      ],
      link(to("facts", { filter: keyWords(miss.key) }), "See the facts"),
    ],
    actions: rights.isOperator && button("Make an alias", () => makeAlias(miss)),
  });
