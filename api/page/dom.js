// Builds elements. Children are appended as nodes or as text, so nothing is ever parsed as markup.

const LONG_TEXT = 600;

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (isShown(value)) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter(isShown));
  return element;
}

const isShown = (value) => value !== null && value !== undefined && value !== false;

export const h = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Stored text. Its direction marks cannot reorder what is around it, and a long one starts folded. */
export function stored(text, part = text.slice(0, LONG_TEXT)) {
  const shown = h("bdi", {}, part);
  if (part === text) return shown;
  const unfold = (event) => {
    shown.textContent = text;
    event.currentTarget.remove();
  };
  return [shown, h("button", { type: "button", class: "link", onclick: unfold }, "… show all")];
}

export const tag = (text, tone = "") => h("span", { class: `tag ${tone}` }, text);

export const heading = (title, intro) => [h("h1", {}, title), h("p", { class: "intro" }, intro)];

export const empty = (title, ...hint) => h("div", { class: "empty" }, h("h2", {}, title), h("p", {}, hint));

export const rows = (items) => h("ul", { class: "rows" }, items);

/** A bar whose width is a share from 0 to 1. Set through the style object, which the page's policy allows. */
export function bar(share, name = "") {
  const element = h("span", { class: `bar ${name}` });
  element.style.width = `${Math.max(share, 0) * 100}%`;
  return element;
}
