// Keeps the keyboard's place, and what is being typed, while the page is drawn again.

const main = document.querySelector("main");
const CONTROLS = "a, button, input, select, textarea, [tabindex]";

const nameOf = (control) => control.id || control.dataset.name || control.textContent;
const allRows = () => [...main.querySelectorAll(".row")];

/** Describes a control so that its like can be found after a redraw. Null outside the content. */
export function placeOfFocus() {
  const control = document.activeElement;
  if (!main.contains(control)) return null;
  const row = control.closest(".row");
  return { name: nameOf(control), row: row?.dataset.id, index: allRows().indexOf(row) };
}

/** If the control has gone, the row that took its row's place gets the focus, or else the heading. */
export function restoreFocus({ name, row: id, index } = {}) {
  const rows = allRows();
  const own = id && [rows[index], ...rows].find((row) => row?.dataset.id === id);
  const row = own || rows[Math.min(index, rows.length - 1)];
  const within = id ? own : (row ?? main);
  const controls = [...(within?.querySelectorAll(CONTROLS) ?? [])];
  const control = controls.find((each) => nameOf(each) === name && !each.disabled);
  const target = control ?? row ?? main.querySelector("[autofocus]") ?? main.querySelector("h1") ?? main;
  if (!target.matches(CONTROLS)) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/** Runs `replace`, which puts new elements in the content, and gives them the old ones' focus and text. */
export function keepingPlace(replace) {
  const place = placeOfFocus();
  const boxes = [...main.querySelectorAll("input[id], textarea[id]")];
  replace();
  for (const old of boxes.filter((box) => !box.isConnected)) {
    const box = document.getElementById(old.id);
    if (!box) continue;
    box.value = old.value;
    box.setSelectionRange(old.selectionStart, old.selectionEnd);
  }
  if (place && !main.contains(document.activeElement)) restoreFocus(place);
}
