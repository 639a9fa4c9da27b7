// The operator's view of who is in the house, and the first visit to an empty one.

import * as api from "../api.js";
import { button, riskyButton } from "../buttons.js";
import { openDialog } from "../dialog.js";
import { empty, h, heading, hint, link, tag } from "../dom.js";
import { field } from "../fields.js";
import { counted, tally } from "../format.js";
import { listing } from "../listing.js";
import { go, to } from "../router.js";
import { row } from "../row.js";
import { eraseUser } from "./forgetting.js";

export const users = async () => [
  heading("Users", "Each has a memory of their own."),
  await listing({
    read: (query) => api.ask("users/list", query),
    orders: { name: "By name", memories: "Most memories" },
    row: userRow,
    none: empty("No users yet", "Add the first one."),
    add: ["Add a user", addUser],
  }),
];

export const welcome = () =>
  h(
    "div",
    { class: "empty" },
    h("h1", {}, "Nothing is remembered yet"),
    h("p", {}, "Add a user, type a message as them, and see what is learned."),
    button("Add a user", addUser, { class: "primary", autofocus: true }),
  );

async function addUser() {
  const added = await openDialog({
    title: "Add a user",
    body: [
      field("Name", "user", "", { required: true, placeholder: "ada" }),
      hint("Your assistant’s program must use the same name, letter for letter."),
    ],
    confirm: "Add",
    async submit(form) {
      const user = form.user.trim();
      const { items } = await api.ask("users/list", { user });
      if (items.length) throw new Error("There is a user with that name already.");
      return user;
    },
  });
  if (added) go(to("conversations", { user: added, project: null }));
}

const userRow = ({ user, counts, queued_writes: queued, failed_writes: failed }) =>
  row({
    id: user,
    title: link(to("facts", { user, project: null }), h("bdi", {}, user)),
    tags: failed > 0 && tag(counted(failed, "failed write"), "bad"),
    meta: [
      tally(Object.entries(counts)) || "no current memories",
      queued > 0 && counted(queued, "queued write"),
    ],
    actions: riskyButton("Erase", () => eraseUser(user)),
  });
