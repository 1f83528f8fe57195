// Keys that work anywhere on the page, except where they already mean something.

/** @param {() => Record<string, (() => void) | undefined>} currentActions By `KeyboardEvent.key`. */
export function listenToKeys(currentActions) {
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const owners = `textarea, select, input[type="number"], ${event.key === " " ? "button, summary" : "#listing:focus-visible"}`;
    const action = currentActions()[event.key];
    if (!action || (event.target instanceof Element && event.target.matches(owners))) return;
    event.preventDefault();
    action();
  });

  // A button keeps the focus after a click, and Space would press it again instead of playing.
  document.addEventListener("click", (event) => {
    if (event.detail > 0 && document.activeElement instanceof HTMLButtonElement)
      document.activeElement.blur();
  });
}
