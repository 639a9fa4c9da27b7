// The house's own names for fields, tasks and errors, in the owner's words.

import { h, stored } from "./dom.js";
import * as session from "./session.js";

const FIELDS = {
  at: "Date",
  expires_at: "Expiry",
  key: "Name",
  lat: "Latitude",
  lon: "Longitude",
  old: "Old value",
  query: "Message",
  ttl: "Lifetime",
};

const TASKS = {
  erase: "Erase all of this user’s memory",
  forget: "Forget a memory",
  pin: "Pin a memory",
  unpin: "Unpin a memory",
  touch: "Note that memories came up",
  "facts.refile": "File facts under their present keys",
  "conversations.learn": "Learn from a conversation",
  "conversations.relearn": "Read the messages again",
  "conversations.apply_relearning": "Learn from the messages again",
};

const NOUNS = {
  facts: "a fact",
  places: "a place",
  contacts: "a contact",
  discoveries: "a discovery",
  system: "system state",
  conversations: "a conversation",
};

const FAULTS = {
  CorruptRecord: "A stored memory is damaged",
  InvalidInput: "The write is not valid",
  Unavailable: "A service could not be reached",
};

export const sentence = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

export const fieldWords = (name) => FIELDS[name] ?? sentence(name);

export function taskWords(task) {
  const [vertical, verb] = task.split(".");
  return TASKS[task] ?? `${sentence(verb ?? vertical)} ${NOUNS[vertical] ?? vertical}`;
}

/** A failed write's reason begins with the name of an error's class. */
export const faultWords = (reason) =>
  FAULTS[reason.match(/^\w+/)?.[0]] ??
  (/^[A-Z]\w+[A-Z]\w*\b/.test(reason) ? "The house hit an error" : reason);

/** A refusal lists `field: problem`. `labelOf` gives the label that the form shows for a field, if it has one. */
export function refusalWords(message, labelOf = () => null) {
  const name = (field) => labelOf(field.replace(/^remove_/, "")) ?? fieldWords(field);
  return message
    .replace(/(^|; )([a-z_]+)(?:\.\w+)*: (?:String|Input|List|Value) should /g, "$1$2: must ")
    .replace(/(^|; )([a-z_]+)(?:\.\w+)*: /g, (_, lead, field) => `${lead}${name(field)}: `)
    .replace(/`([a-z_]+)`/g, (_, field) => `“${name(field)}”`)
    .replace("lat and lon", "Latitude and longitude");
}

const shellWord = (text) =>
  /^[\w@%+:,./][\w@%+=:,./-]*$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/** A command that acts on the user who is shown. */
export const command = (words) =>
  h("code", {}, `memhouse ${words} --user `, stored(shellWord(session.user() ?? "NAME")));
