// The choice of user, and the links to each section and to Flower.

import { h } from "./dom.js";
import { countText, SECTIONS } from "./sections.js";
import * as session from "./session.js";

const nav = document.querySelector("nav");
const links = new Map();
const flower = h(
  "a",
  { target: "_blank", rel: "noopener noreferrer", title: "Celery’s workers and tasks", hidden: true },
  "Flower ↗",
);

const groups = new Map();
for (const [name, { group, title }] of SECTIONS) {
  if (!group) continue;
  if (!groups.has(group))
    groups.set(
      group,
      h("div", { role: "group", "aria-label": group }, h("p", { "aria-hidden": "true" }, group)),
    );
  links.set(name, h("a", { href: `#${name}` }, title, h("span", { class: "count" })));
  groups.get(group).append(links.get(name));
}
groups.get("House").append(flower);
nav.append(...groups.values());

// A menu collapses spaces, which would make two users look like one.
const userLabel = (id) => (/^\s|\s\s|\s$/.test(id) ? JSON.stringify(id).replaceAll(" ", "␣") : id);

export function showMenu(current, isShown) {
  nav.hidden = !isShown;
  groups.get("House").hidden = !session.rights.isOperator;
  for (const [name, link] of links) link.ariaCurrent = name === current ? "page" : null;
}

export function showOverview({ users, flower_url: flowerUrl }) {
  const select = document.querySelector("#user");
  // Left alone if it is right already: replacing the options would close it under the reader's hand.
  if (JSON.stringify(users) !== JSON.stringify([...select.options].map((option) => option.value))) {
    select.replaceChildren(...users.map((user) => h("option", { value: user }, userLabel(user))));
  }
  select.value = session.user();
  document.querySelector("#whose").hidden = document.querySelector("#search").hidden = !users.length;
  flower.hidden = !/^https?:\/\//.test(flowerUrl ?? "");
  if (!flower.hidden) flower.href = flowerUrl;
}

/** A count that cannot be had is shown as a question mark, since none would say that all is well. */
export function showCounts(isCurrent) {
  for (const [name, link] of links) {
    const { attention, forAllUsers, group } = SECTIONS.get(name);
    if (!attention || groups.get(group).hidden) continue;
    const count = forAllUsers || session.user() !== null ? attention() : Promise.resolve(0);
    count
      .then(
        (number) => (number ? countText(number) : ""),
        () => "?",
      )
      .then((text) => isCurrent() && link.lastChild.replaceChildren(text));
  }
}
