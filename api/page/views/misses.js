// Keys that matched no concept, and turning one into an alias after seeing what would move.

import { actionButton } from "../actions.js";
import * as api from "../api.js";
import { field, openDialog } from "../dialog.js";
import { empty, h, heading, rows, stored } from "../dom.js";
import { counted, keyWords, times } from "../format.js";
import { notify } from "../notice.js";
import { row } from "../row.js";

// A change to the table reads every user's facts.
const PATIENCE_SECONDS = 600;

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
    actions: [actionButton("Make an alias", `alias-${index}`, () => makeAlias(miss))],
  });

async function makeAlias({ key: alias, nearest }) {
  const concepts = await api.ask("concepts/list");
  const change = (concept, dry_run) =>
    api.ask("concepts/alias", { alias, concept, dry_run }, PATIENCE_SECONDS);
  let concept, moves;
  const previewed = await openDialog({
    title: ["Make “", stored(keyWords(alias)), "” an alias"],
    body: [
      field("Another name for", "concept", keyWords(nearest ?? ""), { list: "concepts", required: true }),
      h(
        "datalist",
        { id: "concepts" },
        concepts.map(({ key }) => h("option", { value: keyWords(key) })),
      ),
      h("p", {}, "An alias holds for every user. You will see what moves before anything changes."),
    ],
    confirm: "Preview",
    async submit(form) {
      concept = form.concept;
      ({ moves } = await change(concept, true));
    },
  });
  if (!previewed) return false;
  return openDialog({
    title: "Add this alias?",
    body: moves.length ? h("ul", {}, moves.map(moveLine)) : h("p", {}, "No stored fact would move."),
    confirm: "Add alias",
    submit: () => change(concept, false).then(() => notify("Alias added.")),
  });
}

const moveLine = (move) =>
  h(
    "li",
    {},
    h("b", {}, stored(move.user)),
    [`: ${counted(move.count, "value")} would move from “`, stored(keyWords(move.old_key))],
    ["” to “", stored(keyWords(move.new_key)), "”."],
    move.superseded > 0 && ` ${counted(move.superseded, "value")} would go to history.`,
    move.rejected > 0 && ` ${counted(move.rejected, "value")} would be rejected.`,
  );
