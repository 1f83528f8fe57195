// The box of stones, and all that changes it.

import { byId, find, grouped, onPress, setText, setUsable } from "../../shared/dom.js";
import { drawProblem } from "../../shared/problem.js";
import { listenToUndoKeys } from "./undo-keys.js";

/** @import { Desk } from "../../shared/state/desk.js" */

const READ_AFTER_MILLISECONDS = 15;
/** Half-typed text is often wrong, so a problem waits for a longer pause. */
const COMPLAIN_AFTER_MILLISECONDS = 300;

/** A pause this long, on text that is a river, ends an edit. */
const NEW_EDIT_AFTER_MILLISECONDS = 1000;

/** A handout has room for a few lines of stones. */
const MOST_IN_PRINT = 240;

const box = find("stones", HTMLTextAreaElement);
const presets = find("presets", HTMLSelectElement);
const position = find("position", HTMLInputElement);

export class Box {
  #desk;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Desk} desk
   * @param {{onTyping: () => void, onEdit: (asNewPage: boolean) => void}} listeners
   */
  constructor(desk, { onTyping, onEdit }) {
    this.#desk = desk;
    this.#listenToTyping(onTyping, onEdit);
    listenToUndoKeys(desk);

    /**
     * @param {Element} button
     * @param {() => void} change
     */
    const edits = (button, change, asNewPage = true) =>
      onPress(button, () => {
        change();
        onEdit(asNewPage);
      });

    edits(byId("random"), () => desk.random(Math.floor(Math.random() * 1e9)));
    edits(byId("previous-river"), () => desk.choose(desk.box.index - 1), false);
    edits(byId("next-river"), () => desk.choose(desk.box.index + 1), false);
    edits(byId("undo-edit"), () => desk.undo(), false);
    edits(byId("redo-edit"), () => desk.redo(), false);
    presets.addEventListener("change", () => {
      desk.replace(presets.value);
      onEdit(true);
    });
    // These are no form, since a sandboxed frame may submit none.
    const toggle = () => {
      if (!position.reportValidity()) return;
      desk.toggle(position.valueAsNumber);
      onEdit(true);
    };
    onPress(byId("toggle"), toggle);
    onEnter(position, toggle);
  }

  /**
   * @param {() => void} onTyping
   * @param {(asNewPage: boolean) => void} onEdit
   */
  #listenToTyping(onTyping, onEdit) {
    const desk = this.#desk;
    let lastTyped = 0;
    box.addEventListener("beforeinput", ({ inputType, isComposing, timeStamp }) => {
      const replacesText = box.selectionStart !== box.selectionEnd && !isComposing;
      const isAfterPause = timeStamp - lastTyped > NEW_EDIT_AFTER_MILLISECONDS && desk.settle();
      if (replacesText || isAfterPause || inputType === "insertFromPaste") desk.endTyping();
      lastTyped = timeStamp;
    });
    box.addEventListener("blur", () => desk.endTyping());
    box.addEventListener("input", () => {
      desk.type(box.value);
      this.#drawUndo();
      onTyping();
      this.#after(READ_AFTER_MILLISECONDS, () =>
        desk.settle() ? onEdit(false) : this.#after(COMPLAIN_AFTER_MILLISECONDS, () => onEdit(false)),
      );
    });
    onEnter(box, () => {
      desk.settle();
      desk.endTyping();
      onEdit(false);
    });
  }

  draw() {
    const { riverCount, problem, isHidden } = this.#desk;
    const { text, index } = this.#desk.box;
    if (box.value !== text) box.value = text;
    setText("stones-in-print", forPrint(this.#desk));
    drawProblem("stones", "problem", problem);
    // The name of an example can give its answer away.
    const isExample = !isHidden && [...presets.options].some(({ value }) => value === text);
    presets.value = isExample ? text : "";
    byId("chooser").hidden = riverCount < 2;
    setText("which-river", `River ${grouped(index + 1)} of ${grouped(riverCount)}`);
    setUsable(byId("previous-river"), index > 0);
    setUsable(byId("next-river"), index + 1 < riverCount);
    this.#drawUndo();
  }

  #drawUndo() {
    const { edits } = this.#desk;
    byId("undo-edit").hidden = !edits.canUndo && !edits.canRedo;
    byId("redo-edit").hidden = !edits.canRedo;
    setUsable(byId("undo-edit"), edits.canUndo);
    setUsable(byId("redo-edit"), edits.canRedo);
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}

/**
 * The text of the box if it is short, or else the river on show, without its middle if need be.
 * @param {Desk} desk
 */
function forPrint({ box, river }) {
  if (box.text.length <= MOST_IN_PRINT) return box.text.replaceAll("\n", "   ");
  if (river.text.length <= MOST_IN_PRINT) return river.text;
  const start = river.text.slice(0, river.text.lastIndexOf(",", MOST_IN_PRINT / 2));
  const end = river.text.slice(river.text.indexOf(",", river.text.length - MOST_IN_PRINT / 2));
  return `${start}, … ${end} (${grouped(river.stones.length)} stones)`;
}

/**
 * @param {HTMLElement} field
 * @param {() => void} action
 */
function onEnter(field, action) {
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    action();
  });
}
