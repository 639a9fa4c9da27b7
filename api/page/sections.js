// The page's sections, by the name that each has in the address.

import * as api from "./api.js";
import { conversations } from "./views/conversations.js";
import { failed } from "./views/failed.js";
import { forgetting } from "./views/forgetting.js";
import { guesses } from "./views/guesses.js";
import { health } from "./views/health.js";
import { contacts, discoveries, facts, places, system } from "./views/lists.js";
import { misses } from "./views/misses.js";
import { people } from "./views/people.js";
import { projects } from "./views/projects.js";
import { profile, tryMessage } from "./views/prompt.js";
import { rejected } from "./views/rejected.js";
import { search } from "./views/search.js";
import { timeline } from "./views/timeline.js";
import { tokens } from "./views/tokens.js";
import { users } from "./views/users.js";

export const MOST_COUNTED = 100;

const countOf = (route) => async () => (await api.read(route, { limit: MOST_COUNTED })).items.length;
const failedCount = async () => (await api.ofUser("failed/list")).length;
const failingCount = async () => (await api.health()).checks.filter((check) => !check.ok).length;

/**
 * `attention` counts what waits there. One that `isLive` is drawn again every few seconds, and one that
 * `isOfHouse` is about no one user. One that `isGeneral` shows no project's memories until a project is
 * chosen.
 * A section without a group is not in the menu. The group House is the operator's.
 */
export const SECTIONS = {
  facts: { group: "Memory", title: "Facts", view: facts },
  timeline: { group: "Memory", title: "Timeline", view: timeline },
  people: { group: "Memory", title: "People", view: people, isGeneral: true },
  places: { group: "Memory", title: "Places", view: places },
  contacts: { group: "Memory", title: "Contacts", view: contacts },
  discoveries: { group: "Memory", title: "Discoveries", view: discoveries },
  conversations: { group: "Memory", title: "Conversations", view: conversations },
  projects: { group: "Memory", title: "Projects", view: projects },
  system: { group: "Memory", title: "System state", view: system },
  profile: { group: "Prompt", title: "Profile", view: profile, isGeneral: true },
  message: { group: "Prompt", title: "Try a message", view: tryMessage, isGeneral: true },
  guesses: { group: "Review", title: "Guesses", view: guesses, attention: countOf("conversations/guesses") },
  rejected: {
    group: "Review",
    title: "Rejected writes",
    view: rejected,
    attention: countOf("facts/rejected"),
  },
  misses: { group: "Review", title: "Near misses", view: misses },
  failed: { group: "Review", title: "Failed writes", view: failed, attention: failedCount, isLive: true },
  forget: { group: "Review", title: "Forget a subject", view: forgetting },
  users: { group: "House", title: "Users", view: users, isOfHouse: true },
  tokens: { group: "House", title: "Tokens", view: tokens },
  health: {
    group: "House",
    title: "Health",
    view: health,
    attention: failingCount,
    isOfHouse: true,
    isLive: true,
    worksInOutage: true,
  },
  search: { title: "Search", view: search, isGeneral: true },
};

export const sectionOf = (name) => (Object.hasOwn(SECTIONS, name) ? SECTIONS[name] : SECTIONS.facts);
