// Conversations: both sides, what each message taught, saying something new, and undoing one.

import * as api from "../api.js";
import { riskyButton } from "../buttons.js";
import { confirmChange } from "../confirm.js";
import { day, when, zone } from "../dates.js";
import { empty, h, heading, hint, link, quoted, stored } from "../dom.js";
import { field, inlineForm } from "../fields.js";
import { counted, factName, listed, spoken, valueText } from "../format.js";
import { listing } from "../listing.js";
import { memoryRow, toMessage } from "../memory.js";
import { notify } from "../notice.js";
import { change } from "../outcomes.js";
import { amend, go, keepPlace, refresh, to, view } from "../router.js";
import { projectTag, row, rows } from "../row.js";
import { rights } from "../session.js";
import { reasonWords } from "../wording.js";
import { forgetSubject } from "./forgetting.js";
import { guessRow } from "./guesses.js";

// How many messages are shown before the one that a link names.
const LEAD_IN = 5;
// With this source, the house hands a request to forget back, so that it can be previewed.
const TYPED = "page";
const REDACTED = "[redacted]";

export const conversations = () => (view().item || view().message ? conversationPage() : all());

const addressOf = ({ id, project }) => to("conversations", { item: id, in: project });

const all = async () => [
  heading("Conversations", "What was said on both sides, and what was learned from it."),
  composer({ project: view().project }, "Type a message, and see what is learned"),
  await listing({
    route: "conversations/list",
    orders: { last_stated: "Latest first", oldest: "Oldest first" },
    row: conversationRow,
    none: empty("No conversations yet", "They show here as your assistant sends them."),
  }),
];

function lessonWords(lesson) {
  const value = lesson.value === null ? "" : `: ${valueText(lesson.value)}`;
  return `“${factName(lesson)}${value}”`;
}

function learnedWords({
  learned,
  held_back: held,
  forgotten,
  count,
  reason,
  unread,
  requests,
  off_record: offRecord,
}) {
  const said = (...statuses) =>
    listed(learned.filter(({ status, key }) => key && statuses.includes(status)).map(lessonWords));
  const some = (items, noun) => items.length > 0 && counted(items.length, noun);
  const waiting = held.filter(({ id }) => id);
  const sentences = [
    ["Learned", said("created", "added", "refined", "updated")],
    ["Learned, in place of an earlier value,", said("superseded")],
    ["Knew already", said("reinforced", "unchanged")],
    ["Moved to history:", said("ended", "outdated")],
    ["Kept the stored value, and did not replace it with", said("rejected")],
    ["Left for you to confirm:", some(waiting, "guess")],
    ["Deleted for good, as it asked:", some(forgotten, "memory")],
  ].flatMap(([verb, what]) => (what ? `${verb} ${what}.` : []));
  const asks = requests.length > 0 && "It asks to forget something. Nothing is forgotten until you confirm.";
  const why = asks || (offRecord ? "As you asked, those words were not kept." : reason);
  const words = [...sentences, reasonWords(why ?? unread[0]?.reason)].join(" ").trim();
  return words || (count ? "Kept. It taught no fact, but a search can find it." : "Nothing new was stored.");
}

/** With no `id`, the message begins a new conversation. */
function composer({ id, project, agent }, label) {
  async function send({ messages }, form) {
    const conversation = id ?? `page-${Date.now().toString(36)}`;
    const from = location.hash;
    const fields = { messages, conversation, project, agent, source: TYPED, metadata: { timezone: zone() } };
    const outcome = await change("conversations.observe", fields, learnedWords);
    form.elements.messages.value = "";
    keepPlace();
    const newest = { of: conversation, project, own_only: true, order: "newest", limit: 1 };
    const [last] = (await api.read("conversations/messages", newest)).items;
    if (location.hash !== from) return;
    if (outcome?.count && last?.text.includes(REDACTED) && !messages.includes(REDACTED))
      notify(`${learnedWords(outcome)} What looked like a secret was stored as ${REDACTED}.`);
    if (last && id) amend({ message: last.id, cursor: [], filter: null, order: null });
    if (last && !id) go(addressOf({ id: conversation, project }));
    else refresh();
    const asked = outcome?.requests[0]?.words;
    if (asked) forgetSubject(asked);
  }
  const attributes = {
    id: "say",
    required: true,
    rows: 2,
    placeholder: "I live in Ghent, and I’m allergic to walnuts.",
  };
  const isFirst = !id && !rights.users.includes(view().user);
  return (
    rights.mayChange &&
    inlineForm(field(label, "messages", "", { ...attributes, autofocus: isFirst }), "Send", send)
  );
}

async function undo({ id, title, project }) {
  const isUndone = await confirmChange({
    title: "Undo this conversation?",
    body: h("blockquote", {}, stored(spoken(title))),
    confirm: "Undo",
    danger: true,
    write: () => ({ task: "conversations.forget", fields: { id, project, own_only: true }, done: "Undone." }),
  });
  if (isUndone && view().item === id) go(to("conversations"));
}

const undoButton = (conversation) => riskyButton("Undo", () => undo(conversation));

const conversationRow = (conversation) =>
  row({
    id: addressOf(conversation),
    title: link(
      conversation.match ? toMessage(conversation.match) : addressOf(conversation),
      h("bdi", {}, spoken(conversation.title)),
    ),
    tags: projectTag(conversation),
    body: conversation.excerpt && h("p", { class: "quote" }, quoted(conversation.excerpt)),
    meta: [
      counted(conversation.messages, "message"),
      `last ${when(conversation.last_at)}`,
      conversation.agent && ["with the agent ", stored(conversation.agent)],
    ],
    actions: undoButton(conversation),
  });

/**
 * A link may name only a message. The address is then given its conversation too, which outlasts the message.
 */
async function find({ item, in: project, message: id }) {
  const message = id && (await api.memory(id));
  const wanted = message ? { id: message.conversation, project: message.project } : { id: item, project };
  if (!wanted.id) return {};
  if (view().message === id) amend({ item: wanted.id, in: wanted.project });
  const [conversation] = (await api.ofUser("conversations/list", { ...wanted, own_only: true })).items;
  return { conversation, message };
}

async function conversationPage() {
  const { conversation, message } = await find(view());
  const back = h("p", { class: "back" }, link(to("conversations"), "← All conversations"));
  if (!conversation)
    return [
      back,
      h("h1", {}, "Conversation"),
      empty("These words are not stored", "They may have been forgotten, or have expired."),
    ];

  const read = (fields) =>
    api.ofUser("conversations/messages", {
      of: conversation.id,
      project: conversation.project,
      own_only: true,
      ...fields,
    });
  const earlier = message
    ? (await read({ start: message.id, order: "newest", limit: LEAD_IN + 2 })).items
    : [];
  const start = earlier.length > LEAD_IN + 1 ? earlier[LEAD_IN].id : undefined;
  const list = await listing({
    read: (query) =>
      read({ ...query, start: query.contains || query.order !== "oldest" ? undefined : start }),
    orders: { oldest: "Oldest first", newest: "Newest first" },
    row: (each) => messageRow(each, each.id === message?.id),
    none: empty("No messages", "This conversation stored memories, and none of its words."),
    tools: undoButton(conversation),
  });
  const began = `Began ${day(conversation.started_at)}. ${counted(conversation.messages, "message")}.`;
  return [
    back,
    heading(stored(spoken(conversation.title)), [began, " ", projectTag(conversation)]),
    start &&
      hint("Earlier messages are not shown. ", link(addressOf(conversation), "Read from the beginning")),
    list,
    composer(conversation, "Add a message"),
  ];
}

function messageRow(message, isMarked) {
  const waiting = message.held_back.filter(({ id }) => id).map((guess) => guessRow(guess, message));
  return memoryRow(message, {
    isInConversation: true,
    look: isMarked ? "marked" : "",
    below: waiting.length > 0 && rows(waiting, { class: "rows taught", "aria-label": "Guesses" }),
  });
}
