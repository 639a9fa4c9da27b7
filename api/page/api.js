// Calls to the house. Whatever goes wrong is thrown as a Problem, so that it cannot pass for an empty answer.

import * as session from "./session.js";

const WAIT_SECONDS = 10;
const PATIENCE_SECONDS = 20;

/** `kind` is the name of a Memhouse error, or NoToken. */
export class Problem extends Error {
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

// JavaScript would round a long number, such as an account's, and show digits that were never stored.
const exactly = (_, value, context) =>
  Number.isInteger(value) && !Number.isSafeInteger(value) && context ? context.source : value;

async function send(path, body, seconds = PATIENCE_SECONDS) {
  const token = session.token();
  if (!token) throw new Problem("NoToken", "This tab has no token.");
  if (!/^[ -~]+$/.test(token)) throw new Problem("Unauthorized", "The token is wrong.");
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
    throw new Problem(
      "Unavailable",
      response ? `The API answered with HTTP ${response.status}.` : "The API does not answer.",
    );
  }
  // A health report comes with status 503 when one of its checks fails.
  if (response.ok || answer?.checks) return answer;
  throw new Problem(answer?.error ?? "Unavailable", answer?.message ?? `HTTP ${response.status}`);
}

export const health = () => send("health");

/** A request about the whole house. */
export const ask = (route, fields = {}, seconds) => send(`v1/${route}`, fields, seconds);

/** A request about the chosen user. */
export const read = (route, fields = {}) => ask(route, { user: session.user(), ...fields });

/** A write's outcome, or null if it is still queued. */
export const write = async (route, fields) => (await read(`${route}?wait=${WAIT_SECONDS}`, fields)).outcome;

/** The outcome of a write that was queued earlier, or null if it still is. */
export const outcome = async (receipt) =>
  (await read("receipts/get", { receipt, wait: WAIT_SECONDS })).outcome;
