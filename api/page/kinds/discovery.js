// A discovery: how it is shown, added and mended.

import { confirmAddition } from "../confirm.js";
import { fading } from "../curve.js";
import { after, anyDay } from "../dates.js";
import { h, stored, tag } from "../dom.js";
import { field, wholeOrPart } from "../fields.js";
import { SOURCE } from "../outcomes.js";

export const textField = (label, text = "") => field(label, "text", text, { required: true, rows: 4 });

export const noting = (fields, done) => ({
  task: "discoveries.note",
  fields: { ...fields, source: SOURCE },
  done,
});

/** Free text, or of a long one the piece that a search matched. */
export const prose = (text, excerpt) =>
  h("span", { class: "prose" }, stored(text, excerpt && excerpt !== text ? `…${excerpt}` : undefined));

function editing(choices, task, whole, part) {
  return (note) => {
    const { agent, thread, metadata } = note;
    // A correction keeps the note's last day. A change may outlast it.
    const kept = { agent, thread, metadata, until: task === "discoveries.retract" ? note.until : null };
    return {
      body: wholeOrPart(choices, textField("Right words", note.text)),
      start: choices.isWhole ? "at once" : "on request",
      write: ({ extent, text }, { id }) =>
        extent === "whole"
          ? { task, fields: { id, agent }, done: whole }
          : noting({ ...kept, text, replaces: id }, part),
      anew: ({ text }) => text && noting({ ...kept, text }),
    };
  };
}

export const discovery = {
  text: (note) => note.text,
  show: (note, { excerpt }) => ({
    label: "discovery",
    title: prose(note.text, excerpt),
    tags: note.thread && tag(stored(note.thread)),
  }),
  panel: { label: "Fading", load: fading },
  canBePinned: true,
  wrong: editing(
    { whole: "None of it is true", part: "It needs other words", isWhole: true },
    "discoveries.retract",
    "Retracted.",
    "Replaced.",
  ),
  changed: editing(
    { whole: "It is no longer true", part: "Something else is true now" },
    "discoveries.end",
    "Ended.",
    "Updated.",
  ),
};

export const addDiscovery = () =>
  confirmAddition(
    "Add a discovery",
    [textField("Note"), field("Last day (optional)", "until", "", anyDay())],
    ({ text, until }) => noting({ text, until: after(until) }),
  );
