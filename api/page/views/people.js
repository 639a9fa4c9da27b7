// The people and pets in the user's life, and a page for each.

import { backButton, changeButton, openButton } from "../actions.js";
import * as api from "../api.js";
import { empty, h, heading, rows, stored, tag } from "../dom.js";
import { counted } from "../format.js";
import { addFact } from "../forms/facts.js";
import { row } from "../row.js";
import { command } from "../wording.js";
import { factRow } from "./facts.js";
import { contactRow } from "./verticals.js";

export const people = (position) => (position.chosen ? personPage(position) : everyone(position));

const roleWords = ({ roles, past_roles: past }) =>
  [...roles, ...past.map((role) => `former ${role}`)].join(", ");

async function everyone(position) {
  const found = await api.read("facts/people");
  const lines = await Promise.all(found.map((person, index) => personRow(person, index, position)));
  function oninput({ target }) {
    const wanted = target.value.trim().toLowerCase();
    for (const line of lines) line.hidden = !line.firstChild.textContent.toLowerCase().includes(wanted);
  }
  const filter = h("input", { type: "text", "aria-label": "Filter", placeholder: "Filter", oninput });
  return [
    heading("People", "Everyone that the facts know of, whether by name or by role."),
    h(
      "div",
      { class: "toolbar" },
      filter,
      changeButton("Add a person", "add", () => addFact("friend's name")),
    ),
    found.length
      ? rows(lines)
      : empty("No people yet", "Try ", command(`remember "sister's name" Ines`), "."),
  ];
}

const personRow = (person, index, position) =>
  row({
    title: stored(person.name ?? person.wording),
    tags: [person.is_pet && tag("pet")],
    meta: [
      roleWords(person) && stored(roleWords(person)),
      counted(person.facts.length, "fact"),
      person.contacts.length > 0 && "in contacts",
    ],
    actions: [openButton(`open-${index}`, position, person.wording)],
  });

async function personPage(position) {
  const found = await api.read("facts/about", { who: position.chosen });
  const person = found.find(({ wording }) => wording === position.chosen);
  const back = backButton("All people", position);
  if (!person)
    return [back, h("h1", {}, "People"), empty("Nothing is known of them now", "It was forgotten.")];
  const section = async (title, lines) =>
    lines.length > 0 && h("section", {}, h("h2", {}, title), rows(await Promise.all(lines)));
  return [
    back,
    heading(stored(person.name ?? person.wording), stored(roleWords(person))),
    h(
      "div",
      { class: "toolbar" },
      changeButton("Add a fact", "add", () => addFact(`${person.wording}'s `)),
    ),
    h(
      "div",
      { class: "sections" },
      await section(
        "Facts",
        person.facts.map((fact) => factRow(fact, position.open)),
      ),
      await section(
        person.contacts.length > 1 ? "Contacts that may be them" : "Contact",
        person.contacts.map(contactRow),
      ),
    ),
  ];
}
