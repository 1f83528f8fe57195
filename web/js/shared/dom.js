// Finding and making elements. Text only ever goes in as text.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);

/**
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {Element} button
 * @param {boolean} usable
 */
export const setUsable = (button, usable) => button.setAttribute("aria-disabled", String(!usable));

/**
 * @param {Element} button
 * @param {(click: MouseEvent) => unknown} action
 */
export function onPress(button, action) {
  button.addEventListener("click", (click) => {
    if (click instanceof MouseEvent && button.getAttribute("aria-disabled") !== "true") action(click);
  });
}

/**
 * Does `action` in place of following the link, unless the user wants that in a new tab.
 * @param {HTMLAnchorElement} link
 * @param {(click: MouseEvent) => void} action
 */
export function onFollow(link, action) {
  link.addEventListener("click", (click) => {
    const wantsNewTab = click.ctrlKey || click.metaKey || click.shiftKey;
    if (wantsNewTab) return;
    click.preventDefault();
    action(click);
  });
}

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const pixelsPerRem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

/**
 * Leaves text that is the same alone: a screen reader would say it again, and a click on it could be lost.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {number} amount */
export const grouped = (amount) => amount.toLocaleString("en-US");
