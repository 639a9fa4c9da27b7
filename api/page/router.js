// The view is the address, such as #facts?user=ada&project=web&filter=city&order=name.
// It lies after the #, so no server sees it.

import { placeOfFocus } from "./focus.js";

const HOME = "facts";

/** `cursor` holds the cursors that led to this page of a list, and `open` what is unfolded. */
export function view() {
  const [, section, query] = location.hash.match(/^#?([^?]*)\??(.*)$/);
  const given = new URLSearchParams(query);
  const lists = { cursor: given.getAll("cursor"), open: given.getAll("open") };
  return {
    ...Object.fromEntries([...given].filter(([, value]) => value)),
    ...lists,
    section: section || HOME,
  };
}

function address({ section, ...rest }) {
  const pairs = Object.entries(rest).flatMap(([name, values]) =>
    [values].flat().map((value) => [name, value]),
  );
  const query = new URLSearchParams(pairs.filter(([, value]) => value)).toString();
  return `#${section}${query && `?${query}`}`;
}

/** The address of a section, for the same user and project unless `rest` names others. */
export function to(section = HOME, rest = {}) {
  const { user, project } = view();
  return address({ section, user, project, ...rest });
}

/** The address of this view with some changes. */
export const here = (changes) => address({ ...view(), ...changes });

/** Changes the address, with no new entry in the history and no redraw. */
export const amend = (changes) => history.replaceState(history.state, "", here(changes));

/** Notes in this entry of the history where the reader is, and a message that is half typed, for Back and reload. */
export function keepPlace() {
  const draft = document.querySelector("#say")?.value;
  history.replaceState({ scroll: scrollY, focus: placeOfFocus(), draft }, "");
}

export function go(target) {
  keepPlace();
  history[target === location.hash ? "replaceState" : "pushState"](null, "", target);
  document.dispatchEvent(new Event("navigate"));
}

/** Asks for this view to be drawn again from the house. */
export const refresh = () => document.dispatchEvent(new Event("refresh"));

export const isOpen = (name) => view().open.includes(name);

export const setOpen = (name, open) =>
  amend({ open: [...view().open.filter((each) => each !== name), open && name] });
