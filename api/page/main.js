// Draws the view that the address names, and again whenever something changes.

import * as api from "./api.js";
import { fill, h, link, stored } from "./dom.js";
import { keepingPlace, restoreFocus } from "./focus.js";
import { showCounts, showMenu, showPickers } from "./menu.js";
import { amend, go, keepPlace, to, view } from "./router.js";
import { sectionOf } from "./sections.js";
import * as session from "./session.js";
import { trouble } from "./views/trouble.js";
import { welcome } from "./views/users.js";

const LIVE_MILLISECONDS = 3000;
const COUNT_MILLISECONDS = 15_000;

const main = document.querySelector("main");
const searchForm = document.querySelector("#search");
const queryBox = searchForm.elements.query;

let latestDraw = 0;
let nextDraw;
let isAdmitted = false;
let isTyping = false;

/**
 * Learns what the token may do. The user in the address is never swapped for another, even if they are gone.
 */
async function admit() {
  const overview = await api.ask("overview");
  const { users, operator: isOperator, read_only: readOnly } = overview;
  Object.assign(session.rights, { isOperator, mayChange: !readOnly, users });
  if (!view().user) amend({ user: users.includes(session.lastUser()) ? session.lastUser() : users[0] });
  if (!isOperator && !users.includes(view().user)) throw new api.Problem("OtherUser");
  if (view().user) session.keepUser(view().user);
  return overview;
}

function banners({ isOfHouse }, { projects }) {
  const { user, project } = view();
  const banner = (...words) => h("p", { class: "banner" }, words);
  const isNewProject = !isOfHouse && project && !projects.some(({ name }) => name === project);
  const isUnknown = !isOfHouse && !session.rights.users.includes(user);
  return [
    !session.rights.mayChange &&
      banner("This link is read-only. You can look at everything, and change nothing."),
    isNewProject &&
      banner(
        "Nothing is stored in the project ",
        h("b", {}, stored(project)),
        " yet, so only general memories show.",
      ),
    isUnknown &&
      banner(
        "Nothing is stored for ",
        h("b", {}, stored(user)),
        ". They are new, or were erased. A user is kept from their first memory on. ",
        link(to("users"), "See all users"),
      ),
  ];
}

async function content(section, frame) {
  try {
    frame.overview = await admit();
  } catch (error) {
    // Health can still say which part is down.
    if (!section.worksInOutage || error.kind !== "Unavailable" || session.isUsersToken()) throw error;
    return section.view();
  }
  if (section.group === "House" && !session.rights.isOperator) throw new api.Problem("Forbidden");
  if (!view().user) return section.isOfHouse ? section.view() : welcome();
  frame.projects = await api.ofUser("projects");
  return [banners(section, frame), await section.view(frame)];
}

/** A quiet draw is one that nobody asked for, so it does not dim the page. */
async function draw({ isQuiet = false } = {}) {
  clearTimeout(nextDraw);
  const thisDraw = ++latestDraw;
  const section = sectionOf(view().section);
  const frame = {};
  if (!isQuiet) main.ariaBusy = "true";
  let refusal;
  const drawn = h("div");
  const shown = await content(section, frame).catch((error) => {
    if (!(error instanceof api.Problem)) reportError(error);
    refusal = error.kind;
    return trouble(error);
  });
  // A slow answer must not cover a later one, which may be about another user.
  if (thisDraw !== latestDraw) return;

  fill(drawn, shown);
  const wasAdmitted = isAdmitted;
  isAdmitted = !["NoToken", "Unauthorized", "OtherUser"].includes(refusal);
  if (!isAdmitted) session.rights.users = [];
  if (refusal === "NoToken") session.askOtherTabs();
  document.title = `${section.title} · Memhouse`;
  showMenu(isAdmitted);
  showPickers(frame, isAdmitted);
  searchForm.hidden = !(isAdmitted && view().user);
  main.ariaBusy = null;
  if (main.inert) arrive(drawn);
  // Replacing a button between press and release would lose the click.
  else if (!isQuiet || drawn.textContent !== main.textContent) keepingPlace(() => fill(main, drawn));
  if (isAdmitted) showCounts({ withHouse: !wasAdmitted || section.isOfHouse });
  if (section.isLive && isAdmitted) nextDraw = setTimeout(draw, LIVE_MILLISECONDS, { isQuiet: true });
}

/** Shows a new view from its top or its marked row. After Back or a reload, the reader is where they were. */
function arrive(drawn) {
  fill(main, drawn);
  main.inert = false;
  const { scroll, focus, draft } = history.state ?? {};
  if (draft && main.querySelector("#say")) main.querySelector("#say").value = draft;
  const marked = scroll === undefined && main.querySelector(".marked");
  // A picker keeps the focus, so that its arrow keys go on working, and so does a search that is being typed.
  const keepsFocus =
    document.activeElement.matches("header select") || (isTyping && document.activeElement === queryBox);
  if (!keepsFocus) restoreFocus(marked ? { row: marked.dataset.id } : (focus ?? {}));
  if (marked) marked.scrollIntoView({ block: "center" });
  else scrollTo(0, scroll ?? 0);
}

function navigate() {
  session.takeToken();
  // What is on screen may be another user's, so its buttons must not work.
  main.inert = true;
  document.querySelector("dialog")?.close();
  queryBox.value = (view().section === "search" && view().q) || "";
  isTyping = false;
  draw();
}

queryBox.addEventListener("input", () => {
  isTyping = true;
});
searchForm.addEventListener("submit", (event) => {
  event.preventDefault();
  go(to("search", { q: queryBox.value }));
});
document.addEventListener("click", (event) => {
  const target = event.target.closest("a[href^='#']")?.getAttribute("href");
  if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(target);
});
document.querySelector("#skip").addEventListener("click", () => restoreFocus());
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.closest("input, textarea, select, dialog")) return;
  event.preventDefault();
  queryBox.focus();
  queryBox.select();
});
document.addEventListener("refresh", () => draw());
document.addEventListener("navigate", navigate);
addEventListener("popstate", navigate);
addEventListener("beforeunload", keepPlace);
setInterval(() => isAdmitted && !document.hidden && showCounts({ withHouse: true }), COUNT_MILLISECONDS);
// The browser would scroll before the view is drawn.
history.scrollRestoration = "manual";
navigate();
