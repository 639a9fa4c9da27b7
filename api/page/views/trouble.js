// What stands in place of a view that cannot be shown. It always offers a way on.

import { button } from "../buttons.js";
import { h, hint, link } from "../dom.js";
import { field, inlineForm } from "../fields.js";
import { go, here, refresh, to } from "../router.js";
import { keepToken } from "../session.js";
import { explain } from "../wording.js";

function tokenForm() {
  function open({ token }) {
    keepToken(token);
    go(here());
  }
  return inlineForm(field("Link or token", "token", "", { type: "password", required: true }), "Open", open);
}

function wayOn({ kind }) {
  if (kind === "NoToken" || kind === "Unauthorized") return tokenForm();
  if (kind === "OtherUser") return link(to("facts", { user: null, project: null }), "Open your own memory");
  if (kind === "Forbidden") return link(to(), "Go to your facts");
  if (kind === "InvalidInput")
    return link(to("facts", { user: null, project: null }), "Start again from Facts");
  return [hint("This says nothing about what is stored."), button("Try again", refresh)];
}

export function trouble(error) {
  const [title, advice] = explain(error);
  const words = h(
    "div",
    { role: "alert" },
    h("h1", {}, title ?? "This could not be shown"),
    h("p", {}, advice),
  );
  return h("div", { class: "empty trouble" }, words, wayOn(error));
}
