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

// Where the reader is within a section. The query is kept out of the address, and so of the browser's history.
let position;
let lastQuery = "";
let latestDraw = 0;

const sectionName = () => (SECTIONS.has(location.hash.slice(1)) ? location.hash.slice(1) : "facts");

async function content(section) {
  try {
    const overview = await api.ask("overview");
    if (!overview.users.includes(session.user())) session.chooseUser(overview.users[0]);
    showOverview(overview);
  } catch (error) {
    // Health can still say which part is down.
    if (!section.forAllUsers) throw error;
  }
  return section.forAllUsers || session.user() !== null ? section.view(position) : nobody();
}

async function draw() {
  const thisDraw = ++latestDraw;
  const isCurrent = () => thisDraw === latestDraw;
  const name = sectionName();
  main.ariaBusy = "true";
  let isAdmitted = true;
  const view = await content(SECTIONS.get(name)).catch((error) => {
    if (!(error instanceof api.Problem)) reportError(error);
    isAdmitted = !["NoToken", "Unauthorized"].includes(error.kind);
    return trouble(error);
  });
  // A slow answer must not cover a later one, which may be about another user.
  if (!isCurrent()) return;

  const focused = main.contains(document.activeElement) && document.activeElement;
  main.replaceChildren(h("div", {}, view));
  main.ariaBusy = null;
  main.inert = false;
  if (focused) (document.getElementById(focused.id) ?? main).focus({ preventScroll: true });
  document.title = `${SECTIONS.get(name).title} · Memhouse`;
  showMenu(name, isAdmitted);
  if (isAdmitted) showCounts(isCurrent);
  else showOverview({ users: [] });
}

function navigate() {
  session.takeToken();
  position = { trail: [], open: new Set(), query: lastQuery };
  // What is on screen may be another user's, so its buttons must not work.
  main.inert = true;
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
document.querySelector("#skip").addEventListener("click", () => main.focus());
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.closest("input, textarea, select, dialog")) return;
  event.preventDefault();
  queryBox.focus();
  queryBox.select();
});
document.addEventListener("refresh", draw);
addEventListener("hashchange", navigate);
navigate();
