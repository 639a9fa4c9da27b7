// The plain lists: facts, places, contacts, discoveries and system state.

import { empty, h, heading, link } from "../dom.js";
import { addContact } from "../kinds/contact.js";
import { addDiscovery } from "../kinds/discovery.js";
import { addFact } from "../kinds/fact.js";
import { addPlace } from "../kinds/place.js";
import { addKey } from "../kinds/system.js";
import { listing } from "../listing.js";
import { memoryRow } from "../memory.js";
import { to, view } from "../router.js";
import { rights } from "../session.js";

const howToBegin = () =>
  rights.mayChange
    ? [
        "Add one here, tell your assistant, or ",
        link(to("conversations"), "type a message"),
        " to learn from.",
      ]
    : "They will show here once your assistant has been told of one.";

/** `past` has the route and fields of the list's history, for a kind that the timeline does not show. */
function plainList(title, intro, { none, advice, look = "unlabelled", past, ...list }) {
  const row = (memory) => memoryRow(memory, { look });
  const turn = (label, isPast) =>
    h("p", { class: "more" }, link(to(view().section, { past: isPast }), label));
  const current = async () => [
    heading(title, intro),
    await listing({ ...list, row, none: empty(none ?? `No ${title.toLowerCase()}`, advice ?? howToBegin()) }),
    past && turn(`Show past ${title.toLowerCase()}`, true),
  ];
  const history = async () => [
    heading(
      `Past ${title.toLowerCase()}`,
      "These have ended or been replaced. A question about the past can still bring them.",
    ),
    await listing({ ...past, row, none: empty("Nothing is in history", "None has ended or been replaced.") }),
    turn(`Show current ${title.toLowerCase()}`, false),
  ];
  return () => (past && view().past ? history() : current());
}

export const facts = plainList("Facts", "What is true now. Earlier values are kept as history.", {
  route: "facts/list",
  look: "",
  add: ["Add a fact", addFact],
});

export const places = plainList("Places", "Saved by name. They do not fade.", {
  route: "places/list",
  past: { route: "places/list", fields: { past: true } },
  add: ["Add a place", addPlace],
});

export const contacts = plainList("Contacts", "People, and how to reach them. They do not fade.", {
  route: "contacts/list",
  add: ["Add a contact", addContact],
});

export const discoveries = plainList("Discoveries", "Notes of events, plans and decisions.", {
  route: "discoveries/list",
  past: { route: "discoveries/history" },
  add: ["Add a discovery", addDiscovery],
});

export const system = plainList(
  "System state",
  "What your assistant’s program keeps for itself. It is never searched, or offered to a model.",
  {
    route: "system/list",
    fields: { every_agent: true },
    none: "No system state",
    advice: "No program has stored anything here.",
    add: ["Add a key", addKey],
  },
);
