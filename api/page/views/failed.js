// Writes that kept failing.

import * as api from "../api.js";
import { changeButton, riskyButton } from "../buttons.js";
import { confirmChange } from "../confirm.js";
import { lastDay, moment, when } from "../dates.js";
import { openDialog } from "../dialog.js";
import { empty, h, heading, hint, stored, tag } from "../dom.js";
import { counted } from "../format.js";
import { kindOf } from "../kinds/index.js";
import { notify } from "../notice.js";
import { outcomeWords, replay, tell } from "../outcomes.js";
import { details, disclosure, row, rows } from "../row.js";
import { rights } from "../session.js";
import { faultWords, fieldWords, taskWords } from "../wording.js";

const UNSHOWN = [
  "user",
  "expect",
  "once",
  "id",
  "replaces",
  "skipped",
  "stored",
  "repeated",
  "replies",
  "off_record",
];
// What a message will teach is known only once it has been read.
const WITHOUT_DRY_RUN = /^conversations\.(observe|learn|relearn|apply_relearning)$/;
const FIELD_TEXT = {
  at: moment,
  said_at: moment,
  until: lastDay,
  ids: (ids) => counted(ids.length, "memory"),
  messages: (messages) => [messages].flat().map((each) => each.content ?? String(each)),
};

export async function failed() {
  const writes = await api.ofUser("failed/list");
  const advice = rights.isOperator
    ? "Replay one once its cause is fixed."
    : "Replay one to try it again. If it fails again, tell whoever runs this house.";
  return [
    heading("Failed writes", `These changes kept failing, so they were set aside. ${advice}`),
    writes.length
      ? rows(await Promise.all(writes.map(failure)))
      : empty("No failed writes", "None of this user’s writes was set aside."),
  ];
}

/** An option that is off is left out. A value is always shown, even if it is false, null or empty. */
async function given({ task, fields }) {
  const isSet = (value) => value !== null && value !== false && value.length !== 0;
  const text = (value) => (typeof value === "string" && value ? value : JSON.stringify(value));
  const isValue = (name, value) =>
    ["value", "old"].includes(name) && (value !== null || task === "system.set");
  const shown = Object.entries(fields)
    .filter(([name, value]) => !UNSHOWN.includes(name) && (isSet(value) || isValue(name, value)))
    .map(([name, value]) => [fieldWords(name), (FIELD_TEXT[name] ?? text)(value)]);
  return details({ ...(await subject(fields.id ?? fields.replaces)), ...Object.fromEntries(shown) });
}

async function subject(id) {
  if (!id) return {};
  // The memory's own damage may be why the write failed, and must not hide the list.
  const memory = await api.memory(id).catch((error) => {
    if (error.kind !== "CorruptRecord") throw error;
  });
  return { About: memory ? kindOf(memory).text(memory) : id };
}

function confirmReplay({ user, receipt, task, sent_at: sent }) {
  const title = "Replay this?";
  const body = [
    h("blockquote", {}, taskWords(task)),
    hint(`This was asked for ${when(sent)}. It acts on the memory as it is now, even what was stored since.`),
  ];
  if (!WITHOUT_DRY_RUN.test(task))
    return confirmChange({ title, body, confirm: "Replay", write: () => ({ receipt, done: "Applied." }) });
  const submit = async () =>
    tell(user, await replay(user, receipt), (outcome) => outcomeWords(outcome, "Applied."));
  return openDialog({ title, body, confirm: "Replay", submit });
}

const confirmDiscard = async (write) =>
  openDialog({
    title: "Discard this write?",
    body: [
      h("blockquote", {}, taskWords(write.task), await given(write)),
      hint("It will never be applied. No stored memory changes."),
    ],
    confirm: "Discard",
    danger: true,
    submit: () => api.ofUser("failed/discard", { receipt: write.receipt }).then(() => notify("Discarded.")),
  });

async function failure(write) {
  const { receipt, task, reason, failed_at: at, replaying } = write;
  const logged = async () => h("pre", {}, stored(reason));
  const [toggle, panel] = rights.isOperator ? await disclosure(receipt, "As logged", logged) : [];
  return row({
    id: receipt,
    title: taskWords(task),
    tags: replaying && tag("being replayed", "good"),
    body: [h("p", { class: "refusal" }, stored(faultWords(reason))), await given(write)],
    meta: [`failed ${when(at)}`, toggle],
    actions: [
      !replaying && changeButton("Replay", () => confirmReplay(write)),
      riskyButton("Discard", () => confirmDiscard(write)),
    ],
    below: panel,
  });
}
