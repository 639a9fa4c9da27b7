// A message. What was said cannot be rewritten, so a wrong one is deleted, and a change is noted beside it.

import { h, hint, quoted, stored, tag } from "../dom.js";
import { spoken } from "../format.js";
import { faultWords, reasonWords } from "../wording.js";
import { noting, prose, textField } from "./discovery.js";

const SPEAKERS = { user: "the user said", assistant: "the assistant said", other: "someone else said" };
// An answer as short as "yes, since I was a baby" says little without its question.
const SHORT_ANSWER = 80;

function changed(message) {
  const write = ({ text }) => noting({ text, agent: message.agent });
  const facts = message.learned.length > 0 && " What it taught stays too, and has buttons of its own.";
  return {
    body: [
      hint("The message stays as it was said, and your words are stored as a later discovery.", facts),
      textField("What is true now"),
    ],
    start: "if needed",
    write,
    anew: write,
  };
}

export const message = {
  text: (message) => spoken(message.text),
  show: (
    { role, speaker, text, before, framed, learning, problem, unread },
    { excerpt, isInConversation },
  ) => ({
    label: role === "other" && speaker ? [stored(speaker), " said"] : SPEAKERS[role],
    title: prose(spoken(text), excerpt),
    tags: [
      framed && tag("pasted or made up"),
      learning === "waiting" && tag("not read yet"),
      learning === "failed" && tag("could not be read", "bad"),
    ],
    body: [
      !isInConversation &&
        before &&
        text.length < SHORT_ANSWER &&
        h("p", { class: "quote" }, "In answer to ", quoted(before)),
      problem && hint(faultWords(problem)),
      unread && hint(reasonWords(unread)),
    ],
  }),
  canBePinned: true,
  wrong: ({ id }) => ({
    body: hint("A message cannot be rewritten. If it is wrong, it is deleted, with what it alone taught."),
    danger: true,
    write: () => ({ task: "forget", fields: { id }, done: "Forgotten." }),
  }),
  changed,
};
