// Forgetting all that mentions a subject, and erasing a user.

import { riskyButton } from "../buttons.js";
import { confirmChange } from "../confirm.js";
import { empty, h, heading, hint, section, stored } from "../dom.js";
import { field, inlineForm } from "../fields.js";
import { view } from "../router.js";
import { rights } from "../session.js";
import { reasonWords } from "../wording.js";

export const forgetSubject = (subject) =>
  confirmChange({
    title: "Forget all that mentions this?",
    body: [
      field("Subject", "subject", subject, { required: true }),
      hint(
        "Only words are matched, so a namesake goes too, and another name for the same thing stays. Check the list.",
      ),
    ],
    confirm: "Forget",
    danger: true,
    write: (fields) => ({ task: "forget_about", fields, done: "Forgotten." }),
    recover: ({ status, reason }) =>
      status === "stale"
        ? "Nothing was changed: the memory has moved on. Preview it again."
        : reasonWords(reason) || "Nothing mentions that.",
  });

export const eraseUser = (user) =>
  confirmChange({
    title: ["Erase all of the memory of ", stored(user), "?"],
    body: hint("Every project goes too, and so do this user’s tokens, so their links stop working."),
    user,
    confirm: "Erase",
    danger: true,
    write: () => ({ task: "erase", fields: { project: null }, done: "Erased." }),
  });

export function forgetting() {
  const top = heading(
    "Forget a subject",
    "Deletes the memories that mention it, and cuts it out of every message.",
  );
  if (!rights.mayChange)
    return [top, empty("Nothing can be forgotten here", "That needs a link that may change the memory.")];
  // The subject is kept out of the address, and so out of the browser's history.
  async function preview({ subject }, form) {
    if (await forgetSubject(subject)) form.reset();
  }
  const box = field("A word or two, or a name", "subject", "", {
    id: "subject",
    required: true,
    autofocus: true,
  });
  return [
    top,
    inlineForm(box, "Preview", preview),
    hint("It reaches every project. Only words are matched, so another name for the same thing stays."),
    section(
      "Erase everything",
      hint(
        "Deletes all that is remembered of ",
        h("b", {}, stored(view().user)),
        ". You will see a list first.",
      ),
      h(
        "div",
        { class: "toolbar" },
        riskyButton("Erase everything", () => eraseUser(view().user)),
      ),
    ),
  ];
}
