// Calls to the house. Whatever goes wrong is thrown as a Problem, so that it cannot pass for an empty answer.

import { view } from "./router.js";
import * as session from "./session.js";

const WAIT_SECONDS = 10;
const PATIENCE_SECONDS = 30;
const MOST_IDS = 200;

/** `kind` is the name of a Memhouse error, or NoToken, NoAnswer or OtherUser. */
export class Problem extends Error {
  constructor(kind, message = "") {
    super(message);
    this.kind = kind;
  }
}

// The text of each number that JavaScript would write otherwise, such as 1.0, by the object that holds it.
const written = new WeakMap();

function exactly(name, value, context) {
  if (typeof value !== "number" || !context || String(value) === context.source) return value;
  const raw = JSON.rawJSON(context.source);
  written.set(this, { ...written.get(this), [name]: raw });
  // A long number, such as an account's, would be rounded, and show digits that were never stored.
  return Number.isInteger(value) && !Number.isSafeInteger(value) ? raw : value;
}

/** A memory's value as JSON, with each number as the house wrote it. */
export function valueJson(memory, indent) {
  function asWritten(name, value) {
    return typeof value === "number" ? (written.get(this)?.[name] ?? value) : value;
  }
  return JSON.stringify(asWritten.call(memory, "value", memory.value), asWritten, indent);
}

async function send(path, body, seconds = PATIENCE_SECONDS) {
  const token = session.token();
  if (!token) throw new Problem("NoToken");
  if (!/^[ -~]+$/.test(token)) throw new Problem("Unauthorized");
  let response;
  let answer;
  try {
    response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: AbortSignal.timeout(seconds * 1000),
    });
    answer = JSON.parse(await response.text(), exactly);
  } catch {
    throw new Problem("NoAnswer", response && `The API answered with HTTP ${response.status}.`);
  }
  // A health report comes with status 503 when one of its checks fails.
  if (response.ok || answer?.checks) return answer;
  throw new Problem(answer?.error ?? "Unavailable", answer?.message ?? `HTTP ${response.status}`);
}

export const health = () => send("health");

/** A request about the whole house, or one whose fields name its user. */
export const ask = (route, fields = {}, seconds) => send(`v1/${route}`, fields, seconds);

/** A request about the user who is shown, whatever the project. */
export const ofUser = (route, fields) => ask(route, { user: view().user, ...fields });

/** A request about the user and the project that are shown. */
export const read = (route, fields) => ofUser(route, { project: view().project, ...fields });

/** Gives the write's receipt, and its outcome unless it is still queued. */
export const write = (task, fields) => ask(`${task.replace(".", "/")}?wait=${WAIT_SECONDS}`, fields);

export const progress = (user, receipt) => ask("receipts/get", { user, receipt, wait: WAIT_SECONDS });

let batch;

/** The memory with this id, in any state, or undefined. Ids that are asked for together share a request. */
export async function memory(id) {
  const { user } = view();
  if (batch?.user !== user || batch.ids.size === MOST_IDS) {
    const own = { user, ids: new Set() };
    own.found = Promise.resolve().then(() => {
      if (batch === own) batch = undefined;
      return ask("memories/get", { user, ids: [...own.ids] });
    });
    batch = own;
  }
  batch.ids.add(id);
  return (await batch.found).find((each) => each.memory.id === id)?.memory;
}
