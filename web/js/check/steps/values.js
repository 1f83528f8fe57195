// Draws one value: a set in braces, a list or a map as cells under their keys, and a list of lists as a table.

import { html } from "../../shared/dom.js";
import { earlierEntry, entriesOf, hasChanged } from "./changes.js";

/** @import { Earlier } from "./changes.js" */
/** @import { Container, Value } from "./types.js" */

/** @typedef {Map<number | null, string>} Letters Those of the shared objects, by id. */

const GAP = "…";
/** @type {Record<string, string | undefined>} */
const IN_A_TABLE = { True: "T", False: "F" };
/** These are drawn faint, so that the rest of a table stands out. */
const BLANKS = ["False", "None", "0"];

/**
 * @param {Value} value
 * @param {Earlier} earlier
 * @param {Letters} letters
 * @returns {HTMLElement}
 */
export function drawValue(value, earlier, letters) {
  if (typeof value === "string") return html(hasChanged(value, earlier) ? "mark" : "span", {}, value);
  const draw =
    value.size === 0 ? drawEmpty : value.kind === "set" ? drawSet : isTable(value) ? drawTable : drawCells;
  return html("div", { class: "container" }, ...badge(value, letters), draw(value, earlier, letters));
}

/**
 * @param {Container} container
 * @param {Letters} letters
 */
function badge({ id }, letters) {
  const letter = letters.get(id);
  return letter
    ? [html("b", { class: "same", title: `The very same object as every other ${letter}` }, letter)]
    : [];
}

/**
 * @param {Container} container
 * @param {Earlier} earlier
 */
function drawEmpty(container, earlier) {
  const text = { sequence: "[ ]", map: "{ }", set: "{ }", object: `<${container.type}>` }[container.kind];
  return html(hasChanged(container, earlier) ? "mark" : "span", {}, text);
}

/**
 * @param {Container} set
 * @param {Earlier} earlier
 * @param {Letters} letters
 */
function drawSet(set, earlier, letters) {
  const members = set.entries.map((entry) =>
    entry ? drawValue(entry[1], earlierEntry(set, earlier, entry[0]), letters) : GAP,
  );
  return html("div", { class: "set" }, "{", ...members.flatMap((member) => [", ", member]).slice(1), "}");
}

/**
 * @param {Container} container
 * @param {Earlier} earlier
 * @param {Letters} letters
 */
function drawCells(container, earlier, letters) {
  const cells = container.entries.map((entry) => {
    if (!entry) return html("div", { class: "gap" }, GAP);
    const [key, value] = entry;
    const drawn = drawValue(value, earlierEntry(container, earlier, key), letters);
    return html("div", { class: "cell" }, html("div", { class: "cell-key" }, key), html("div", {}, drawn));
  });
  return html("div", { class: "cells" }, ...cells);
}

/**
 * @param {Value} value
 * @returns {value is Container}
 */
const isRow = (value) =>
  typeof value !== "string" &&
  value.kind === "sequence" &&
  entriesOf(value).every(([, item]) => typeof item === "string");

/**
 * Lists of unlike lengths are seldom meant as rows.
 * @param {Container} container
 */
export function isTable(container) {
  const rows = entriesOf(container).map(([, row]) => row);
  return (
    container.kind !== "object" &&
    rows.length > 1 &&
    rows.every(isRow) &&
    rows.every(({ size }) => size > 0 && size === rows[0].size)
  );
}

/**
 * @param {Container} table Its rows are of one length, and so are cut alike.
 * @param {Earlier} earlier
 * @param {Letters} letters
 */
function drawTable(table, earlier, letters) {
  const columns = /** @type {Container} */ (entriesOf(table)[0][1]).entries;
  const headings = columns.map((column) => html("th", { scope: "col" }, column?.[0] ?? GAP));
  const rows = table.entries.map((entry) => {
    if (!entry)
      return html("tr", {}, html("th", { scope: "row" }, "⋮"), html("td", { colspan: columns.length }));
    const [key, row] = /** @type {[string, Container]} */ (entry);
    const heading = html("th", { scope: "row" }, ...badge(row, letters), key);
    return html("tr", {}, heading, ...drawRow(row, earlierEntry(table, earlier, key)));
  });
  return html("table", {}, html("tr", {}, html("td"), ...headings), ...rows);
}

/**
 * @param {Container} row
 * @param {Earlier} earlier
 */
function drawRow(row, earlier) {
  return row.entries.map((entry) => {
    if (!entry) return html("td", { class: "blank" }, GAP);
    const [key, text] = /** @type {[string, string]} */ (entry);
    const tag = hasChanged(text, earlierEntry(row, earlier, key)) ? "mark" : "span";
    const look = BLANKS.includes(text) ? "blank" : "";
    return html("td", { class: look, title: text }, html(tag, {}, IN_A_TABLE[text] ?? text));
  });
}
