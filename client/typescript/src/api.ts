// The calls to the HTTP API.

import * as errors from "./errors.js";
import { LIMITS } from "./generated/routes.js";
import type { Health } from "./generated/schemas.js";
import { byteLength } from "./json.js";

export interface Sending {
  /** How long to wait for the answer. */
  seconds: number;
  /** Whether it may be sent again when its reply is lost. */
  repeatable: boolean;
  receipt?: string;
}

interface Reply {
  status: number;
  /** Undefined if it is not JSON. */
  body: unknown;
}

export const PATIENCE_SECONDS = 15;
// A batch wraps its writes, and the largest write must still fit in one.
const ENVELOPE_BYTES = 200;

export class Api {
  readonly #url: string;
  readonly #token: string;
  readonly #fetch: typeof fetch | undefined;

  constructor(url: string | undefined, token: string | undefined, ownFetch?: typeof fetch) {
    if (!url || !token) {
      throw new errors.SetupError("Give `url` and `token`, or set MEMHOUSE_API_URL and MEMHOUSE_TOKEN.");
    }
    if (!/^https?:\/\//i.test(url)) {
      throw new errors.SetupError("The API's URL must start with http:// or https://.");
    }
    if (!/^[ -~]+$/.test(token)) {
      throw new errors.SetupError("The token holds a line break or a character that no token has.");
    }
    this.#url = url.replace(/\/+$/, "");
    this.#token = token;
    this.#fetch = ownFetch;
  }

  async post<Answer>(route: string, body: string, sending: Sending): Promise<Answer> {
    checkSize(body, route === "batch" ? ENVELOPE_BYTES : 0);
    const reply = await this.#send(`/v1/${route}`, body, sending);
    if (![200, 202].includes(reply.status) || reply.body === undefined) throw this.#error(reply);
    return reply.body as Answer;
  }

  async health(): Promise<Health> {
    const reply = await this.#send("/health", null, { seconds: PATIENCE_SECONDS, repeatable: true });
    if (!("checks" in Object(reply.body))) throw this.#error(reply);
    return reply.body as Health;
  }

  /** One more try covers a lost reply, and a kept connection that the server has just closed. */
  async #send(path: string, body: string | null, sending: Sending): Promise<Reply> {
    let cause: unknown;
    for (let tries = sending.repeatable ? 2 : 1; tries > 0; tries--) {
      try {
        const response = await (this.#fetch ?? fetch)(this.#url + path, {
          method: body === null ? "GET" : "POST",
          headers: {
            Authorization: `Bearer ${this.#token}`,
            "Content-Type": "application/json",
            ...(sending.receipt ? { "Idempotency-Key": sending.receipt } : {}),
          },
          body,
          redirect: "manual",
          signal: AbortSignal.timeout(Math.ceil(sending.seconds * 1000)),
        });
        return { status: response.status, body: parsed(await response.text()) };
      } catch (error) {
        cause = error;
      }
    }
    throw new errors.Unavailable(`The API at ${this.#url} cannot be reached.`, { cause });
  }

  #error({ status, body }: Reply): errors.MemhouseError {
    const { error, message } = Object(body);
    if (typeof error !== "string" || typeof message !== "string") {
      return new errors.Unavailable(`The API at ${this.#url} answered with HTTP ${status}.`);
    }
    const kind = Object.entries(errors).find(([name]) => name === error)?.[1] ?? errors.MemhouseError;
    return new kind(message);
  }
}

export function checkSize(body: string, spareBytes = 0): void {
  if (byteLength(body) > LIMITS.REQUEST_BYTES + spareBytes) {
    throw new errors.InvalidInput(`the request is larger than ${LIMITS.REQUEST_BYTES} bytes`);
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
