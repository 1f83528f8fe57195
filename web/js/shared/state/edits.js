// What the box held before each edit, and after each one that was undone.

/** @typedef {{text: string, index: number, step: number, hidden: boolean}} Snapshot */

export class Edits {
  /** @type {Snapshot[]} */
  #undoable = [];
  /** @type {Snapshot[]} */
  #redoable = [];

  get canUndo() {
    return this.#undoable.length > 0;
  }

  get canRedo() {
    return this.#redoable.length > 0;
  }

  /** @param {Snapshot} before */
  add(before) {
    this.#undoable.push(before);
    this.#redoable = [];
  }

  /**
   * Returns what to go back to.
   * @param {Snapshot} now
   */
  undo(now) {
    if (this.canUndo) this.#redoable.push(now);
    return this.#undoable.pop();
  }

  /** @param {Snapshot} now */
  redo(now) {
    if (this.canRedo) this.#undoable.push(now);
    return this.#redoable.pop();
  }
}
