// Conversations, what each taught, and undoing one.

import { backButton, openButton, riskyButton } from "../actions.js";
import * as api from "../api.js";
import { field, openDialog } from "../dialog.js";
import { empty, h, heading, stored, tag } from "../dom.js";
import { counted, day, keyWords, relative, valueText } from "../format.js";
import { listing } from "../listing.js";
import { asSeen, change, state } from "../outcomes.js";
import { row } from "../row.js";
import { command, faultWords } from "../wording.js";

const LEARNED = {
  ended: "ended",
  superseded: "replaced an earlier value",
  reinforced: "known already",
  unchanged: "known already",
  outdated: "a later value stays",
  rejected: "rejected",
};

export const conversations = (position) => (position.chosen ? conversationPage(position) : all(position));

const all = async (position) => [
  heading("Conversations", "What you said, and what the house learned from it."),
  await listing(position, {
    route: "conversations/list",
    order: "last_stated",
    row: (conversation) => conversationRow(conversation, position),
    none: empty(
      "No conversations yet",
      "An assistant sends them, or try ",
      command("import conversations.json"),
      ".",
    ),
    add: ["Add a message", addMessage],
  }),
];

const addMessage = (conversation = "") =>
  openDialog({
    title: "Add a message",
    body: [
      field("What you would say", "messages", "", { required: true, rows: 3 }),
      field("Conversation (optional)", "conversation", conversation),
    ],
    confirm: "Add",
    submit: (form) =>
      state("conversations/observe", { ...form, conversation: form.conversation || null }, "Added."),
  });

const summary = ({ messages, memories }) =>
  `${counted(messages, "message")}, ${memories} ${memories === 1 ? "memory" : "memories"}`;

const undoButton = (conversation, position) =>
  riskyButton("Undo", `undo-${conversation.id}`, {
    title: "Undo this conversation?",
    body: [
      h("blockquote", {}, stored(`${conversation.id}: ${summary(conversation)}`)),
      h("p", {}, "Its messages and what it taught are deleted. Values that it replaced are true again."),
    ],
    async submit() {
      const [now] = (await api.read("conversations/list", { id: conversation.id })).items;
      if (now && now.last_at !== conversation.last_at)
        throw new Error(
          "Nothing was changed: this conversation has gone on since it was shown. Look at it again.",
        );
      await change("conversations/forget", { id: conversation.id }, "Undone.");
      position.chosen = null;
    },
  });

const conversationRow = (conversation, position) =>
  row({
    title: stored(conversation.title ?? conversation.id),
    body: conversation.opening && h("p", { class: "quote" }, stored(conversation.opening)),
    meta: [
      summary(conversation),
      `last ${relative(conversation.last_at)}`,
      conversation.agent && ["with the agent ", stored(conversation.agent)],
    ],
    actions: [
      openButton(`open-${conversation.id}`, position, conversation.id),
      undoButton(conversation, position),
    ],
  });

async function conversationPage(position) {
  const [conversation] = (await api.read("conversations/list", { id: position.chosen })).items;
  const back = backButton("All conversations", position);
  if (!conversation)
    return [back, h("h1", {}, "Conversations"), empty("It is no longer there", "It was undone.")];
  return [
    back,
    heading(
      stored(conversation.title ?? conversation.id),
      `Began ${day(conversation.started_at)}. ${summary(conversation)}.`,
    ),
    await listing(position, {
      route: "conversations/messages",
      fields: { of: conversation.id },
      row: messageRow,
      none: empty("No messages", "This conversation wrote through calls alone."),
      add: ["Add a message", () => addMessage(conversation.id)],
    }),
    h("div", { class: "pager" }, undoButton(conversation, position)),
  ];
}

function lesson({ status, kind, key, value }) {
  const words = [key ? keyWords(key) : kind, value !== null && valueText(value)].filter(Boolean).join(": ");
  return h("li", {}, stored(words), status in LEARNED && [" ", tag(LEARNED[status])]);
}

const messageRow = (message) =>
  row({
    title: h("span", { class: "prose" }, stored(message.text)),
    tags: [
      message.role === "assistant" && tag("assistant"),
      message.role === "other" && tag(message.speaker ?? "someone else"),
      message.learning === "waiting" && tag("not read yet"),
      message.learning === "failed" && tag("could not be read", "bad"),
    ],
    body:
      message.learned.length > 0 &&
      h("ul", { class: "learned", "aria-label": "Taught" }, message.learned.map(lesson)),
    meta: [relative(message.valid_from), message.problem && stored(faultWords(message.problem))],
    actions: [
      riskyButton("Forget", `forget-${message.id}`, {
        title: "Forget this message?",
        body: [
          h("blockquote", {}, stored(message.text)),
          h("p", {}, "The reply to it and what it alone taught go too. This cannot be undone."),
        ],
        submit: () => change("forget", { id: message.id, ...asSeen(message) }, "Forgotten."),
      }),
    ],
  });
