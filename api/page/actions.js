// The three things that can be done to a memory, wherever it is shown.

import * as api from "./api.js";
import { changeButton } from "./buttons.js";
import { confirmChange, versions } from "./confirm.js";
import { fill, h, stored } from "./dom.js";
import { kindOf } from "./kinds/index.js";
import { stateOf } from "./row.js";

const CHANGED = "Nothing was changed: this has changed since it was shown. It is shown above as it is now.";
const GONE = "Nothing was changed: this has changed or gone since it was shown.";

/** The memory as it is now, or what has replaced it, or null. */
async function present({ id, state }) {
  let now = await api.memory(id);
  if (now?.state === state) return now;
  while (now?.superseded_by) now = await api.memory(now.superseded_by);
  return now && stateOf(now) === "live" ? now : null;
}

/**
 * `form` has what `confirmChange` takes, but its `write` is also given the memory as it now stands. If that has gone,
 * its `anew` gives a write that stores what was typed afresh, if there is one. So a refused form can be saved again.
 */
function mend(memory, title, { body, write, anew, ...form }) {
  const words = (each) => stored(kindOf(each).text(each));
  const subject = h("blockquote", {}, words(memory));
  let now = memory;

  async function recover() {
    now = await present(now ?? memory);
    fill(subject, now ? words(now) : h("s", {}, words(memory)));
    return now
      ? `${CHANGED} You can still go on.`
      : `${GONE} What you typed can still be saved, as a new memory.`;
  }

  function scoped(values) {
    const given = now ? write(values, now) : anew(values);
    if (!given) throw new Error(GONE);
    return { ...given, fields: { project: memory.project, expect: versions(now), ...given.fields } };
  }

  return confirmChange({ ...form, title, body: [subject, body], write: scoped, recover: anew && recover });
}

function forgetting(memory) {
  const [task, fields] = kindOf(memory).forget?.(memory) ?? ["forget", { id: memory.id }];
  return { confirm: "Forget", danger: true, write: () => ({ task, fields, done: "Forgotten." }) };
}

/** What is no longer true cannot change again, and what is marked as never true can only be forgotten. */
export function memoryActions(memory) {
  const { wrong, changed, text, canBeWrongInHistory } = kindOf(memory);
  const isLive = stateOf(memory) === "live";
  const canBeWrong = isLive || (canBeWrongInHistory && memory.state !== "corrected");
  const action = (label, title, form, look) =>
    changeButton(label, () => mend(memory, title, form(memory)), {
      class: look,
      "aria-description": text(memory).slice(0, 100),
    });
  return [
    wrong && canBeWrong && action("This is wrong", "This is wrong", wrong),
    changed && isLive && action("This has changed", "This has changed", changed),
    action("Forget", "Forget this?", forgetting, "risky"),
  ];
}
