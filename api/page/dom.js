// Builds elements. Children are appended as nodes or as text, so nothing is ever parsed as markup.

const LONG_TEXT = 600;
// Long texts that the reader has unfolded, which stay so when they are drawn again.
const unfolded = new Set();

const isShown = (value) => value !== null && value !== undefined && value !== false;
const nodes = (children) => children.flat(Infinity).filter(isShown);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (isShown(value)) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...nodes(children));
  return element;
}

export const h = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const fill = (element, ...children) => element.replaceChildren(...nodes(children));

/**
 * Stored text. Its direction marks cannot reorder what is around it, and a long one starts folded to `part`.
 */
export function stored(text, part = text.slice(0, LONG_TEXT)) {
  if (part === text || unfolded.has(text)) return h("bdi", {}, text);
  const shown = h("bdi", { tabindex: -1 }, part);
  function unfold({ currentTarget: button }) {
    unfolded.add(text);
    shown.textContent = text;
    shown.focus({ preventScroll: true });
    button.remove();
  }
  return [shown, h("button", { type: "button", class: "link", onclick: unfold }, "… show all")];
}

export const quoted = (text) => ["“", stored(text), "”"];

export const tag = (text, tone = "") => h("span", { class: `tag ${tone}` }, text);

export const link = (href, ...children) => h("a", { href }, children);

export const hint = (...children) => h("p", { class: "hint" }, children);

export const heading = (title, intro) => [h("h1", {}, title), h("p", { class: "intro" }, intro)];

export const section = (title, ...content) => h("section", {}, h("h2", {}, title), content);

export const empty = (title, ...advice) =>
  h("div", { class: "empty" }, h("h2", {}, title), h("p", {}, advice));

/** A bar whose width is a share from 0 to 1. Set through the style object, which the page's policy allows. */
export function bar(share, name = "") {
  const element = h("span", { class: `bar ${name}` });
  element.style.width = `${Math.max(share, 0) * 100}%`;
  return element;
}
