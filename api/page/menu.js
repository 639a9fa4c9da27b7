// The choice of user and project, and the links to each section and to Flower.

import { fill, h } from "./dom.js";
import { go, to, view } from "./router.js";
import { MOST_COUNTED, SECTIONS } from "./sections.js";
import { rights } from "./session.js";

const [nav, toggle, userPicker, projectPicker] = ["sections", "menu", "user", "project"].map((id) =>
  document.getElementById(id),
);
const flower = h(
  "a",
  { target: "_blank", rel: "noopener noreferrer", title: "Celery’s workers and tasks", hidden: true },
  "Flower ↗",
);
const links = new Map();
const groups = new Map();
for (const [name, { group, title }] of Object.entries(SECTIONS)) {
  if (!group) continue;
  if (!groups.has(group))
    groups.set(
      group,
      h("div", { role: "group", "aria-label": group }, h("p", { "aria-hidden": "true" }, group)),
    );
  links.set(name, h("a", {}, title, h("span", { class: "count" })));
  groups.get(group).append(links.get(name));
}
groups.get("House").append(flower);
nav.append(...groups.values());

// In a narrow window the links fold away.
toggle.addEventListener("click", () => {
  toggle.ariaExpanded = String(toggle.ariaExpanded !== "true");
});
nav.addEventListener("click", () => {
  toggle.ariaExpanded = "false";
});

// A search or a trial message is worth repeating for another user or project. An open item is not.
const switchTo = (scope) => go(to(view().section, { q: view().q, ...scope }));
userPicker.addEventListener("change", () => switchTo({ user: userPicker.value, project: null }));
projectPicker.addEventListener("change", () => switchTo({ project: projectPicker.value }));

export function showMenu(isAdmitted) {
  nav.hidden = toggle.hidden = !isAdmitted;
  groups.get("House").hidden = !rights.isOperator;
  for (const [name, link] of links) {
    link.setAttribute("href", to(name));
    link.ariaCurrent = name === view().section ? "page" : null;
  }
}

// A menu collapses spaces, which would make two names look like one.
const optionLabel = (name) => (/^\s|\s\s|\s$/.test(name) ? JSON.stringify(name).replaceAll(" ", "␣") : name);

/** The chosen name is offered even if nothing is stored under it, so that the picker never names another. */
function showPicker(picker, known, chosen, blank) {
  const names = [...new Set([...known, chosen].filter(Boolean))];
  const values = blank ? ["", ...names] : names;
  // Left alone if it is right already: replacing the options would close it under the reader's hand.
  if (JSON.stringify(values) !== JSON.stringify([...picker.options].map((option) => option.value)))
    fill(
      picker,
      values.map((value) => h("option", { value }, value ? optionLabel(value) : blank)),
    );
  picker.value = chosen ?? "";
  picker.parentNode.hidden = !names.length;
}

export function showPickers({ overview, projects = [] }, isAdmitted) {
  const { user, project, section } = isAdmitted ? view() : {};
  // With no project chosen, lists hold every project's memories, while a prompt or a search holds none of them.
  const blank = SECTIONS[section]?.isGeneral ? "No project" : "All projects";
  showPicker(userPicker, rights.users, user);
  showPicker(
    projectPicker,
    projects.map(({ name }) => name),
    project,
    blank,
  );
  projectPicker.options[0].textContent = blank;
  if (!overview) return;
  flower.hidden = !/^https?:\/\//.test(overview.flower_url ?? "");
  if (!flower.hidden) flower.href = overview.flower_url;
}

/**
 * A count that cannot be had is shown as a question mark, since none would say that all is well.
 * The house's health takes long to check, so its count is read only `withHouse`.
 */
export function showCounts({ withHouse }) {
  const scope = to();
  const text = (count) => (count < MOST_COUNTED ? `${count || ""}` : `${MOST_COUNTED - 1}+`);
  for (const [name, link] of links) {
    const { attention, isOfHouse, group } = SECTIONS[name];
    if (!attention || groups.get(group).hidden || (isOfHouse && !withHouse)) continue;
    const count = isOfHouse || view().user ? attention() : Promise.resolve(0);
    count.then(text, () => "?").then((words) => (isOfHouse || scope === to()) && fill(link.lastChild, words));
  }
}
