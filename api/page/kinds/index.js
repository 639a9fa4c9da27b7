// The kinds of memory, by the start of their ids. Each gives:
//   text     the memory in one piece of text
//   show     its row's label, title, tags, body and links
//   panel    what folds open under its row, if anything does
//   wrong    the form behind "This is wrong", and `changed` the one behind "This has changed"
//   rename   the form behind "Rename", and `stillTrue` the one for a memory that has ended, if it has them
//   forget   the task and fields that forget it, if its id is not enough

import { stored } from "../dom.js";
import { contact } from "./contact.js";
import { discovery } from "./discovery.js";
import { fact } from "./fact.js";
import { message } from "./message.js";
import { place } from "./place.js";
import { system } from "./system.js";

const KINDS = { fact, place, contact, discovery, message, system };

// A vertical that the page does not know can be found by a search, and forgotten.
const plainText = (memory) => memory.text ?? memory.id;
const OTHER = { text: plainText, show: (memory) => ({ title: stored(plainText(memory)) }) };

export const kindOf = ({ id }) => KINDS[id.split("_")[0]] ?? OTHER;
