// The operator's calls. On a House with no user, their lists cover the whole house.

import type { Rule } from "./generated/schemas.js";
import type { ReadOptions } from "./requests.js";
import { Section } from "./verticals.js";

type Trial = { dry_run?: boolean };

export class Concepts extends Section {
  /** Where a fact with this key would be filed, and how that was decided. */
  resolve(key: string) {
    return this.connection.read("concepts/resolve", { key });
  }

  /** Stored keys that match no concept, most used first. */
  nearMisses() {
    return this.connection.read("concepts/misses", {});
  }

  addAlias(alias: string, concept: string, options?: Trial) {
    return this.connection.read("concepts/alias", { ...options, alias, concept });
  }

  removeAlias(alias: string, options?: Trial) {
    return this.connection.read("concepts/unalias", { ...options, alias });
  }

  /** Add a concept, for all users, and move the facts stored under its names. */
  add(key: string, options?: ReadOptions<"concepts/add", "key">) {
    return this.connection.read("concepts/add", { ...options, key });
  }

  setRule(key: string, rule: Rule, options?: Trial) {
    return this.connection.read("concepts/rule", { ...options, key, rule });
  }

  /** Add or replace the table file called `name`. */
  load(name: string, text: string, options?: Trial) {
    return this.connection.read("concepts/load", { ...options, name, text });
  }

  unload(name: string, options?: Trial) {
    return this.connection.read("concepts/load", { ...options, name, text: null });
  }

  list() {
    return this.connection.read("concepts/list", {});
  }
}

export class Tokens extends Section {
  /** Make a token that opens this user's memory alone. */
  create(options?: ReadOptions<"tokens/create">) {
    return this.connection.read("tokens/create", { ...options });
  }

  async revoke(id: string) {
    await this.connection.read("tokens/revoke", { id });
  }

  list() {
    return this.connection.read("tokens/list", {});
  }
}

export class Users extends Section {
  list(options?: ReadOptions<"users/list">) {
    return this.connection.every("users/list", { ...options });
  }
}

export class FailedWrites extends Section {
  /** Queue a failed write again. It keeps its receipt and its original time. */
  async replay(id: string) {
    await this.connection.read("failed/replay", { receipt: id });
    const receipt = this.connection.receipt(id);
    await this.connection.awaited([receipt]);
    return receipt;
  }

  /** What its replay would do. Nothing is changed. */
  preview(id: string) {
    return this.connection.read("preview", { receipt: id });
  }

  async discard(id: string) {
    await this.connection.read("failed/discard", { receipt: id });
  }

  list() {
    return this.connection.read("failed/list", {});
  }
}
