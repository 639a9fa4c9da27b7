// Counts, keys and values in words.

const LIST = new Intl.ListFormat("en-GB");
const PLURALS = { discovery: "discoveries", guess: "guesses", memory: "memories" };
const NOUNS = {
  facts: "fact",
  places: "place",
  contacts: "contact",
  discoveries: "discovery",
  conversations: "message",
  system: "system key",
};

export const nounOf = (vertical) => NOUNS[vertical] ?? "memory";

export const counted = (count, noun) => `${count} ${count === 1 ? noun : (PLURALS[noun] ?? `${noun}s`)}`;

export const listed = (items) => LIST.format(items);

/** Such as "2 facts and 1 message", from pairs of a vertical and a count. */
export function tally(pairs) {
  const rank = ([vertical]) => Object.keys(NOUNS).indexOf(vertical);
  const some = pairs.filter(([, count]) => count > 0).sort((a, b) => rank(a) - rank(b));
  return listed(some.map(([vertical, count]) => counted(count, nounOf(vertical))));
}

export const percent = (share) => `${Math.round(share * 100)}%`;

export const times = (count) => ["once", "twice"][count - 1] ?? `${count} times`;

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A message's text. Of one that was cut whole, only the marks of the cuts are left. */
export const spoken = (text) => (/^(\[…\]|[\s.,!?])*$/.test(text) ? "(words forgotten)" : text);

export const keyWords = (key) => key.replaceAll("_", " ");

export const factName = ({ key, wording }) => wording || keyWords(key);

export function valueText(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "string" ? value : JSON.stringify(value);
}
