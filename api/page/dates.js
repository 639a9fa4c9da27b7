// Every date that the page shows or sends. A day is the reader's, so the house is sent moments and never days.

const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", year: "numeric" });
const CLOCK = new Intl.DateTimeFormat("en-GB", { timeStyle: "short" });
const RELATIVE = new Intl.RelativeTimeFormat("en");
const SECONDS_IN = { hour: 3600, minute: 60 };
const MINUTE = 60_000;

export const day = (time) => DAY.format(new Date(time));

export const moment = (time) => `${day(time)}, ${CLOCK.format(new Date(time))}`;

/** `until` is the first moment at which a value no longer holds, and people name its last day. */
export const lastDay = (until) => day(new Date(until) - 1);

/** A plain date, such as 2031-04-30, which is that day in any zone. */
export const plainDay = (date) => day(`${date}T12:00`);

export const isOver = (time) => new Date(time) <= Date.now();

/** Such as "3 hours ago" within today. Any other day is named, since "2 days ago" may be a day off. */
export function when(time) {
  if (day(time) !== day(Date.now())) return `on ${day(time)}`;
  const seconds = (new Date(time) - Date.now()) / 1000;
  const unit = Object.keys(SECONDS_IN).find((name) => Math.abs(seconds) >= SECONDS_IN[name]);
  if (unit) return RELATIVE.format(Math.round(seconds / SECONDS_IN[unit]), unit);
  return seconds > 5 ? "within a minute" : "just now";
}

/** When a memory held. */
export function period({ state, valid_from: from, valid_to: to, until, suspended_until: resumes, undated }) {
  if (state === "corrected") return `never true${to ? `, corrected ${day(to)}` : ""}`;
  if (undated) return "was true once, at an unknown time";
  if (state === "suspended") return `since ${day(from)}, set aside${resumes ? ` until ${day(resumes)}` : ""}`;
  if (!to) return `since ${day(from)}${until ? `, through ${lastDay(until)}` : ""}`;
  const end = to === until ? lastDay(to) : day(to);
  const days = day(from) === end ? `on ${end}` : `${day(from)} to ${end}`;
  const span = from === to ? `before ${end}` : days;
  return state === "ended" ? `was true ${span}, and has ended` : span;
}

/** The present with the reader's offset, which tells the house when their day begins. */
export function now() {
  const east = -new Date().getTimezoneOffset();
  const offset = new Date(Math.abs(east) * MINUTE).toISOString().slice(11, 16);
  return new Date(Date.now() + east * MINUTE).toISOString().replace("Z", `${east < 0 ? "-" : "+"}${offset}`);
}

export const zone = () => DAY.resolvedOptions().timeZone;

const today = () => now().slice(0, 10);

/** The attributes of a field for a day that has begun, and of one for any day. */
export const pastDay = () => ({ type: "date", min: "1000-01-01", max: today() });
export const anyDay = () => ({ type: "date", min: "1000-01-01", max: "9998-12-31" });

function midnight(date, daysLater = 0) {
  const noon = new Date(`${date}T12:00`);
  return new Date(noon.getFullYear(), noon.getMonth(), noon.getDate() + daysLater);
}

// For today these two give null, which the house takes as its own present, whatever the reader's clock says.
const isEarlier = (date) => date && date < today();
export const startOf = (date) => (isEarlier(date) ? midnight(date).toISOString() : null);
export const endOf = (date) => (isEarlier(date) ? new Date(midnight(date, 1) - 1).toISOString() : null);

/** The `until` of a last day. */
export const after = (date) => (date ? midnight(date, 1).toISOString() : null);
