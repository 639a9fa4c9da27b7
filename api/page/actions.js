// The three things that can be done to a memory, wherever it is shown.

import * as api from "./api.js";
import { changeButton } from "./buttons.js";
import { confirmChange, versions } from "./confirm.js";
import { fill, h, stored } from "./dom.js";
import { kindOf } from "./kinds/index.js";
import { CLOSE, STALE } from "./outcomes.js";
import { stateOf } from "./row.js";

const CHANGED =
  "Nothing was changed: this has changed since it was shown. It stands above as it is now, and you can go on.";

/** The memory as it is now, or with `follows` what has replaced it, or null. */
async function present({ id, state }, follows) {
  let now = await api.memory(id);
  if (now?.state === state) return now;
  if (!follows) return null;
  while (now?.superseded_by) now = await api.memory(now.superseded_by);
  return now && stateOf(now) === "live" ? now : null;
}

/**
 * `form` has what `confirmChange` takes, but its `write` is also given the memory as it now stands. If that
 * has gone, its `anew` gives a write that stores what was typed afresh, if there is one. So a refused form
 * can be saved again.
 */
function mend(memory, title, { body, write, anew, ...form }) {
  const words = (each) => stored(kindOf(each).text(each));
  const subject = h("blockquote", {}, words(memory));
  let now = memory;

  async function recover() {
    // A form with nothing typed in it loses nothing by being closed, so it never moves on to another memory.
    now = await present(now ?? memory, Boolean(anew));
    fill(subject, now ? words(now) : h("s", {}, words(memory)));
    if (now) return CHANGED;
    return anew ? `${STALE} What you type can still be saved, as a new memory.` : CLOSE;
  }

  function scoped(values) {
    const given = now ? write(values, now) : anew?.(values);
    if (!given) throw new Error(CLOSE);
    return { ...given, fields: { project: memory.project, expect: versions(now), ...given.fields } };
  }

  return confirmChange({ ...form, title, body: [subject, body], write: scoped, recover, mustChange: true });
}

function forgetting(memory) {
  const [task, fields] = kindOf(memory).forget?.(memory) ?? ["forget", { id: memory.id }];
  return { confirm: "Forget", danger: true, write: () => ({ task, fields, done: "Forgotten." }) };
}

const action = (memory, label, title, form, look) =>
  changeButton(label, () => mend(memory, title, form(memory)), {
    class: look,
    "aria-description": kindOf(memory).text(memory).slice(0, 100),
  });

/**
 * What is no longer true cannot change again, and what is marked as never true can only be forgotten.
 * With `isEnding`, the memory stands under the message that ended it. What may be wrong there is that ending.
 */
export function memoryActions(memory, { isEnding = false } = {}) {
  const { wrong, changed, stillTrue, canBeWrongInHistory } = kindOf(memory);
  const isLive = stateOf(memory) === "live";
  const isOver = Boolean(stillTrue) && ["ended", "superseded"].includes(stateOf(memory));
  const canBeWrong = isLive || (canBeWrongInHistory && memory.state !== "corrected");
  const isWrongEnding = isEnding && isOver;
  return [
    isWrongEnding && action(memory, "This is wrong", "It has not ended", stillTrue),
    !isWrongEnding && wrong && canBeWrong && action(memory, "This is wrong", "This is wrong", wrong),
    changed && isLive && action(memory, "This has changed", "This has changed", changed),
    !isWrongEnding && isOver && action(memory, "It is still true", "It is still true", stillTrue),
    action(memory, "Forget", "Forget this?", forgetting, "risky"),
  ];
}

export function renameButton(memory) {
  const { rename } = kindOf(memory);
  return rename && action(memory, "Rename", "Rename", rename, "link");
}
