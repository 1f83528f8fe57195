// A double-click makes one change. Its first click may redraw the river, scroll the page or change
// the screen, and the second would then press whatever has come under the pointer.

/** A click on anything else changes nothing, so a double-click still selects text. */
const PRESSABLE = "button, a, summary, .river";
/** Here a second press would take the first back, or make a move that nobody chose. */
const ONCE = ".river, #choices, #learn-jumps [value], #edit, #save";

/** Two taps this close are one double tap. Any wider would swallow taps on two stones in a row. */
const QUICK_MILLISECONDS = 350;
const NEAR_PIXELS = 24;

/**
 * @typedef {object} Press
 * @property {MouseEvent} click
 * @property {Element} control
 * @property {string | null} label What the control said before it was pressed.
 */

export function guardDoubleClicks() {
  /** The last click that was let through. @type {Press | undefined} */
  let last;
  let byTouch = false;

  /** @param {MouseEvent} event */
  function stopIfStray(event) {
    if (!last || !isSecond(event, last.click, byTouch) || isMeantAgain(event, last)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {MouseEvent} click */
  function remember(click) {
    const control = controlAt(click);
    last = control ? { click, control, label: control.textContent } : undefined;
  }

  const beforeOthers = { capture: true };
  addEventListener("pointerdown", (event) => (byTouch = event.pointerType === "touch"), beforeOthers);
  // The button going down is enough to open a list, move the focus or select a word.
  addEventListener("mousedown", stopIfStray, beforeOthers);
  addEventListener("click", stopIfStray, beforeOthers);
  addEventListener("click", remember, beforeOthers);
}

/**
 * A mouse counts its clicks in `detail`. A touch screen may not, and a key gives 0.
 * @param {MouseEvent} event
 * @param {MouseEvent} first
 * @param {boolean} byTouch
 */
function isSecond(event, first, byTouch) {
  if (event.detail === 0) return false;
  if (event.detail === 2) return true;
  const isQuick = event.timeStamp - first.timeStamp < QUICK_MILLISECONDS;
  const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
  return isQuick && distance < NEAR_PIXELS && (byTouch || event.detail > 2);
}

/**
 * Whether a button such as Forward is pressed again: it is still there, and says the same.
 * @param {MouseEvent} event
 * @param {Press} last
 */
function isMeantAgain(event, { control, label }) {
  return controlAt(event) === control && control.textContent === label && !control.closest(ONCE);
}

/** @param {MouseEvent} event */
function controlAt({ target }) {
  return target instanceof Element ? target.closest(PRESSABLE) : null;
}
