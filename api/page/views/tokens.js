// The operator's view of the chosen user's tokens.

import * as api from "../api.js";
import { button, changeButton, riskyButton } from "../buttons.js";
import { when } from "../dates.js";
import { openDialog } from "../dialog.js";
import { empty, fill, h, heading, hint, stored, tag } from "../dom.js";
import { choice, field } from "../fields.js";
import { notify } from "../notice.js";
import { view } from "../router.js";
import { row, rows } from "../row.js";

const DAY_SECONDS = 86_400;

export async function tokens() {
  const found = await api.ofUser("tokens/list");
  return [
    heading("Tokens", [
      "Each opens the memory of ",
      stored(view().user),
      " alone, on this page or from a program.",
    ]),
    h("div", { class: "toolbar" }, changeButton("Add a token", addToken)),
    found.length
      ? rows(found.map(tokenRow))
      : empty("No tokens", "Add one to give this user a link to their own page."),
  ];
}

const revoke = ({ id, name }) =>
  openDialog({
    title: "Revoke this token?",
    body: [h("blockquote", {}, stored(name || id)), hint("Whatever uses it is shut out at once.")],
    confirm: "Revoke",
    danger: true,
    submit: () => api.ofUser("tokens/revoke", { id }).then(() => notify("Revoked.")),
  });

const tokenRow = (token) =>
  row({
    id: token.id,
    title: stored(token.name || "Unnamed token"),
    tags: token.read_only && tag("read-only"),
    meta: [
      token.id,
      `made ${when(token.created_at)}`,
      token.expires_at && `expires ${when(token.expires_at)}`,
    ],
    actions: riskyButton("Revoke", () => revoke(token)),
  });

function copyable(label, name, text, told) {
  const box = field(label, name, text, { readonly: true });
  async function copy() {
    box.control.select();
    // The clipboard's own interface is missing from a page that is served over plain HTTP, and may be refused.
    const byCommand = () => document.execCommand("copy");
    const isCopied = await (navigator.clipboard?.writeText(text).then(() => true, byCommand) ?? byCommand());
    fill(
      told,
      isCopied
        ? `The ${name} is copied.`
        : "The browser would not copy it. It is selected, so copy it yourself.",
    );
  }
  return h("div", { class: "inline" }, box, button(`Copy ${name}`, copy));
}

async function addToken() {
  const token = await openDialog({
    title: "Add a token",
    body: [
      field("What it is for", "name", ""),
      field("Days until it expires (optional)", "ttl", "", { type: "number", min: 1, max: 36_500 }),
      choice("rights", "all", "May read and change", true),
      choice("rights", "read", "May only read"),
    ],
    confirm: "Add",
    async submit({ name, ttl, rights }) {
      const fields = { name: name || null, ttl: ttl * DAY_SECONDS || null, read_only: rights === "read" };
      return (await api.ofUser("tokens/create", fields)).token;
    },
  });
  if (!token) return;
  const told = h("p", { "aria-live": "polite" });
  await openDialog({
    title: "Copy it now",
    body: [
      copyable("Link to this user’s page", "link", new URL(`#token=${token}`, location).href, told),
      copyable("Token", "token", token, told),
      hint("It is shown only this once."),
      told,
    ],
    confirm: "Done",
  });
}
