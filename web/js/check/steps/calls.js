// Draws the open calls of a step with their variables, the running call first.

import { byId, grouped, html } from "../../shared/dom.js";
import { entriesOf, hasChanged, lettersOfShared, NEW, UNKNOWN } from "./changes.js";
import { drawValue, isTable } from "./values.js";
import { followsGap, nameOf } from "./words.js";

/** @import { Earlier } from "./changes.js" */
/** @import { Call, Container, Recording, Value } from "./types.js" */
/** @import { Letters } from "./values.js" */

/** @typedef {{name: string, value: Value, earlier: Earlier}} Variable */

/**
 * @param {Recording} recording
 * @param {number} index
 */
export function drawCalls(recording, index) {
  const { calls } = recording.steps[index];
  const letters = lettersOfShared(
    calls.flatMap(({ variables }) => variables.map(([, at]) => recording.values[at])),
  );
  const drawn = calls.flatMap((call, depth) => {
    if (call.name === undefined && call.variables.length === 0) return [];
    const box = drawCall(call, variablesOf(call, recording, index), letters, depth === calls.length - 1);
    if (!call.callsLeftOut) return [box];
    const more = `${grouped(call.callsLeftOut)} more open ${call.callsLeftOut === 1 ? "call" : "calls"}`;
    return [box, html("p", { class: "note" }, more)];
  });
  byId("my-calls").replaceChildren(...drawn.reverse());
  byId("about-same").hidden = letters.size === 0;
}

/**
 * @param {Call} call
 * @param {Recording} recording
 * @param {number} index
 * @returns {Variable[]}
 */
function variablesOf(call, { steps, values }, index) {
  const earlierCalls = index === 0 || followsGap(steps, index) ? [] : steps[index - 1].calls;
  const earlierCall = earlierCalls.find(({ number }) => number === call.number);
  // Any other call that was not on show has only come back into sight.
  const hasJustBegun = earlierCalls.length > 0 && earlierCalls.every(({ number }) => number < call.number);
  return call.variables.map(([name, at]) => {
    const found = earlierCall?.variables.find(([earlierName]) => earlierName === name);
    const earlier = found ? values[found[1]] : earlierCall || hasJustBegun ? NEW : UNKNOWN;
    return { name, value: values[at], earlier };
  });
}

/**
 * @param {Call} call
 * @param {Variable[]} variables
 * @param {Letters} letters
 * @param {boolean} isRunning
 */
function drawCall(call, variables, letters, isRunning) {
  const place = call.line === undefined ? "" : `${isRunning ? "on" : "waits on"} line ${call.line}`;
  const heading = html("h3", {}, nameOf(call), " ", html("span", { class: "note" }, place));
  // The small ones share a line, and stay in sight above a large table.
  const small = variables.filter(({ value }) => typeof value === "string");
  const large = variables.filter(({ value }) => typeof value !== "string");
  const list = html("dl", {}, ...[...small, ...large].map((variable) => drawVariable(variable, letters)));
  return html("div", { class: isRunning ? "open-call running" : "open-call" }, heading, list);
}

/**
 * @param {Variable} variable
 * @param {Letters} letters
 */
function drawVariable({ name, value, earlier }, letters) {
  const drawn = html("dd", {}, drawValue(value, earlier, letters));
  if (typeof value === "string")
    return html("div", { class: "small", "data-name": name }, html("dt", {}, name), drawn);
  const label = html(hasChanged(value, earlier) ? "mark" : "span", {}, name);
  const term = html("dt", {}, label, " ", html("span", { class: "note" }, shapeOf(value)));
  return html("div", { class: "large", "data-name": name }, term, drawn);
}

/** @param {Container} container */
function shapeOf(container) {
  if (container.kind === "object") return container.type;
  const shape = `${container.type} of ${container.size}`;
  if (!isTable(container)) return shape;
  return `${shape} × ${/** @type {Container} */ (entriesOf(container)[0][1]).size}`;
}
