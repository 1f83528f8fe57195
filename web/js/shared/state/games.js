// The games in progress. Each river keeps its own, so that no edit or change of mode can wipe one.

export class Games {
  /**
   * For each river, every path that the game has had, so that starting again can be undone too.
   * @type {Map<string, number[][]>}
   */
  #paths = new Map();

  /** @param {string} river */
  path(river) {
    return this.#paths.get(river)?.at(-1) ?? [0];
  }

  /**
   * @param {string} river
   * @param {number[]} path
   */
  play(river, path) {
    this.#paths.set(river, [...(this.#paths.get(river) ?? []), path]);
  }

  /**
   * Takes up a path from other stones, jump by jump, unless this river has a game.
   * @param {string} river
   * @param {number[]} path
   */
  adopt(river, path) {
    if (!this.canUndo(river))
      this.#paths.set(
        river,
        path.slice(1).map((_, nth) => path.slice(0, nth + 2)),
      );
  }

  /** @param {string} river */
  canUndo(river) {
    return Boolean(this.#paths.get(river)?.length);
  }

  /** @param {string} river */
  undo(river) {
    this.#paths.get(river)?.pop();
  }
}
