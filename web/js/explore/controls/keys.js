// Keys that work while the river is in sight, except where they already mean something.

import { find } from "../../shared/dom.js";

const TAKE_EVERY_KEY = 'textarea, input[type="number"]';
/** @type {Record<string, string | undefined>} */
const OWNERS = { " ": "a, button, summary, select", Home: "select", End: "select" };
const LET_GO = 'button, input[type="range"]';
/** With less of the river than this on the screen, the user is reading something else. */
const FAIR_PART = 0.4;

/** @param {() => Record<string, (() => void) | undefined>} currentActions By `KeyboardEvent.key`. */
export function listenToKeys(currentActions) {
  let byPointer = false;
  let wasRiverInSight = false;
  document.addEventListener("pointerdown", () => (byPointer = true));
  document.addEventListener("keydown", (event) => {
    byPointer = false;
    // A key that is held down goes on scrolling when the river comes into sight.
    if (!event.repeat) wasRiverInSight = isRiverInSight();
    if (!wasRiverInSight) return;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (isTakenByItsTarget(event)) return;
    const action = currentActions()[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });

  // A control keeps the focus after a click, and would take the keys that are meant to play or to scroll.
  document.addEventListener("click", (event) => {
    const clicked = event.target instanceof Element ? event.target.closest(LET_GO) : null;
    if (event.detail > 0 && clicked instanceof HTMLElement) clicked.blur();
  });
  document.addEventListener("change", (event) => {
    if (byPointer && event.target instanceof HTMLSelectElement) event.target.blur();
  });
}

/** @param {KeyboardEvent} event */
function isTakenByItsTarget({ target, key }) {
  if (!(target instanceof Element)) return false;
  const owners = OWNERS[key];
  return target.matches(TAKE_EVERY_KEY) || (owners !== undefined && target.matches(owners));
}

function isRiverInSight() {
  const { top, bottom, height } = find("river", SVGSVGElement).getBoundingClientRect();
  const heightInSight = Math.min(bottom, innerHeight) - Math.max(top, 0);
  // On another screen it has no height, and in a low window it may not fit.
  return heightInSight > FAIR_PART * Math.min(height, innerHeight);
}
