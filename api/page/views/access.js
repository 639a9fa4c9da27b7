// The operator's view of who is in the house, and of the chosen user's tokens.

import { actionButton, changeButton, riskyButton } from "../actions.js";
import * as api from "../api.js";
import { choice, field, openDialog } from "../dialog.js";
import { empty, h, heading, rows, stored, tag } from "../dom.js";
import { counted, relative } from "../format.js";
import { notify } from "../notice.js";
import { row } from "../row.js";
import * as session from "../session.js";
import { command } from "../wording.js";

const PAGE_SIZE = 50;
const DAY_SECONDS = 86_400;

export async function users({ trail }) {
  const { items, cursor } = await api.ask("users/list", { cursor: trail.at(-1), limit: PAGE_SIZE });
  const pager = h(
    "div",
    { class: "pager" },
    actionButton("Previous", "previous", () => trail.pop(), { disabled: !trail.length }),
    actionButton("Next", "next", () => trail.push(cursor), { disabled: !cursor }),
  );
  return [
    heading("Users", "Each has a memory of their own."),
    items.length
      ? rows(await Promise.all(items.map(userRow)))
      : empty("No users", "There is nobody to list."),
    (trail.length > 0 || cursor) && pager,
  ];
}

function userRow({ user, counts, queued_writes: queued, failed_writes: failed }, index) {
  function open() {
    session.chooseUser(user);
    location.hash = "facts";
    return false;
  }
  return row({
    title: stored(user),
    tags: [failed > 0 && tag(counted(failed, "failed write"), "bad")],
    meta: [
      ...Object.entries(counts).map(([vertical, count]) => count > 0 && `${vertical}: ${count}`),
      queued > 0 && counted(queued, "queued write"),
    ],
    actions: [actionButton("Open", `open-${index}`, open)],
  });
}

export async function tokens() {
  const found = await api.read("tokens/list");
  return [
    heading("Tokens", "Each opens this user’s memory alone, on this page or from a program."),
    h("div", { class: "toolbar" }, changeButton("Add a token", "add", addToken)),
    found.length
      ? rows(await Promise.all(found.map(tokenRow)))
      : empty("No tokens", "Add one here, or with ", command("tokens create"), "."),
  ];
}

const tokenRow = ({ id, name, read_only: readOnly, created_at: created, expires_at: expires }) =>
  row({
    title: stored(name || id),
    tags: [readOnly && tag("read-only")],
    meta: [`made ${relative(created)}`, expires && `expires ${relative(expires)}`],
    actions: [
      riskyButton("Revoke", `revoke-${id}`, {
        title: "Revoke this token?",
        body: h("p", {}, "Whatever uses it is shut out at once."),
        submit: () => api.read("tokens/revoke", { id }).then(() => notify("Revoked.")),
      }),
    ],
  });

async function addToken() {
  let token;
  const isMade = await openDialog({
    title: "Add a token",
    body: [
      field("What it is for", "name", ""),
      field("Days until it expires (optional)", "ttl", "", { type: "number", min: 1 }),
      choice("rights", "all", "May read and change", true),
      choice("rights", "read", "May only read"),
    ],
    confirm: "Add",
    async submit({ name, ttl, rights }) {
      const fields = { name: name || null, ttl: ttl * DAY_SECONDS || null, read_only: rights === "read" };
      ({ token } = await api.read("tokens/create", fields));
    },
  });
  if (!isMade) return false;
  await openDialog({
    title: "Copy it now",
    body: [
      field("Token", "token", token, { readonly: true }),
      field("Link to this user’s page", "link", new URL(`#token=${token}`, location).href, {
        readonly: true,
      }),
      h("p", {}, "It is shown this once. The house keeps only its hash."),
    ],
    confirm: "Done",
  });
}
