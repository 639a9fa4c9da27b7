// What reaches the assistant's prompt: the profile, and the context of a message, with the reasons.

import * as api from "../api.js";
import { empty, h, heading, rows, stored, tag } from "../dom.js";
import { day } from "../format.js";
import { refresh } from "../outcomes.js";
import { details, row } from "../row.js";
import { sentence } from "../wording.js";

const promptText = (text) => h("pre", { class: "prompt" }, h("bdi", {}, text));

export async function profile() {
  const { text } = await api.read("profile");
  return [
    heading("Profile", "What your assistant is told in every conversation, word for word."),
    text
      ? promptText(text)
      : empty(
          "No profile yet",
          "It holds who you are, how you want to be answered, and what could harm you.",
        ),
  ];
}

export async function tryMessage(position) {
  const box = h("textarea", { id: "message", name: "message", rows: 3, required: true, dir: "auto" });
  box.value = position.message ?? "";
  function onsubmit(event) {
    event.preventDefault();
    position.message = box.value;
    refresh();
  }
  return [
    heading(
      "Try a message",
      "See what it would bring into the prompt, and why. Nothing is stored or touched.",
    ),
    h(
      "form",
      { class: "try", onsubmit },
      h("label", { class: "field" }, h("span", {}, "Message"), box),
      h("button", { id: "try", class: "primary" }, "Show"),
    ),
    position.message && (await explained(await api.read("context/why", { query: position.message }))),
  ];
}

const periodWords = ({ first, last }) =>
  [...new Set([first, last])].map((date) => day(`${date}T12:00`)).join(" to ");

async function explained({ text, searched_for: searched, topics, people, periods, memories }) {
  const group = async (title, isBrought) => {
    const some = memories.filter((memory) => memory.brought === isBrought);
    return (
      some.length > 0 && h("section", {}, h("h2", {}, title), rows(await Promise.all(some.map(reasonRow))))
    );
  };
  const reading = details({
    "Searched for": searched,
    Topics: topics.join(", "),
    People: people.join(", "),
    Days: periods.map(periodWords),
  });
  return h(
    "div",
    { class: "sections" },
    h(
      "section",
      {},
      h("h2", {}, "In the prompt"),
      text ? promptText(text) : h("p", {}, "Nothing: no memory bears on this message."),
    ),
    reading && h("section", {}, h("h2", {}, "How it was read"), reading),
    await group("Brought", true),
    await group("Left out", false),
  );
}

const reasonRow = ({ kind, text, brought, reason, detail }) =>
  row({
    label: kind,
    title: h("span", { class: "prose" }, stored(text)),
    tags: [tag(sentence(reason).toLowerCase(), brought ? "good" : "")],
    meta: [stored(detail)],
  });
