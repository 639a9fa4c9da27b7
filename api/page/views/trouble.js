// What stands in place of a list that cannot be shown.

import { actionButton } from "../actions.js";
import { h } from "../dom.js";
import { command, refusalWords } from "../wording.js";

const code = (text) => h("code", {}, text);
const openTheLink = () => [
  "Open the link that ",
  code("memhouse up"),
  " prints. It ends in ",
  code("#token=…"),
  ".",
];

function explained({ kind, message }) {
  if (kind === "NoToken") return ["This page needs its token", openTheLink()];
  if (kind === "Unauthorized")
    return ["The token is wrong", "It may have been revoked, or belong to another house. ", openTheLink()];
  if (kind !== "Unavailable") return ["This could not be shown", refusalWords(message)];
  return [
    "The house cannot be reached",
    `${message} `,
    "This says nothing about what is stored. See ",
    code("memhouse status"),
    ".",
  ];
}

export function trouble(error) {
  const [title, ...advice] = explained(error);
  const retry = error.kind !== "NoToken" && actionButton("Try again", "retry", () => true);
  return h("div", { class: "empty trouble", role: "alert" }, h("h1", {}, title), h("p", {}, advice), retry);
}

export const nobody = () =>
  h(
    "div",
    { class: "empty" },
    h("h1", {}, "Nothing is remembered yet"),
    h(
      "p",
      {},
      "Connect an assistant with ",
      command("mcp"),
      ", bring your contacts with ",
      command("import contacts.vcf"),
      ", or try ",
      command("remember city Ghent"),
      ".",
    ),
    actionButton("Look again", "retry", () => true),
  );
