// What the learner was not sure enough of to store. Each waits to be confirmed or discarded.

import { changeButton, riskyButton } from "../buttons.js";
import { confirmChange } from "../confirm.js";
import { when } from "../dates.js";
import { empty, h, heading, hint, stored, tag } from "../dom.js";
import { factName, valueText } from "../format.js";
import { listing } from "../listing.js";
import { origin } from "../memory.js";
import { CLOSE } from "../outcomes.js";
import { projectTag, row } from "../row.js";
import { reasonWords } from "../wording.js";

export const guesses = async () => [
  heading(
    "Guesses",
    "These may be true, but were not stored as facts. Confirm the right ones, and discard the rest.",
  ),
  await listing({
    orders: {},
    route: "conversations/guesses",
    row: (guess) => guessRow(guess),
    none: empty("No guesses", "Nothing waits to be confirmed."),
  }),
];

/** With its `message`, the guess stands under that, and so needs no quotation. */
export function guessRow(guess, message) {
  const [name, value] = [factName(guess), valueText(guess.value)];
  const settle = (confirm, task, done, note) => () =>
    confirmChange({
      title: `${confirm} this guess?`,
      body: [h("blockquote", {}, stored(`${name}: ${value}`)), note],
      confirm,
      recover: () => CLOSE,
      write: () => ({ task, fields: { id: guess.id, project: (message ?? guess).project }, done }),
    });
  const stays = hint("It will not be offered again. The message stays.");
  return row({
    id: guess.id,
    look: "guess",
    label: stored(name),
    title: stored(value),
    tags: message ? tag("only a guess") : projectTag(guess),
    body: !message && origin(guess),
    meta: !message && [`said ${when(guess.at)}`, reasonWords(guess.reason)],
    actions: [
      changeButton("Confirm", settle("Confirm", "conversations.confirm_guess", "Confirmed.")),
      riskyButton("Discard", settle("Discard", "conversations.discard_guess", "Discarded.", stays)),
    ],
  });
}
