// Values, keys and times in words.

const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", year: "numeric" });
const RELATIVE = new Intl.RelativeTimeFormat("en");
const SECONDS_IN = { year: 31_557_600, month: 2_629_800, day: 86_400, hour: 3600, minute: 60 };

export const day = (time) => DAY.format(new Date(time));

export function relative(time) {
  const seconds = (new Date(time) - Date.now()) / 1000;
  const unit = Object.keys(SECONDS_IN).find((name) => Math.abs(seconds) >= SECONDS_IN[name]);
  if (unit) return RELATIVE.format(Math.round(seconds / SECONDS_IN[unit]), unit);
  return seconds > 5 ? "within a minute" : "just now";
}

export const percent = (share) => `${Math.round(share * 100)}%`;

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const times = (count) => ["once", "twice"][count - 1] ?? `${count} times`;

export const keyWords = (key) => key.replaceAll("_", " ");

export const factName = ({ key, wording }) => wording || keyWords(key);

export const valueText = (value) => (typeof value === "boolean" ? (value ? "yes" : "no") : String(value));
