// The browser's storage. Where that is refused or full, values last for as long as the page is open.

const PREFIX = "frog-jump ";

export class Store {
  #area;
  /** @type {Map<string, unknown>} */
  #refused = new Map();

  /** @param {"localStorage" | "sessionStorage"} area */
  constructor(area) {
    this.#area = area;
  }

  /** @returns {Map<string, unknown>} */
  all() {
    const values = new Map();
    const entries = this.#attempt((storage) => Object.entries(storage)) ?? [];
    for (const [key, json] of entries) {
      if (!key.startsWith(PREFIX)) continue;
      const value = this.#attempt(() => JSON.parse(json));
      values.set(key.slice(PREFIX.length), value);
    }
    return new Map([...values, ...this.#refused]);
  }

  /**
   * Returns whether the value will outlive the page.
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    this.delete(key);
    const isStored = this.#attempt((storage) => {
      storage.setItem(PREFIX + key, JSON.stringify(value));
      return true;
    });
    if (!isStored) this.#refused.set(key, value);
    return Boolean(isStored);
  }

  /** @param {string} key */
  delete(key) {
    this.#refused.delete(key);
    this.#attempt((storage) => storage.removeItem(PREFIX + key));
  }

  /**
   * Even naming the storage can throw.
   * @template T
   * @param {(storage: Storage) => T} action
   */
  #attempt(action) {
    try {
      return action(globalThis[this.#area]);
    } catch {
      return undefined;
    }
  }
}
