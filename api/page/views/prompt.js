// What reaches the assistant's prompt, word for word, and each memory in it with the reason.

import * as api from "../api.js";
import { now, plainDay } from "../dates.js";
import { empty, h, heading, hint, section, stored } from "../dom.js";
import { field, inlineForm } from "../fields.js";
import { counted, sentence } from "../format.js";
import { rowsFor } from "../memory.js";
import { go, to, view } from "../router.js";
import { details, disclosure } from "../row.js";
import { projectHint } from "./projects.js";

const FIRST_LEFT_OUT = 5;

const promptText = (text) => h("pre", { class: "prompt" }, h("bdi", {}, text));

export async function profile(frame) {
  const { text, lines } = await api.read("profile", { now: now() });
  const memories = lines.flatMap((line) => line.memories);
  return [
    heading("Profile", "What your assistant is told in every conversation, word for word."),
    projectHint(frame),
    text
      ? [promptText(text), section("The memories in it", await rowsFor(memories))]
      : empty(
          "No profile yet",
          "It will hold who you are, how you want to be answered, and what could harm you.",
        ),
  ];
}

const explanationOf = (message) =>
  api.read("context/why", { query: message, without_profile: true, now: now() });

export async function tryMessage(frame) {
  const { q: message } = view();
  const box = field("Message", "query", message, {
    id: "trial",
    rows: 2,
    required: true,
    autofocus: !message,
  });
  // A message that is refused must stay in its box, so it is tried before the view changes.
  const show = async ({ query }) => {
    await explanationOf(query);
    go(to("message", { q: query }));
  };
  return [
    heading(
      "Try a message",
      "See the whole prompt that your assistant would get, and why. Nothing is stored.",
    ),
    projectHint(frame),
    inlineForm(box, "Show", show),
    message && (await explained(await explanationOf(message))),
  ];
}

const withReasons = (memories) =>
  rowsFor(memories, ({ detail }) => ({ body: h("p", { class: "reason" }, stored(`${sentence(detail)}.`)) }));

async function leftOut(memories) {
  const rest = memories.slice(FIRST_LEFT_OUT);
  const [toggle, more] = rest.length
    ? await disclosure("left-out", `Show all ${memories.length}`, () => withReasons(rest), "more")
    : [];
  return section(
    `Left out: ${memories.length ? counted(memories.length, "memory") : "none"}`,
    memories.length > 0 && (await withReasons(memories.slice(0, FIRST_LEFT_OUT))),
    toggle && h("p", { class: "more" }, toggle),
    more,
    hint("Memories that are not listed on this page were too far from the message to be weighed."),
  );
}

function reading({ read_in_part: isPart, searched_for: searched, topics, people, periods }) {
  const days = periods.map(({ first, last }) => [...new Set([first, last])].map(plainDay).join(" to "));
  const table = details({
    "Searched for": searched,
    About: topics.join(", "),
    People: people.join(", "),
    Days: days,
  });
  const part = isPart && hint("The message is long, so only these parts of it were searched for.");
  return table && section("How the message was read", part, table);
}

async function explained(explanation) {
  const { prompt, memories } = explanation;
  const brought = memories.filter((each) => each.brought);
  const inProfile = memories.filter((each) => each.in_profile && !each.brought);
  const none = hint("Nothing more: no other memory bears on this message.");
  return [
    section(
      "The prompt",
      prompt ? promptText(prompt) : hint("Empty: there is no profile, and no memory bears on this message."),
    ),
    prompt !== "" && section("Brought for this message", brought.length ? await withReasons(brought) : none),
    inProfile.length > 0 && section("In the profile, for every message", await withReasons(inProfile)),
    await leftOut(memories.filter((each) => !each.brought && !each.in_profile)),
    reading(explanation),
  ];
}
