// The dialogs that change the concept table. Each shows what would happen before anything does.

import * as api from "../api.js";
import { choice, field, openDialog } from "../dialog.js";
import { h, stored } from "../dom.js";
import { counted, keyWords, valueText } from "../format.js";
import { notify } from "../notice.js";

// A change to the table reads every user's facts.
const PATIENCE_SECONDS = 600;

export const RULES = {
  supersede: "A new value replaces this one.",
  coexist: "This key can hold several values at once.",
  immutable: "A different value is rejected, unless it is a correction.",
};

const quoted = (text) => ["“", stored(text), "”"];

const lossLine = ({ value, state, kept }) =>
  h(
    "li",
    {},
    quoted(valueText(value)),
    state === "rejected" ? " would be rejected" : " would go to history",
    kept.length > 0 && [", and ", quoted(kept.map(valueText).join(", ")), " stays"],
    ".",
  );

const moveLine = ({ user, old_key: from, new_key: to, count, past, merged, losing }) =>
  h(
    "li",
    {},
    h("b", {}, stored(user)),
    from !== to && [`: ${counted(count, "value")} would move from `, quoted(keyWords(from))],
    from !== to && [" to ", quoted(keyWords(to)), past > 0 && `, with ${past} from history`, "."],
    merged > 0 && ` ${counted(merged, "value")} would be merged with an equal one.`,
    losing.length > 0 && h("ul", {}, losing.map(lossLine)),
  );

async function changeTable({ title, body, route, fields, question, confirm, success }) {
  const send = (form, isPreview) =>
    api.ask(route, { ...fields, ...form, dry_run: isPreview }, PATIENCE_SECONDS);
  let chosen;
  let moves;
  const isPreviewed = await openDialog({
    title,
    body: [body, h("p", {}, "This holds for every user. You will see what moves before anything changes.")],
    confirm: "Preview",
    async submit(form) {
      ({ moves } = await send(form, true));
      chosen = form;
    },
  });
  if (!isPreviewed) return false;
  return openDialog({
    title: question,
    body: moves.length ? h("ul", {}, moves.map(moveLine)) : h("p", {}, "No stored fact would change."),
    confirm,
    async submit() {
      if (JSON.stringify((await send(chosen, true)).moves) !== JSON.stringify(moves))
        throw new Error(
          "Nothing was changed: the facts are no longer as this preview shows. Preview it again.",
        );
      await send(chosen, false);
      notify(success);
    },
  });
}

export async function makeAlias({ key: alias, nearest }) {
  const concepts = await api.ask("concepts/list");
  const options = concepts.map(({ key }) => h("option", { value: keyWords(key) }));
  return changeTable({
    title: ["Make ", quoted(keyWords(alias)), " an alias"],
    body: [
      field("Another name for", "concept", keyWords(nearest ?? ""), { list: "concepts", required: true }),
      h("datalist", { id: "concepts" }, options),
    ],
    route: "concepts/alias",
    fields: { alias },
    question: "Add this alias?",
    confirm: "Add alias",
    success: "Alias added.",
  });
}

export const changeRule = ({ attribute, key, rule }) =>
  changeTable({
    title: ["The rule of ", quoted(keyWords(attribute || key))],
    body: Object.entries(RULES).map(([name, words]) => choice("rule", name, words, name === rule)),
    route: "concepts/rule",
    fields: { key: attribute || key },
    question: "Change this rule?",
    confirm: "Change rule",
    success: "The rule is set.",
  });
