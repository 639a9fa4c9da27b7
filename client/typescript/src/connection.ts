// What every call of a House shares: whose memory it is, and the way to the house.

import { type Api, checkSize, PATIENCE_SECONDS } from "./api.js";
import { InvalidInput } from "./errors.js";
import { LIMITS, READS, WRITES } from "./generated/routes.js";
import { byteLength, toJson } from "./json.js";
import { Receipt } from "./receipt.js";
import type { Answer, Item, PagedRoute, ReadFields, Route, Task, Write, WriteFields } from "./requests.js";

export interface Scope {
  /** Whose memory. The operator's calls need none. */
  user?: string;
  /** Marks all that this House writes, and keeps other agents' messages out of its reads. */
  agent?: string;
  conversation?: string;
  /** It writes to this project, and reads its memories and the user's general ones. */
  project?: string;
}

// Long enough for the API to say that Redis is down.
const WRITE_SECONDS = 5;
const WRITES_IN_A_PART = 200;
const DAYS = ["at", "said_at", "as_of", "until"];
const BATCH = { seconds: PATIENCE_SECONDS, repeatable: true };

/** It chooses each write's receipt, so that a write that is sent twice lands once. */
export class Connection {
  constructor(
    readonly api: Api,
    readonly scope: Scope,
    readonly waits: boolean,
    /** Inside `House.batch`, collects the receipts. */
    readonly bulk?: Receipt[],
  ) {}

  async read<R extends Route>(route: R, fields: ReadFields<R>): Promise<Answer<R>> {
    if (!Object.hasOwn(READS, route)) throw new InvalidInput("route: there is no such read");
    const { scope, repeatable, patience } = READS[route];
    const request = this.#scoped(fields, scope);
    const seconds = patience + Math.max(0, Number(request.wait) || 0);
    return this.api.post(route, toJson(request), { seconds, repeatable });
  }

  async *every<R extends PagedRoute>(route: R, fields: ReadFields<R>): AsyncGenerator<Item<R>, void> {
    let cursor: string | null = null;
    do {
      const page: Answer<PagedRoute> = await this.read(route, { ...fields, cursor });
      yield* page.items as Item<R>[];
      cursor = page.cursor;
    } while (cursor);
  }

  async write<T extends Task>(task: T, fields: WriteFields<T>): Promise<Receipt> {
    if (this.bulk) return (await this.writeMany([{ task, fields } as Write]))[0] as Receipt;
    const { body, receipt } = this.#prepared(task, fields);
    const sending = { seconds: WRITE_SECONDS, repeatable: true, receipt: receipt.id };
    await this.api.post(task.replace(".", "/"), body, sending);
    await this.awaited([receipt]);
    return receipt;
  }

  async writeMany(writes: readonly Write[]): Promise<Receipt[]> {
    if (writes.length > LIMITS.BATCH_WRITES) {
      throw new InvalidInput(`a batch holds at most ${LIMITS.BATCH_WRITES} writes`);
    }
    const prepared = writes.map(({ task, fields }) => ({ task, ...this.#prepared(task, fields) }));
    const parts = inParts(
      prepared.map(
        ({ task, receipt, body }) => `{"task":"${task}","receipt":"${receipt.id}","fields":${body}}`,
      ),
    );
    if (parts.length > 1) {
      // Asked first, so that a batch that does not fit is refused whole.
      const room = new Map<string, number>();
      for (const { user } of prepared) room.set(user, (room.get(user) ?? 0) + 1);
      await this.api.post("batch", toJson({ writes: [], room: Object.fromEntries(room) }), BATCH);
    }
    let queued = 0;
    for (const part of parts) {
      try {
        await this.api.post("batch", `{"writes":[${part.join(",")}]}`, BATCH);
      } catch (error) {
        if (queued && error instanceof Error) error.message += ` The first ${queued} writes were queued.`;
        throw error;
      }
      queued += part.length;
    }
    const receipts = prepared.map(({ receipt }) => receipt);
    for (const receipt of receipts) this.bulk?.push(receipt);
    await this.awaited(receipts);
    return receipts;
  }

  async preview<T extends Task>(task: T, fields: WriteFields<T>, limit?: number) {
    const { user } = this.#prepared(task, fields);
    return this.read("preview", { user, task, fields: this.#scoped(fields, WRITES[task].scope), limit });
  }

  receipt(id: string, user = this.requiredUser()): Receipt {
    const ask = async (wait: number) =>
      (await this.read("receipts/get", { user, receipt: id, wait })).outcome;
    return new Receipt(id, ask);
  }

  async awaited(receipts: readonly Receipt[]): Promise<void> {
    if (this.waits) for (const receipt of receipts) await receipt.wait();
  }

  requiredUser(): string {
    if (this.scope.user === undefined) {
      throw new InvalidInput("user: this call needs one, as in new House({ user })");
    }
    return this.scope.user;
  }

  #prepared(task: Task, fields: { user?: string }) {
    if (!Object.hasOwn(WRITES, task)) throw new InvalidInput("task: there is no such write");
    const user = fields.user ?? this.requiredUser();
    const body = toJson(this.#scoped(fields, WRITES[task].scope));
    checkSize(body);
    return { user, body, receipt: this.receipt(newReceiptId(), user) };
  }

  /** The fields with this House's scope, where the request takes it and names none. */
  #scoped(fields: object, taken: readonly (keyof Scope)[]): Record<string, unknown> {
    const request: Record<string, unknown> = { ...fields };
    for (const name of taken) request[name] ??= this.scope[name];
    // The house may be in another time zone, and a plain date means the sender's day.
    for (const name of DAYS) {
      const given = request[name];
      if (typeof given === "string" && /^\d{4}-\d\d-\d\d$/.test(given)) {
        request[name] = `${given}[${Intl.DateTimeFormat().resolvedOptions().timeZone}]`;
      }
    }
    return request;
  }
}

// Not `randomUUID`, which a page that is served over plain HTTP lacks.
export function newReceiptId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function inParts(items: readonly string[]): string[][] {
  const parts: string[][] = [];
  let size = 0;
  for (const item of items) {
    const last = parts.at(-1);
    const length = byteLength(item) + 1;
    if (last && last.length < WRITES_IN_A_PART && size + length <= LIMITS.REQUEST_BYTES) {
      last.push(item);
      size += length;
    } else {
      parts.push([item]);
      size = length;
    }
  }
  return parts;
}
