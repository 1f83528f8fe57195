// Ctrl+Z and its like press Undo edit and Redo. The browser's own undo knows only what was typed,
// and would put that back into a river that a click has changed since. In Be the frog, it takes back a jump.

import { byId } from "../../shared/dom.js";

/** @import { Desk } from "../../shared/state/desk.js" */

/** @type {Record<string, string | undefined>} */
const BUTTONS = { historyUndo: "undo-edit", historyRedo: "redo-edit" };

/** @param {Desk} desk */
export function listenToUndoKeys(desk) {
  const isBoxOnShow = () => desk.screen === "explore";

  /**
   * @param {string} command As `InputEvent.inputType` names it.
   * @param {Event} event
   */
  function obey(command, event) {
    const button = BUTTONS[command];
    if (!button) return;
    event.preventDefault();
    if (!isBoxOnShow()) return;
    const isPlaying = desk.isGame && !desk.problem && event.target !== byId("stones");
    if (!isPlaying) byId(button).click();
    else if (command === "historyUndo") byId("undo").click();
  }

  document.addEventListener("keydown", (event) => {
    if (isBoxOnShow() && event.target !== byId("position")) obey(commandOf(event), event);
  });
  // From a menu, or from a keyboard with other letters.
  byId("stones").addEventListener("beforeinput", (event) => obey(event.inputType, event));
}

/** @param {KeyboardEvent} event */
function commandOf({ key, ctrlKey, metaKey, shiftKey, altKey }) {
  if (altKey || !(ctrlKey || metaKey)) return "";
  if (key.toLowerCase() === "z") return shiftKey ? "historyRedo" : "historyUndo";
  // With Command, Y opens the browser's history.
  return key === "y" && ctrlKey ? "historyRedo" : "";
}
