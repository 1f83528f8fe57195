// Says what happens in a step, and what is missing from a long run.

import { grouped } from "../../shared/dom.js";

/** @import { Call, Recording, Step } from "./types.js" */

/** @type {Record<string, string | undefined>} */
const NAMES = { "<genexpr>": "a generator expression", "<lambda>": "a lambda" };

/** @param {Call} call */
export const nameOf = ({ name }) => (name === undefined ? "Globals" : (NAMES[name] ?? name));

/**
 * Whether steps are left out just before that one.
 * @param {Step[]} steps
 * @param {number} index
 */
export const followsGap = (steps, index) =>
  index > 0 && steps[index].number !== (steps[index - 1].number ?? NaN) + 1;

/**
 * @param {Recording} recording
 * @param {number} index
 * @param {boolean} canCross
 */
export function caption({ steps, ending }, index, canCross) {
  const step = steps[index];
  const isLast = index === steps.length - 1;
  const opening = sinceTheStepBefore(steps, index);
  if (!isLast) return opening + happening(step);
  if (ending.kind === "stopped") return `${happening(step)} The rest of the run is left out.`;
  if (ending.kind === "error") return `${opening}Line ${step.line} fails with ${ending.text}`;
  const isAtReturn = step.kind === "return" && step.calls.length === 2;
  const answer = isAtReturn
    ? `Line ${step.line} returns your answer, ${ending.text}.`
    : `${happening(step)} In the end your answer is ${ending.text}.`;
  return `${opening}${answer} The right one is ${canCross ? "True" : "False"}.`;
}

/**
 * @param {Step[]} steps
 * @param {number} index
 */
function sinceTheStepBefore(steps, index) {
  if (followsGap(steps, index)) return "Steps are left out before this one. ";
  const [before, step] = [steps[index - 1], steps[index]];
  if (before?.kind !== "line" || step.kind !== "line") return "";
  const call = step.calls[step.calls.length - 1];
  const isSameCall = before.calls.at(-1)?.number === call.number;
  return isSameCall ? `Line ${before.line} has run. ` : `Now in ${nameOf(call)}. `;
}

/** @param {Step} step */
function happening({ kind, line, text, calls }) {
  const name = nameOf(calls[calls.length - 1]);
  if (kind === "return") return `On line ${line}, ${name} returns ${text}.`;
  if (kind === "yield") return `On line ${line}, ${name} yields ${text}.`;
  if (kind === "error") return `Line ${line} raises ${text}.`;
  return `Line ${line} runs next.`;
}

/**
 * Empty if every step is there.
 * @param {Recording} recording
 */
export function aboutTheCut({ steps, ending, again }) {
  const gap = steps.findIndex((_, index) => followsGap(steps, index));
  const first = `its first ${grouped(gap < 0 ? steps.length : gap)} steps`;
  if (ending.kind === "stopped")
    return `This run is cut: it was still going long after ${first}, and was stopped.`;
  if (gap < 0) return again === "uncounted" ? `This run is cut: only ${first} are here.` : "";
  const { number } = steps[gap];
  const lastCount = steps.length - gap;
  const last = lastCount === 1 ? "its last" : `its last ${grouped(lastCount)}`;
  const between = number === null ? "" : `, of ${grouped(number + lastCount)}`;
  return `This run is cut: here are ${first} and ${last}${between}.`;
}
