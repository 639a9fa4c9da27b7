// The people and pets in the user's life, and a page for each.

import * as api from "../api.js";
import { changeButton, riskyButton } from "../buttons.js";
import { confirmAddition } from "../confirm.js";
import { empty, h, heading, link, section, stored, tag } from "../dom.js";
import { field, pair } from "../fields.js";
import { counted } from "../format.js";
import { addFact, remembering } from "../kinds/fact.js";
import { listing } from "../listing.js";
import { memoryRow } from "../memory.js";
import { amend, to, view } from "../router.js";
import { row, rows } from "../row.js";
import { forgetSubject } from "./forgetting.js";

export const people = () => (view().item ? personPage(view()) : everyone());

const nameOf = (person) => person.name ?? person.wording;

const roleWords = ({ roles, past_roles: past }) =>
  [...roles, ...past.map((role) => `former ${role}`)].join(", ");

// A name can change, so the address also holds one of their facts, by which the house finds them again.
const addressOf = (person) => ({ item: person.wording, fact: person.facts[0]?.id });

const everyone = async () => [
  heading("People", "Everyone that the facts know of, whether by name or by role."),
  await listing({
    read: async ({ contains }) => ({ items: await api.read("facts/people", { contains }) }),
    orders: {},
    row: personRow,
    none: empty("No people yet", "Family, friends and pets show here once they have been mentioned."),
    add: ["Add a person", addPerson],
  }),
];

const addPerson = () =>
  confirmAddition(
    "Add a person",
    pair(
      field("Name", "value", "", { required: true, placeholder: "Ines" }),
      field("Who they are to you", "key", "", { required: true, placeholder: "sister" }),
    ),
    ({ key, value }) => remembering({ key: `${key.trim()}'s name`, value: value.trim() }),
  );

const personRow = (person) =>
  row({
    id: person.wording,
    title: link(to("people", addressOf(person)), h("bdi", {}, nameOf(person))),
    tags: person.is_pet && tag("pet"),
    meta: [
      roleWords(person) && stored(roleWords(person)),
      counted(person.facts.length, "fact"),
      person.contacts.length > 0 && "in contacts",
    ],
  });

async function find({ item, fact }) {
  for (const who of [fact, item].filter(Boolean)) {
    const found = await api.read("facts/about", { who });
    const person = found.find(({ wording }) => wording === item) ?? (found.length === 1 && found[0]);
    if (person) return person;
  }
}

async function personPage(wanted) {
  const person = await find(wanted);
  const back = h("p", { class: "back" }, link(to("people"), "← All people"));
  if (!person)
    return [
      back,
      h("h1", {}, "People"),
      empty("This person is not known by that name now", "Look for them among all people."),
    ];
  if (view().item === wanted.item) amend(addressOf(person));
  const list = async (title, memories, look) =>
    memories.length > 0 &&
    section(title, rows(await Promise.all(memories.map((each) => memoryRow(each, { look })))));
  return [
    back,
    heading(stored(nameOf(person)), stored(roleWords(person))),
    h(
      "div",
      { class: "toolbar" },
      changeButton("Add a fact", () => addFact(person)),
      person.name && riskyButton("Forget all that mentions this name", () => forgetSubject(person.name)),
    ),
    await list("Facts", person.facts),
    await list(
      person.contacts.length > 1 ? "Contacts that may be them" : "Contact",
      person.contacts,
      "unlabelled",
    ),
  ];
}
