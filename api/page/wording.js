// The house's names for fields, tasks and errors, in words for whoever holds the token.
// An owner is told what they can do themselves. Only the operator is shown causes and commands.

import { Problem } from "./api.js";
import { h } from "./dom.js";
import { keyWords, nounOf, sentence } from "./format.js";
import { isUsersToken } from "./session.js";

const FIELDS = {
  at: "Date",
  until: "Last day",
  expires_at: "Expiry",
  key: "Name",
  lat: "Latitude",
  lon: "Longitude",
  old: "Old value",
  query: "Message",
  contains: "Filter",
  cursor: "Page",
  ttl: "Lifetime",
};

const TASKS = {
  erase: "Erase all of this user’s memory",
  erase_project: "Erase a project",
  forget: "Forget a memory",
  forget_about: "Forget a subject",
  pin: "Pin a memory",
  unpin: "Unpin a memory",
  touch: "Note that memories came up",
  "facts.accept": "Use a rejected value",
  "facts.refile": "File facts under their present names",
  "discoveries.note": "Add a discovery",
  "conversations.observe": "Store a conversation",
  "conversations.forget": "Undo a conversation",
  "conversations.learn": "Learn from a conversation",
  "conversations.relearn": "Read the messages again",
  "conversations.apply_relearning": "Learn from the messages again",
  "conversations.confirm_guess": "Confirm a guess",
  "conversations.discard_guess": "Discard a guess",
};

// By the name of the error's class: what happened, and what an owner can do about it.
const TELL = "If it goes on, tell whoever runs this house.";
const FAULTS = {
  NoAnswer: ["The house does not answer", `Try again in a moment. ${TELL}`],
  Unavailable: ["Part of the house cannot be reached", `Try again in a moment. ${TELL}`],
  Overloaded: ["Too many changes are waiting", "Try again in a moment."],
  StorageFull: ["This memory is full", "Forget something to make room."],
  CorruptRecord: ["A stored memory is damaged", "Tell whoever runs this house."],
  InvalidInput: ["The change is not valid", ""],
  Unauthorized: ["This link no longer works", "Ask whoever runs this house for a new one."],
};
const OTHER_FAULT = ["The house hit an error", TELL];

// The house's reasons are written for programs, and name their calls.
const PLAINER = [
  [/ If both are taken, use keep_both\./, ""],
  [/ To edit one, save with its id\./, ""],
  [
    /began later than this end, so it stays\./,
    "began after that day. Choose a later one, or press “This is wrong”.",
  ],
  [/use correct( or forget)?/, "press “This is wrong” on it"],
  [/, end it\./, ", press “This has changed” on it."],
  [/went to history/, "goes to history"],
  [/\b(This|The) key\b/g, "$1 fact"],
  [/\blive( again| value)/g, "current$1"],
];

// A token that is refused, or an outage, brings no overview. So the token's form says whose it is.
const isOperator = () => !isUsersToken();

export const fieldWords = (name) => FIELDS[name] ?? sentence(keyWords(name));

export function taskWords(task) {
  const [vertical, verb] = task.split(".");
  return TASKS[task] ?? sentence(keyWords(verb ? `${verb} a ${nounOf(vertical)}` : task));
}

/** Without Redis keys, or places in source and table files. */
const scrubbed = (text) =>
  text
    .replace(/\bmh:\S+/g, "a record")
    .replace(/ in \w+ \(\w+\.py:\d+\)/g, "")
    .replace(/,? ?(at |on )?line \d+(, column \d+)?/g, "");

/** The operator's text from the house, with its commands set as code. */
export const operatorWords = (text) =>
  scrubbed(text)
    .split("`")
    .map((part, index) => (index % 2 ? h("code", {}, part) : part));

export const reasonWords = (reason) =>
  PLAINER.reduce((text, [old, plain]) => text.replace(old, plain), scrubbed(reason ?? "")).replace(
    /`([^`]*)`/g,
    "“$1”",
  );

/** A failed write's reason begins with the name of an error's class, unless it is a sentence. */
export function faultWords(reason) {
  const kind = reason.match(/^(\w+)(:|$| in \w+ \()/)?.[1];
  if (kind) return (FAULTS[kind] ?? OTHER_FAULT)[0];
  return isOperator() || !/`|MEMHOUSE_|Redis/.test(reason) ? reasonWords(reason) : OTHER_FAULT[0];
}

/**
 * A refusal lists `field: problem`. `labelOf` gives the label that the form shows for a field, if it has one.
 */
function refusalWords(message, labelOf) {
  const name = (field) => labelOf(field.replace(/^remove_/, "")) ?? fieldWords(field);
  const words = message
    .replace(/(^|; )fields[.:] ?/g, "$1")
    .replace(/(^|; )([a-z_]+)(?:\.\w+)*: (?:String|Input|List|Value) should /g, "$1$2: must ")
    .replace(/(^|; )([a-z_]+)(?:\.[^\s:]+)*: /g, (_, lead, field) => `${lead}${name(field)}: `)
    .replace(/`([a-z_]+)`/g, (_, field) => `“${name(field)}”`)
    .replace("lat and lon", "Latitude and longitude");
  return sentence(reasonWords(words));
}

/** Any error as a title and advice. An error that is no Problem is the page's own, and is worded already. */
export function explain(error, labelOf = () => null) {
  const { kind, message } = error;
  if (!(error instanceof Problem)) return [null, message];
  if (kind === "NoToken")
    return ["This page needs its token", "Open your link to it, or paste that link here."];
  if (kind === "OtherUser")
    return ["This address is for someone else’s memory", "Your link opens only your own."];
  if (kind === "Unauthorized" && isOperator())
    return [
      "The token is wrong",
      "It may be cut short, or belong to another house. Open the whole link again.",
    ];
  if (kind === "Unauthorized")
    return [FAULTS[kind][0], `It has expired or been revoked, or its user was erased. ${FAULTS[kind][1]}`];
  if (kind === "Forbidden") return [null, "Your link does not allow this."];
  if (kind === "NotFound" && !isOperator()) return [null, "That is no longer there."];
  if (kind === "InvalidInput" || kind === "NotFound") return [null, refusalWords(message, labelOf)];
  const [title, advice] = FAULTS[kind] ?? OTHER_FAULT;
  if (!isOperator()) return [title, advice];
  const cause = kind === "CorruptRecord" ? "" : message.replace(/[^.]$/, "$&.");
  return [
    title,
    operatorWords(`${cause} ${cause.includes("`memhouse") ? "" : "See `memhouse status`."}`.trim()),
  ];
}

export function problemWords(error, labelOf) {
  const [title, advice] = explain(error, labelOf);
  return [title && `${title}. `, advice];
}
