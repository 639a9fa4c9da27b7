// Writes that did not land: those that contradicted a fact which cannot change, and those that failed.

import { actionButton, tell } from "../actions.js";
import * as api from "../api.js";
import { openDialog } from "../dialog.js";
import { empty, h, heading, rows, stored } from "../dom.js";
import { SOURCE } from "../editing.js";
import { keyWords, relative, valueText } from "../format.js";
import { notify } from "../notice.js";
import { paged } from "../paging.js";
import { provenance, row } from "../row.js";

export const rejected = async ({ trail }) => [
  heading(
    "Rejected writes",
    "Some facts cannot change, such as a birthday. These contradicted one. Say which value is right.",
  ),
  await paged(
    "facts/rejected",
    trail,
    contradiction,
    empty("Nothing to resolve", "No rejected write is waiting."),
  ),
];

async function contradiction(refused) {
  const { id, key, value } = refused;
  const [live] = await api.read("facts/get", { key });
  const keep = async () => tell(await api.write("forget", { id }), "Kept the stored value.");
  const accept = async () =>
    tell(await api.write("facts/correct", { key, value, source: SOURCE }), "Corrected.");
  const side = (name, fact, button) =>
    h(
      "div",
      { class: "side" },
      h("p", { class: "label" }, name),
      h("p", { class: "title" }, fact ? stored(valueText(fact.value)) : "nothing"),
      fact &&
        h(
          "p",
          { class: "meta" },
          provenance(fact)
            .filter(Boolean)
            .map((part) => h("span", {}, part)),
        ),
      button,
    );
  const sides = [
    side("Stored", live, actionButton("Keep the stored value", `keep-${id}`, keep)),
    side("Rejected", refused, actionButton("Use this value instead", `accept-${id}`, accept)),
  ];
  return h("li", { class: "row" }, h("h2", {}, stored(keyWords(key))), h("div", { class: "pair" }, sides));
}

export async function failed() {
  const writes = await api.read("failed/list");
  return [
    heading(
      "Failed writes",
      "These kept failing, so they were set aside. Replay one once its cause is fixed.",
    ),
    writes.length
      ? rows(await Promise.all(writes.map(failure)))
      : empty("No failed writes", "None of this user’s writes was set aside."),
  ];
}

function failure({ receipt, task, reason, fields, failed_at: at }) {
  const given = Object.entries(fields).filter(
    ([name, value]) => name !== "user" && value !== null && value.length !== 0,
  );
  const discard = () =>
    openDialog({
      title: "Discard this write?",
      body: h("p", {}, "It will never be applied. This cannot be undone."),
      confirm: "Discard",
      danger: true,
      submit: () => api.read("failed/discard", { receipt }).then(() => notify("Discarded.")),
    });
  return row({
    label: task,
    title: reason,
    body: h("pre", {}, stored(JSON.stringify(Object.fromEntries(given), null, 2))),
    meta: [`failed ${relative(at)}`],
    actions: [
      actionButton("Replay", `replay-${receipt}`, async () => tell(await api.replay(receipt), "Applied.")),
      actionButton("Discard", `discard-${receipt}`, discard, { class: "risky" }),
    ],
  });
}
