// Keeps a tab from being closed by a slip.

/** @param {() => boolean} wouldLoseWork */
export function askBeforeLeaving(wouldLoseWork) {
  addEventListener("beforeunload", (event) => {
    if (!wouldLoseWork()) return;
    event.preventDefault();
    // Chrome before 119 asks only if this is set too.
    event.returnValue = true;
  });
}
