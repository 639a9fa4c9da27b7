// The page's sections, by the name that each has in the address.

import * as api from "./api.js";
import { facts } from "./views/facts.js";
import { health } from "./views/health.js";
import { misses } from "./views/misses.js";
import { failed, rejected } from "./views/review.js";
import { search } from "./views/search.js";
import { contacts, discoveries, places, system } from "./views/verticals.js";

const MOST_COUNTED = 100;

const rejectedCount = async () => (await api.read("facts/rejected", { limit: MOST_COUNTED })).items.length;
const failedCount = async () => (await api.read("failed/list")).length;
const failingCount = async () => (await api.health()).checks.filter((check) => !check.ok).length;

/** `attention` counts what waits for the owner there. A section without a group is not in the menu. */
export const SECTIONS = new Map([
  ["facts", { group: "Memory", title: "Facts", view: facts }],
  ["places", { group: "Memory", title: "Places", view: places }],
  ["contacts", { group: "Memory", title: "Contacts", view: contacts }],
  ["discoveries", { group: "Memory", title: "Discoveries", view: discoveries }],
  ["system", { group: "Memory", title: "System state", view: system }],
  ["rejected", { group: "Review", title: "Rejected writes", view: rejected, attention: rejectedCount }],
  ["misses", { group: "Review", title: "Near misses", view: misses }],
  ["failed", { group: "Review", title: "Failed writes", view: failed, attention: failedCount }],
  ["health", { group: "House", title: "Health", view: health, attention: failingCount, forAllUsers: true }],
  ["search", { title: "Search", view: search }],
]);

export const countText = (count) => (count < MOST_COUNTED ? `${count}` : `${MOST_COUNTED - 1}+`);
