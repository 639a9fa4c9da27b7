// Draws the section that the address names, and again whenever something changes.

import * as api from "./api.js";
import { h } from "./dom.js";
import { showCounts, showMenu, showOverview } from "./menu.js";
import { SECTIONS } from "./sections.js";
import * as session from "./session.js";
import { nobody, trouble } from "./views/trouble.js";

const main = document.querySelector("main");
const searchForm = document.querySelector("#search");
const queryBox = searchForm.elements.query;

const LIVE_MILLISECONDS = 3000;
const COUNT_MILLISECONDS = 15_000;

// Where the reader is within a section. The query is kept out of the address, and so of the browser's history.
let position;
let lastQuery = "";
let latestDraw = 0;
let nextDraw;
let isAdmitted = false;

const sectionName = () => (SECTIONS.has(location.hash.slice(1)) ? location.hash.slice(1) : "facts");

async function content(section) {
  try {
    const overview = await api.ask("overview");
    if (!overview.users.includes(session.user())) session.chooseUser(overview.users[0]);
    Object.assign(session.rights, { isOperator: overview.operator, mayChange: !overview.read_only });
    showOverview(overview);
  } catch (error) {
    // Health can still say which part is down.
    if (!section.forAllUsers) throw error;
  }
  return section.forAllUsers || session.user() !== null ? section.view(position) : nobody();
}

/** A quiet draw is one that nobody asked for, so it does not dim the page. */
async function draw({ isQuiet = false } = {}) {
  clearTimeout(nextDraw);
  const thisDraw = ++latestDraw;
  const name = sectionName();
  const section = SECTIONS.get(name);
  if (!isQuiet) main.ariaBusy = "true";
  let refusal;
  const view = await content(section).catch((error) => {
    if (!(error instanceof api.Problem)) reportError(error);
    refusal = error.kind;
    return trouble(error);
  });
  // A slow answer must not cover a later one, which may be about another user.
  if (thisDraw !== latestDraw) return;

  const drawn = h("div", {}, view);
  // Replacing a button between press and release would lose the click.
  if (!isQuiet || drawn.textContent !== main.textContent) show(drawn);
  isAdmitted = !["NoToken", "Unauthorized"].includes(refusal);
  document.title = `${section.title} · Memhouse`;
  showMenu(name, isAdmitted);
  if (isAdmitted) count();
  else showOverview({ users: [] });
  if (section.isLive && isAdmitted) nextDraw = setTimeout(draw, LIVE_MILLISECONDS, { isQuiet: true });
}

function show(drawn) {
  const focused = main.contains(document.activeElement) && document.activeElement;
  main.replaceChildren(drawn);
  main.ariaBusy = null;
  main.inert = false;
  if (focused) (document.getElementById(focused.id) ?? main).focus({ preventScroll: true });
}

function count() {
  const user = session.user();
  showCounts(() => user === session.user());
}

function navigate() {
  session.takeToken();
  position = { trail: [], open: new Set(), settled: new Map(), query: lastQuery };
  // What is on screen may be another user's, so its buttons must not work.
  main.inert = true;
  document.querySelector("dialog")?.close();
  scrollTo(0, 0);
  draw();
}

searchForm.addEventListener("submit", (event) => {
  event.preventDefault();
  lastQuery = queryBox.value;
  if (sectionName() === "search") navigate();
  else location.hash = "search";
});
document.querySelector("#user").addEventListener("change", (event) => {
  session.chooseUser(event.target.value);
  navigate();
});
document.querySelector("nav").addEventListener("click", ({ target }) => {
  // The section that is open already gives no change of address.
  if (target.closest("a")?.hash === location.hash && location.hash) navigate();
});
document.querySelector("#skip").addEventListener("click", () => main.focus());
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.closest("input, textarea, select, dialog")) return;
  event.preventDefault();
  queryBox.focus();
  queryBox.select();
});
document.addEventListener("refresh", () => draw());
setInterval(() => isAdmitted && !document.hidden && count(), COUNT_MILLISECONDS);
addEventListener("hashchange", navigate);
navigate();
