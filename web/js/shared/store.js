// The browser's storage, which may be refused or full.

const PREFIX = "frog-jump ";

export class Store {
  #area;

  /** @param {"localStorage" | "sessionStorage"} area */
  constructor(area) {
    this.#area = area;
  }

  /** Those of ours. */
  keys() {
    const all = this.#attempt((storage) => Object.keys(storage)) ?? [];
    return all.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  }

  /**
   * Storage may hold anything. What is no object comes back as an empty one.
   * @param {string} key
   * @returns {Record<string, any>}
   */
  get(key) {
    return Object(this.#attempt((storage) => JSON.parse(storage.getItem(PREFIX + key) ?? "null")));
  }

  /**
   * Returns whether it was stored. If not, the value from before stays.
   * @param {string} key
   * @param {object} value
   */
  set(key, value) {
    const isStored = this.#attempt((storage) => {
      storage.setItem(PREFIX + key, JSON.stringify(value));
      return true;
    });
    return Boolean(isStored);
  }

  clear() {
    for (const key of this.keys()) this.#attempt((storage) => storage.removeItem(PREFIX + key));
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
