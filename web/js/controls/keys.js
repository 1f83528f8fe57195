// Keys that work anywhere on the page, except where they already mean something.

const TAKE_EVERY_KEY = 'textarea, input[type="number"]';
/** @type {Record<string, string | undefined>} */
const OWNERS = { " ": "button, summary, select", Home: "select", End: "select" };

/** @param {() => Record<string, (() => void) | undefined>} currentActions By `KeyboardEvent.key`. */
export function listenToKeys(currentActions) {
  let byPointer = false;
  document.addEventListener("pointerdown", () => (byPointer = true));
  document.addEventListener("keydown", (event) => {
    byPointer = false;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const owners = [TAKE_EVERY_KEY, OWNERS[event.key] ?? []].flat().join();
    if (event.target instanceof Element && event.target.matches(owners)) return;
    const action = currentActions()[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });

  // A control keeps the focus after a click, and Space would press it again instead of playing.
  document.addEventListener("click", (event) => {
    if (event.detail > 0 && document.activeElement instanceof HTMLButtonElement)
      document.activeElement.blur();
  });
  document.addEventListener("change", (event) => {
    if (byPointer && event.target instanceof HTMLSelectElement) event.target.blur();
  });
}
