// A House's calls on each kind of memory.

import type { Connection } from "./connection.js";
import type { ReadOptions, Scalar, WriteOptions } from "./requests.js";

export class Section {
  constructor(protected readonly connection: Connection) {}
}

export class Facts extends Section {
  /** Store a fact under its concept's rule. */
  remember(key: string, value: Scalar | Scalar[], options?: WriteOptions<"facts.remember", "key" | "value">) {
    return this.connection.write("facts.remember", { ...options, key, value });
  }

  /** Record that a value was true and is not now. With no value, all of the key's values end. */
  end(key: string, value?: Scalar, options?: WriteOptions<"facts.end", "key" | "value">) {
    return this.connection.write("facts.end", { ...options, key, value });
  }

  /** Record that a value was never true. What it replaced is live again. */
  retract(key: string, value: Scalar, options?: WriteOptions<"facts.retract", "key" | "value">) {
    return this.connection.write("facts.retract", { ...options, key, value });
  }

  /** Make a rejected write live, in place of what it contradicted. */
  accept(id: string, options?: WriteOptions<"facts.accept", "id">) {
    return this.connection.write("facts.accept", { ...options, id });
  }

  /** Replace a value that was never true. Where a key holds several values, `old` says which. */
  correct(key: string, value: Scalar, options?: WriteOptions<"facts.correct", "key" | "value">) {
    return this.connection.write("facts.correct", { ...options, key, value });
  }

  /** Delete a key with all its history, or one of its values with that value's own. */
  forget(key: string, value?: Scalar) {
    return this.connection.write("facts.forget", { key, value });
  }

  /** The key's live values, or those that it had at `as_of`. */
  get(key: string, options?: ReadOptions<"facts/get", "key">) {
    return this.connection.read("facts/get", { ...options, key });
  }

  /** The values that the key no longer has, oldest first. */
  history(key: string, value?: Scalar) {
    return this.connection.read("facts/history", { key, value });
  }

  /** All facts that are or once were true. */
  timeline(options?: ReadOptions<"facts/timeline">) {
    return this.connection.every("facts/timeline", { ...options });
  }

  /** The people and pets that the facts know of. */
  people(options?: ReadOptions<"facts/people">) {
    return this.connection.read("facts/people", { ...options });
  }

  /** Everyone that a name or a role such as "my wife" can mean. */
  about(who: string) {
    return this.connection.read("facts/about", { who });
  }

  /** The writes that wait for review. `accept` or `retract` settles one. */
  rejected(options?: ReadOptions<"facts/rejected">) {
    return this.connection.every("facts/rejected", { ...options });
  }

  list(options?: ReadOptions<"facts/list">) {
    return this.connection.every("facts/list", { ...options });
  }
}

export class Places extends Section {
  /** A different position or address under the same name supersedes the old one. */
  save(name: string, options?: WriteOptions<"places.save", "name">) {
    return this.connection.write("places.save", { ...options, name });
  }

  rename(name: string, newName: string) {
    return this.connection.write("places.rename", { name, new_name: newName });
  }

  /** Record that a place was the user's and is not now. It goes to its history. */
  end(id: string, options?: WriteOptions<"places.end", "id">) {
    return this.connection.write("places.end", { ...options, id });
  }

  /** Record that a place was never there. Where it was before is live again. */
  retract(id: string) {
    return this.connection.write("places.retract", { id });
  }

  forget(name: string) {
    return this.connection.write("places.forget", { name });
  }

  get(name: string) {
    return this.connection.read("places/get", { name });
  }

  history(name: string) {
    return this.connection.read("places/history", { name });
  }

  /** Places within `km`, nearest first. */
  near(lat: number, lon: number, options?: ReadOptions<"places/near", "lat" | "lon">) {
    return this.connection.read("places/near", { ...options, lat, lon });
  }

  list(options?: ReadOptions<"places/list">) {
    return this.connection.every("places/list", { ...options });
  }
}

export class Contacts extends Section {
  /** Create or merge a contact, or edit the one with `id`, which needs no name. */
  save(name: string | null, options?: WriteOptions<"contacts.save", "name">) {
    return this.connection.write("contacts.save", { ...options, name });
  }

  forget(id: string) {
    return this.connection.write("contacts.forget", { id });
  }

  get(id: string) {
    return this.connection.read("contacts/get", { id });
  }

  /** Contacts by name, nickname, email or phone, best first. */
  find(query: string, options?: ReadOptions<"contacts/find", "query">) {
    return this.connection.read("contacts/find", { ...options, query });
  }

  list(options?: ReadOptions<"contacts/list">) {
    return this.connection.every("contacts/list", { ...options });
  }
}

export class System extends Section {
  /** Keep any JSON value, for `ttl` seconds if given. It is never recalled. */
  set(key: string, value: unknown, options?: WriteOptions<"system.set", "key" | "value">) {
    return this.connection.write("system.set", { ...options, key, value });
  }

  delete(key: string) {
    return this.connection.write("system.delete", { key });
  }

  async get(key: string, fallback?: unknown): Promise<unknown> {
    const entry = await this.connection.read("system/get", { key });
    return entry ? entry.value : fallback;
  }

  list(options?: ReadOptions<"system/list">) {
    return this.connection.every("system/list", { ...options });
  }
}

export class Discoveries extends Section {
  /** Note free text. `replaces` is the id of a note, which goes to history. */
  note(text: string, options?: WriteOptions<"discoveries.note", "text">) {
    return this.connection.write("discoveries.note", { ...options, text });
  }

  /** Record that a note no longer holds. It goes to history. */
  end(id: string) {
    return this.connection.write("discoveries.end", { id });
  }

  /** Record that a note was never true. A note that it replaced is live again. */
  retract(id: string) {
    return this.connection.write("discoveries.retract", { id });
  }

  forget(id: string) {
    return this.connection.write("discoveries.forget", { id });
  }

  /** The notes that were replaced, ended or retracted. */
  history(options?: ReadOptions<"discoveries/history">) {
    return this.connection.every("discoveries/history", { ...options });
  }

  list(options?: ReadOptions<"discoveries/list">) {
    return this.connection.every("discoveries/list", { ...options });
  }
}

export class Conversations extends Section {
  /** Those that hold a message or wrote a memory, the most recent first. */
  list(options?: ReadOptions<"conversations/list">) {
    return this.connection.every("conversations/list", { ...options });
  }

  /** The messages of both sides in one conversation, or in all, with what each taught. */
  messages(id?: string, options?: ReadOptions<"conversations/messages", "of">) {
    return this.connection.every("conversations/messages", { ...options, of: id });
  }

  /** What the learner was not sure enough to store, the most recent first. */
  guesses(options?: ReadOptions<"conversations/guesses">) {
    return this.connection.every("conversations/guesses", { ...options });
  }

  /** Store a guess as a fact that the owner has stated. */
  confirmGuess(id: string) {
    return this.connection.write("conversations.confirm_guess", { id });
  }

  /** Drop a guess. Its message stays. */
  discardGuess(id: string) {
    return this.connection.write("conversations.discard_guess", { id });
  }

  /** Delete its messages and undo what it wrote. */
  forget(id: string, options?: WriteOptions<"conversations.forget", "id">) {
    return this.connection.write("conversations.forget", { ...options, id });
  }

  /** Read the kept messages again: learn what was missed, and retract what was learned wrongly. */
  relearn(options?: WriteOptions<"conversations.relearn">) {
    return this.connection.write("conversations.relearn", { ...options });
  }
}
