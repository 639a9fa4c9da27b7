// A memory as a row. Every view draws memories with this, so they look and act the same everywhere.

import { memoryActions, renameButton } from "./actions.js";
import * as api from "./api.js";
import { changeButton } from "./buttons.js";
import { day, lastDay, moment, period, when } from "./dates.js";
import { h, hint, link, quoted, stored, tag } from "./dom.js";
import { times, valueText } from "./format.js";
import { kindOf } from "./kinds/index.js";
import { change, SOURCE } from "./outcomes.js";
import { refresh, to } from "./router.js";
import { details, disclosure, projectTag, row, rows, stateOf, stateTag } from "./row.js";

// What a message did to a memory, if it did more or less than state it.
const TAUGHT = { ended: "this message ended it", reinforced: "known already", unchanged: "known already" };

export const toMessage = (id) => to("conversations", { message: id });

function pinButton({ id, pinned }) {
  const [task, done] = pinned ? ["unpin", "Unpinned."] : ["pin", "Pinned. It will not fade."];
  const act = () => change(task, { id }, () => done).finally(refresh);
  return changeButton(pinned ? "Unpin" : "Pin", act, { class: "link", "data-name": "pin" });
}

function statedWords(count, at, source) {
  // The owner may have typed this day as its start, so it need not be the day on which it was stated.
  if (source === SOURCE && day(at) !== day(Date.now())) return `true as of ${day(at)}`;
  return count > 1 ? `stated ${times(count)}, last ${when(at)}` : `stated ${when(at)}`;
}

export const provenance = ({ times_confirmed: count, confirmed_at: at, source, agent }) => [
  statedWords(count, at, source),
  source && !["conversation", "page"].includes(source) && ["from ", stored(source)],
  agent && ["by the agent ", stored(agent)],
];

/** The words that taught a memory, as a link to where they were said. */
export function origin({ quote, message, conversation, project }) {
  const words = quote ? ["“", h("bdi", {}, quote), "”"] : "See where it was said";
  const place = message
    ? toMessage(message)
    : conversation && to("conversations", { item: conversation, in: project });
  return (place || quote) && h("p", { class: "quote" }, place ? link(place, words) : quoted(quote));
}

function labels({ metadata, source }) {
  // The page sends its reader's time zone with each message, and that is no label of theirs.
  const own = source === "page" ? [] : Object.entries(metadata);
  return details(Object.fromEntries(own.map(([name, value]) => [name, valueText(value)])));
}

/** What a message taught, each as it stands today. */
async function taught({ learned, held_back: held }, isInConversation) {
  // In its conversation, a rejected value that waits to be confirmed has a row as a guess.
  const isGuess = ({ id }) => isInConversation && held.some((guess) => guess.id?.endsWith(id));
  const distinct = new Map(learned.filter((each) => !isGuess(each)).map((each) => [each.id, each.status]));
  const lines = [...distinct].map(async ([id, status]) => {
    const memory = await api.memory(id);
    if (!memory) return h("li", { class: "row past" }, hint("Something that has been forgotten since."));
    const tags = status in TAUGHT && tag(TAUGHT[status]);
    return memoryRow(memory, { isBrief: true, isEnding: status === "ended", tags });
  });
  return lines.length > 0 && rows(await Promise.all(lines), { class: "rows taught", "aria-label": "Taught" });
}

function metaOf(memory, isInConversation) {
  if (!memory.role) return stateOf(memory) === "live" ? provenance(memory) : [period(memory)];
  return [
    moment(memory.valid_from),
    !isInConversation && link(toMessage(memory.id), "Open the conversation"),
  ];
}

/**
 * `extra` adds what one view has to say: `tags`, a `body`, `meta` in place of the usual, something `below`, a
 * `look`, and the `excerpt` to show of a long text. With `isBrief`, the memory stands under the message that
 * taught it.
 */
export async function memoryRow(memory, extra = {}) {
  const kind = kindOf(memory);
  const { isBrief = false, isInConversation = false } = extra;
  const { label, title, tags, body, links = [] } = kind.show(memory, extra);
  const isLive = stateOf(memory) === "live";
  const hasPanel = kind.panel && isLive && !isBrief;
  const [[toggle, panel], lessons] = await Promise.all([
    hasPanel ? disclosure(memory.id, kind.panel.label, () => kind.panel.load(memory)) : [],
    memory.learned && taught(memory, isInConversation),
  ]);
  const tools = [
    toggle,
    isLive && kind.canBePinned && pinButton(memory),
    ...(isLive ? [renameButton(memory), ...links] : []),
  ];
  return row({
    id: memory.id,
    look: [memory.role, isLive ? "" : `past ${memory.state}`, extra.look].join(" "),
    label,
    title,
    tags: [
      stateTag(memory),
      memory.pinned && tag("pinned", "good"),
      isLive && memory.until && tag(`through ${lastDay(memory.until)}`),
      tags,
      !isInConversation && projectTag(memory),
      extra.tags,
    ],
    body: [body, !isBrief && !memory.role && [labels(memory), origin(memory)], extra.body],
    meta: !isBrief && [...(extra.meta ?? metaOf(memory, isInConversation)), ...tools],
    actions: memoryActions(memory, extra),
    below: [panel, lessons, extra.below],
  });
}

/** Rows for items that only name their memories, such as search hits. One that has gone since is left out. */
export async function rowsFor(items, extraOf = () => ({})) {
  const lines = items.map(async (item) => {
    const memory = await api.memory(item.id);
    return memory && memoryRow(memory, extraOf(item));
  });
  return rows(await Promise.all(lines));
}
