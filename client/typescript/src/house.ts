import { Api } from "./api.js";
import { Connection, newReceiptId, type Scope } from "./connection.js";
import { Unavailable } from "./errors.js";
import type { Health, Said } from "./generated/schemas.js";
import { toJson, withoutAttachments } from "./json.js";
import { Concepts, FailedWrites, Tokens, Users } from "./operating.js";
import type { Receipt } from "./receipt.js";
import type { ReadFields, ReadOptions, Route, Task, Write, WriteFields, WriteOptions } from "./requests.js";
import { type ToolShapes, toolsFor } from "./tools.js";
import { Contacts, Conversations, Discoveries, Facts, Places, System } from "./verticals.js";

export interface HouseOptions extends Scope {
  /** The API's address. Default: MEMHOUSE_API_URL. */
  url?: string;
  /** Default: MEMHOUSE_TOKEN. */
  token?: string;
  /** Writes resolve once they are applied, and not once they are queued. */
  wait?: boolean;
  /** In place of the global `fetch`. */
  fetch?: typeof fetch;
}

const DECAY_SECONDS = 240;

/** One user's way into the house. Cheap to make: it holds no connection of its own. */
export class House {
  readonly user: string | undefined;
  readonly project: string | undefined;
  readonly facts: Facts;
  readonly places: Places;
  readonly contacts: Contacts;
  readonly system: System;
  readonly discoveries: Discoveries;
  readonly conversations: Conversations;
  readonly concepts: Concepts;
  readonly tokens: Tokens;
  readonly users: Users;
  readonly failed: FailedWrites;
  readonly #connection: Connection;

  constructor(options: HouseOptions | Connection = {}) {
    const connection = options instanceof Connection ? options : connect(options);
    this.#connection = connection;
    this.user = connection.scope.user;
    this.project = connection.scope.project;
    this.facts = new Facts(connection);
    this.places = new Places(connection);
    this.contacts = new Contacts(connection);
    this.system = new System(connection);
    this.discoveries = new Discoveries(connection);
    this.conversations = new Conversations(connection);
    this.concepts = new Concepts(connection);
    this.tokens = new Tokens(connection);
    this.users = new Users(connection);
    this.failed = new FailedWrites(connection);
  }

  /** Store a chat, and learn from the user's side of it. Takes most libraries' messages, or text. */
  async observe(messages: string | object, options?: WriteOptions<"conversations.observe", "messages">) {
    // The house reads every shape, though its schema names only the plainest.
    const said = withoutAttachments(messages) as Said[];
    return this.#connection.write("conversations.observe", { ...options, messages: said });
  }

  /** Search all memories by words and meaning, best first. */
  recall(query: string, options?: ReadOptions<"recall", "query">) {
    return this.#connection.read("recall", { ...options, query });
  }

  /** What holds in every conversation with this user, ready for a system prompt. */
  async profile(options?: ReadOptions<"profile">): Promise<string> {
    return (await this.#connection.read("profile", { ...options })).text;
  }

  /** Pinned facts and the memories that a message needs, ready for a prompt. */
  async context(message: string, options?: ReadOptions<"context", "query">): Promise<string> {
    const fields = { ...options, query: message, touch: options?.touch ?? true };
    return (await this.#connection.read("context", fields)).text;
  }

  /** What `context` brings for a message, what it leaves out, and for what reasons. */
  why(message: string, options?: ReadOptions<"context/why", "query">) {
    return this.#connection.read("context/why", { ...options, query: message });
  }

  /** Delete one memory of any kind, and take its value out of the stored messages. */
  forget(id: string) {
    return this.#connection.write("forget", { id });
  }

  /** Forget all that mentions a subject, in every project. With `dry_run`, only list it. */
  forgetAbout(subject: string, options?: WriteOptions<"forget_about", "subject">) {
    return this.#connection.write("forget_about", { ...options, subject });
  }

  /** What a write would do, as in `preview("facts.forget", { key: "city" })`. Nothing is changed. */
  preview<T extends Task>(task: T, fields: WriteFields<T>, options?: { limit?: number }) {
    return this.#connection.preview(task, fields, options?.limit);
  }

  /** The memories with these ids, of any kind and in any state. Those that are gone are left out. */
  memories(ids: string | Iterable<string>) {
    return this.#connection.read("memories/get", { ids: typeof ids === "string" ? [ids] : [...ids] });
  }

  /** Record that these memories came up, which restarts their fading. */
  touch(ids: string | Iterable<string>) {
    return this.#connection.write("touch", { ids: typeof ids === "string" ? [ids] : [...ids] });
  }

  /** Keep a memory from fading. `context()` always carries pinned facts. */
  pin(id: string) {
    return this.#connection.write("pin", { id });
  }

  unpin(id: string) {
    return this.#connection.write("unpin", { id });
  }

  /** Delete all that the house holds of this user, queued writes included. With a project, only its. */
  erase() {
    return this.#connection.write(this.project === undefined ? "erase" : "erase_project", {});
  }

  /** The user's projects that hold anything, with their counts. */
  projects() {
    return this.#connection.read("projects", {});
  }

  /** Gives `work` a House whose writes go on the bulk queue, where they cannot hold up single writes. */
  async batch<Result>(work: (bulk: House) => Promise<Result>): Promise<Result> {
    const { api, scope } = this.#connection;
    const receipts: Receipt[] = [];
    const result = await work(new House(new Connection(api, scope, false, receipts)));
    await this.#connection.awaited(receipts);
    return result;
  }

  /** Queue any write, by its task's name. */
  submit<T extends Task>(task: T, fields: WriteFields<T>) {
    return this.#connection.write(task, fields);
  }

  /** Put writes on the bulk queue, in order. */
  submitMany(writes: readonly Write[]) {
    return this.#connection.writeMany(writes);
  }

  /** Answer any read, by its route. */
  read<R extends Route>(route: R, fields: ReadFields<R>) {
    return this.#connection.read(route, fields);
  }

  /** The receipt of one of this user's writes, sent by any process. */
  receipt(id: string): Receipt {
    return this.#connection.receipt(id);
  }

  /** Run decay now, for all users. A report is still `running` if `wait` seconds passed first. */
  decay(options?: ReadOptions<"decay">) {
    // Node's fetch gives up on any answer after 300 seconds.
    return this.#connection.read("decay", { ...options, wait: options?.wait ?? DECAY_SECONDS });
  }

  /** A check for each part and each decay task. An API that is down is a failed check, not an error. */
  async health(): Promise<Health> {
    try {
      return await this.#connection.api.health();
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      return {
        ok: false,
        checks: [{ name: "api", ok: false, detail: error.message, figures: {}, job: null }],
      };
    }
  }

  /** The assistant's tools, as schemas for that provider's `tools`. */
  tools<Provider extends keyof ToolShapes = "openai">(provider?: Provider, options?: { strict?: boolean }) {
    return toolsFor((provider ?? "openai") as Provider, options?.strict);
  }

  /** Run a model's tool call. A model's mistake is answered with text that starts with "Error:". */
  async callTool(name: string, args?: object | string): Promise<string> {
    const call = {
      name,
      arguments: toJson(args ?? {}),
      time_zone: new Date().toTimeString().match(/GMT[+-]\d{4}/)?.[0],
      idempotency_key: newReceiptId(),
    };
    return (await this.#connection.read("tools/call", call)).text;
  }
}

function connect({ url, token, wait, fetch, user, agent, conversation, project }: HouseOptions): Connection {
  const { process } = globalThis as { process?: { env: Record<string, string | undefined> } };
  const api = new Api(url ?? process?.env.MEMHOUSE_API_URL, token ?? process?.env.MEMHOUSE_TOKEN, fetch);
  // A caller without types may give null for "none".
  const given = Object.entries({ user, agent, conversation, project }).filter(([, value]) => value != null);
  return new Connection(api, Object.fromEntries(given), wait ?? false);
}
