// The listing. The comment that ends a line says at which steps it is active.

import { byId } from "../../shared/dom.js";
import { codeLine } from "../../shared/pictures/highlight.js";

/** @import { View } from "../../shared/navigation/link.js" */

/** @typedef {{line: HTMLElement, top: number, height: number}} Placed Where a line is, if it does not stick. */

let drawn = "";

/**
 * @param {Record<string, string>} listings
 * @param {View} view
 * @param {string[]} comments Those of the active lines.
 */
export function drawCode(listings, { method, lang }, comments) {
  byId("memo-note").hidden = method !== "memo";

  const source = listings[`${method} ${lang}`];
  if (source !== drawn) drawLines(source, method === "memo" ? listings[`recursion ${lang}`] : source);
  drawn = source;
  for (const line of byId("code").children) {
    const isNamed = comments.some((comment) => line.textContent.endsWith(` ${comment}\n`));
    if (isNamed) line.setAttribute("aria-current", "step");
    else line.removeAttribute("aria-current");
  }
  const lines = measure();
  stickAddedLines(lines);
  scrollToActiveLines(lines);
}

export function clearCode() {
  drawn = "";
  byId("code").replaceChildren();
}

/**
 * @param {string} source
 * @param {string} without The same listing, less the lines to mark as added.
 */
function drawLines(source, without) {
  const old = without.split("\n");
  const lines = [];
  for (const line of source.trimEnd().split("\n")) {
    const isOld = line === old[0];
    if (isOld) old.shift();
    lines.push(codeLine(line, isOld ? "" : "added"));
  }
  byId("code").replaceChildren(...lines);
  byId("listing").scrollTop = 0;
}

/** @returns {Placed[]} */
function measure() {
  const lines = [];
  let top = 0;
  for (const line of byId("code").children) {
    const { height } = line.getBoundingClientRect();
    if (line instanceof HTMLElement) lines.push({ line, top, height });
    top += height;
  }
  return lines;
}

/** @param {Placed} placed */
const isAdded = ({ line }) => line.classList.contains("added");

/** @param {Placed} placed */
const isActive = ({ line }) => line.hasAttribute("aria-current");

/** @param {Placed[]} lines */
const heightOfAdded = (lines) => lines.filter(isAdded).reduce((sum, { height }) => sum + height, 0);

/**
 * An added line that would scroll away waits at the edge, next to the others that do.
 * @param {Placed[]} lines
 */
function stickAddedLines(lines) {
  lines.forEach((placed, nth) => {
    if (!isAdded(placed)) return;
    placed.line.style.top = `${heightOfAdded(lines.slice(0, nth))}px`;
    placed.line.style.bottom = `${heightOfAdded(lines.slice(nth + 1))}px`;
  });
}

/**
 * Scrolls the listing alone, never the page, and only when it must.
 * @param {Placed[]} lines
 */
function scrollToActiveLines(lines) {
  const active = lines.filter(isActive);
  if (active.length === 0) return;
  // Where there is room, the added lines are shown in their own places.
  const withAdded = scrollsThatShow(
    lines.filter((placed) => isActive(placed) || isAdded(placed)),
    lines,
  );
  const { least, most } = withAdded.least <= withAdded.most ? withAdded : scrollsThatShow(active, lines);
  const listing = byId("listing");
  if (listing.scrollTop < least || listing.scrollTop > most) listing.scrollTop = (least + most) / 2;
}

/**
 * The least and the most `scrollTop` at which the wanted lines are all in sight.
 * @param {Placed[]} wanted
 * @param {Placed[]} lines All of them.
 */
function scrollsThatShow(wanted, lines) {
  const [first, last] = [wanted[0], wanted[wanted.length - 1]];
  const above = heightOfAdded(lines.slice(0, lines.indexOf(first)));
  const below = heightOfAdded(lines.slice(lines.indexOf(last) + 1));
  return { least: last.top + last.height + below - byId("listing").clientHeight, most: first.top - above };
}
