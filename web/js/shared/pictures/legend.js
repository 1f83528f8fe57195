// A legend names the marks that are in its picture now, and no others.

import { html, svg } from "../dom.js";

/**
 * @typedef {object} Entry
 * @property {string} selector Finds the mark in the picture.
 * @property {() => Element} sample
 * @property {string} name
 */

const MOST_ENTRIES = 6;

/**
 * @param {string} kind
 * @param {string} name
 * @returns {Entry}
 */
function arc(kind, name) {
  const line = () => svg("path", { class: `arc ${kind}`, d: "M2 4h22" });
  const sample = () => svg("svg", { viewBox: "0 0 26 8", "aria-hidden": "true" }, line());
  return { selector: `.arc.${kind}`, sample, name };
}

/**
 * @param {string} selector
 * @param {string} look
 * @param {string} name
 * @returns {Entry}
 */
function key(selector, look, name, sign = "") {
  return {
    selector,
    sample: () => html("span", { class: `key ${look}`, "aria-hidden": "true" }, sign),
    name,
  };
}

/** For each kind of picture. The marks that most need a name come first. */
const ENTRIES = {
  river: [
    key(".chip", "round", "the jump that arrived", "k"),
    arc("lands", "✓ lands"),
    arc("water", "✕ water"),
    arc("known", "= already known"),
    arc("repeat", "↻ repeat"),
    arc("dead", "↩ dead end"),
    arc("choice", "to try"),
    arc("route", "route"),
    key(".unreached", "stone unreached", "never reached"),
    arc("came", "came by"),
  ],
  table: [
    key("td:not(:empty, .in-use, .fresh, .again, .on-route)", "", "arrival", "●"),
    key("td.in-use", "in-use", "in use", "●"),
    key("td.fresh", "fresh", "new", "●"),
    key("td.again", "again", "again", "●"),
    key("td.on-route", "on-route", "route", "★"),
  ],
  tree: [
    key(".call.current", "round in-use", "now"),
    key(".call.open:not(.current, .across)", "round open", "open"),
    key(".call.first:not(.open, .current)", "round", "dead end"),
    key(".call.repeat", "round repeat", "repeat"),
    key(".call.known", "round again", "already known"),
    key(".call.across", "round fresh", "across"),
    key(".folded", "plain", "folded away", "+"),
  ],
};

/**
 * @param {HTMLElement} legend
 * @param {keyof typeof ENTRIES} kind
 * @param {Element} picture It has just been drawn.
 */
export function drawLegend(legend, kind, picture) {
  const inPicture = ENTRIES[kind].filter(({ selector }) => picture.querySelector(selector));
  const items = inPicture.slice(0, MOST_ENTRIES).map(({ sample, name }) => html("li", {}, sample(), name));
  legend.replaceChildren(...items);
}
