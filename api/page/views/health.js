// The health of each decay task, and of the house's other parts.

import * as api from "../api.js";
import { when } from "../dates.js";
import { h, heading, tag } from "../dom.js";
import { counted, keyWords, sentence } from "../format.js";
import { faultWords, operatorWords } from "../wording.js";

const DECAY = "decay.";
const PARTS = {
  beat: "Scheduler",
  failed: "Failed writes",
  inbox: "Queued writes",
  index: "Search index",
  persistence: "Saving to disk",
};

const partWords = (name) =>
  PARTS[name] ?? sentence(keyWords(name.replace(/^workers\.(.*)/, "workers for $1").replace(".", " ")));

export async function health() {
  const { ok, checks } = await api.health();
  const tasks = checks.filter((check) => check.name.startsWith(DECAY));
  const parts = checks.filter((check) => !tasks.includes(check));
  const failing = checks.filter((check) => !check.ok).length;
  return [
    heading(
      "Health",
      ok ? "Every check passes." : `${counted(failing, "check")} of ${checks.length} failing.`,
    ),
    tasks.length > 0 && table("Decay tasks", ["Memories", "State", "Last run"], tasks.map(taskCells)),
    table(
      "Parts",
      ["Part", "State", "Detail"],
      parts.map((check) => [partWords(check.name), state(check), operatorWords(check.detail)]),
    ),
    h("p", { class: "intro" }, "This is checked again every few seconds."),
  ];
}

function state({ ok, job }) {
  if (!ok) return tag(job && !job.failing ? "overdue" : "failing", "bad");
  if (job?.running) return tag("running", "good");
  return job && !job.succeeded_at ? tag("not run yet") : tag("ok", "good");
}

function taskCells(check) {
  const { succeeded_at: succeeded, failed_at: failed, error, failing, counts, runs } = check.job;
  const work = Object.entries(counts).map(([name, count]) => `${count} ${name}`);
  const lastRun = succeeded ? [`Succeeded ${when(succeeded)}`, ...work].join(", ") : "Has not succeeded yet";
  const lastError =
    error &&
    h(
      "small",
      { class: failing && "refusal", title: error },
      `Last error, ${when(failed)}: ${faultWords(error)}`,
    );
  return [
    check.name.slice(DECAY.length),
    state(check),
    [runs ? `${lastRun}. ${counted(runs, "run")} in all.` : "Its first run is still to come.", lastError],
  ];
}

function table(caption, columns, lines) {
  const line = ([name, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", {}, cell)),
    );
  const head = h(
    "thead",
    {},
    h(
      "tr",
      {},
      columns.map((name) => h("th", { scope: "col" }, name)),
    ),
  );
  return h("table", {}, h("caption", {}, caption), head, h("tbody", {}, lines.map(line)));
}
