// The dialogs that change the concept table. Each shows what would happen before anything does.

import * as api from "./api.js";
import { openDialog } from "./dialog.js";
import { fill, h, hint, quoted, stored } from "./dom.js";
import { choice, field } from "./fields.js";
import { counted, keyWords, valueText } from "./format.js";
import { notify } from "./notice.js";

// A change to the table reads every user's facts.
const PATIENCE_SECONDS = 600;

export const RULES = {
  supersede: "A new value replaces this one.",
  coexist: "This fact can hold several values at once.",
  immutable: "A different value is rejected, unless it is a correction.",
};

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

function changeTable({ title, body, route, fields, confirm, done }) {
  const preview = h("div", { class: "preview", "aria-live": "polite" });
  const label = h("span", {}, "Preview");
  let shown = null;

  function onedit() {
    shown = null;
    fill(preview);
    label.textContent = "Preview";
  }

  async function submit(form) {
    const send = (isPreview) => api.ask(route, { ...fields, ...form, dry_run: isPreview }, PATIENCE_SECONDS);
    const { moves } = await send(true);
    const agreed = shown;
    shown = JSON.stringify([form, moves]);
    if (shown === agreed) return notify(`${done} ${movedWords(await send(false))}`);
    fill(preview, moves.length ? h("ul", {}, moves.map(moveLine)) : hint("No stored fact would change."));
    label.textContent = confirm;
    if (agreed)
      throw new Error("Nothing was changed: the facts have moved on. This is what would happen now.");
    return false;
  }

  return openDialog({
    title,
    body: [body, hint("This holds for every user."), preview],
    confirm: label,
    submit,
    onedit,
  });
}

function movedWords({ moves }) {
  const users = new Set(moves.map((move) => move.user)).size;
  return users ? `It reached the facts of ${counted(users, "user")}.` : "No stored fact changed.";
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
    confirm: "Add alias",
    done: "Alias added.",
  });
}

export const changeRule = ({ attribute, key, rule }) =>
  changeTable({
    title: ["The rule of ", quoted(keyWords(attribute || key))],
    body: Object.entries(RULES).map(([name, words]) => choice("rule", name, words, name === rule)),
    route: "concepts/rule",
    fields: { key: attribute || key },
    confirm: "Change rule",
    done: "The rule is set.",
  });
