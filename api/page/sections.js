// The page's sections, by the name that each has in the address.

import * as api from "./api.js";
import { tokens, users } from "./views/access.js";
import { conversations } from "./views/conversations.js";
import { facts } from "./views/facts.js";
import { failed } from "./views/failed.js";
import { health } from "./views/health.js";
import { misses } from "./views/misses.js";
import { people } from "./views/people.js";
import { profile, tryMessage } from "./views/prompt.js";
import { rejected } from "./views/rejected.js";
import { search } from "./views/search.js";
import { timeline } from "./views/timeline.js";
import { contacts, discoveries, places, system } from "./views/verticals.js";

const MOST_COUNTED = 100;

const rejectedCount = async () => (await api.read("facts/rejected", { limit: MOST_COUNTED })).items.length;
const failedCount = async () => (await api.read("failed/list")).length;
const failingCount = async () => (await api.health()).checks.filter((check) => !check.ok).length;

/**
 * `attention` counts what waits for the owner there, and one that `isLive` is drawn again every few seconds.
 * A section without a group is not in the menu. The group House is the operator's.
 */
export const SECTIONS = new Map([
  ["facts", { group: "Memory", title: "Facts", view: facts }],
  ["timeline", { group: "Memory", title: "Timeline", view: timeline }],
  ["people", { group: "Memory", title: "People", view: people }],
  ["places", { group: "Memory", title: "Places", view: places }],
  ["contacts", { group: "Memory", title: "Contacts", view: contacts }],
  ["discoveries", { group: "Memory", title: "Discoveries", view: discoveries }],
  ["conversations", { group: "Memory", title: "Conversations", view: conversations }],
  ["system", { group: "Memory", title: "System state", view: system }],
  ["profile", { group: "Prompt", title: "Profile", view: profile }],
  ["message", { group: "Prompt", title: "Try a message", view: tryMessage }],
  ["rejected", { group: "Review", title: "Rejected writes", view: rejected, attention: rejectedCount }],
  ["misses", { group: "Review", title: "Near misses", view: misses }],
  ["failed", { group: "Review", title: "Failed writes", view: failed, attention: failedCount, isLive: true }],
  ["users", { group: "House", title: "Users", view: users, forAllUsers: true }],
  ["tokens", { group: "House", title: "Tokens", view: tokens }],
  [
    "health",
    {
      group: "House",
      title: "Health",
      view: health,
      attention: failingCount,
      forAllUsers: true,
      isLive: true,
    },
  ],
  ["search", { title: "Search", view: search }],
]);

export const countText = (count) => (count < MOST_COUNTED ? `${count}` : `${MOST_COUNTED - 1}+`);
