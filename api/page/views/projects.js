// The user's projects, each with facts, discoveries and conversations of its own.

import { changeButton, riskyButton } from "../buttons.js";
import { confirmChange } from "../confirm.js";
import { openDialog } from "../dialog.js";
import { empty, h, heading, hint, link, stored, tag } from "../dom.js";
import { field } from "../fields.js";
import { tally } from "../format.js";
import { go, to, view } from "../router.js";
import { row, rows } from "../row.js";

export const projects = ({ projects: all }) => [
  heading(
    "Projects",
    "A project has memories of its own, and sees the general ones too. It sees no other project’s.",
  ),
  h("div", { class: "toolbar" }, changeButton("Add a project", addProject)),
  all.length
    ? rows(all.map(projectRow))
    : empty("No projects yet", "One begins when something is stored in it."),
];

/** For the views that hold no project's memories until one is chosen. */
export const projectHint = ({ projects: all }) =>
  !view().project &&
  all.length > 0 &&
  hint("This is outside any project. Choose a project to include its memories.");

async function addProject() {
  const project = await openDialog({
    title: "Add a project",
    body: [
      field("Name", "project", "", { required: true, pattern: ".*\\S.*" }),
      hint("It is kept from its first memory on."),
    ],
    confirm: "Add",
    submit: (form) => form.project.trim(),
  });
  if (project) go(to("facts", { project }));
}

async function erase(project) {
  const isErased = await confirmChange({
    title: ["Erase the project ", stored(project), "?"],
    body: hint("The general memories that it taught stay."),
    confirm: "Erase",
    danger: true,
    write: () => ({ task: "erase_project", fields: { project }, done: "Erased." }),
  });
  if (isErased && view().project === project) go(to("projects", { project: null }));
}

const projectRow = ({ name, counts }) =>
  row({
    id: name,
    title: link(to("facts", { project: name }), h("bdi", {}, name)),
    tags: name === view().project && tag("chosen", "good"),
    meta: [tally(Object.entries(counts))],
    actions: riskyButton("Erase", () => erase(name)),
  });
