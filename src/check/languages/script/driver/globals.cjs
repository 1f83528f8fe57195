// The global names that a solution finds: those of LeetCode, and each free to be set as a variable.

const { Deque, Queue, Stack } = require("./containers.cjs");
const { raise } = require("./errors.cjs");

/** The packages whose classes LeetCode supplies. */
const CLASSES = {
  "@datastructures-js/deque": ["Deque"],
  "@datastructures-js/heap": ["Heap", "MinHeap", "MaxHeap"],
  "@datastructures-js/linked-list": [
    "LinkedList",
    "LinkedListNode",
    "DoublyLinkedList",
    "DoublyLinkedListNode",
  ],
  "@datastructures-js/priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
  "@datastructures-js/queue": ["Queue"],
  "@datastructures-js/set": ["EnhancedSet"],
  "@datastructures-js/stack": ["Stack"],
};

/** For where the real package is not installed. */
const STAND_INS = new Map([
  ["@datastructures-js/deque", /** @type {object} */ ({ Deque })],
  ["@datastructures-js/queue", { Queue }],
  ["@datastructures-js/stack", { Stack }],
]);

/**
 * Defines a global that is worked out when it is first read, unless it has been set by then.
 * @param {string} name
 * @param {() => unknown} load
 */
function defineLazily(name, load) {
  /** @param {unknown} value */
  const set = (value) => {
    Object.defineProperty(globalThis, name, { value, writable: true });
    return value;
  };
  Object.defineProperty(globalThis, name, { configurable: true, get: () => set(load()), set });
}

/** Some globals ignore a new value, as `navigator` and `crypto` do. A solution may use any as a variable. */
function makeGlobalsWritable() {
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    const { get, configurable } = Object.getOwnPropertyDescriptor(globalThis, name) ?? {};
    if (get && configurable) defineLazily(name, () => get.call(globalThis));
  }
}

/**
 * Gives the script the names that it has on LeetCode. A package is loaded only if it is used.
 * @param {(name: string) => any} requireInstalled
 * @returns {{exports: any}} The script's `module`.
 */
function supplyNames(requireInstalled) {
  /** @param {string} source */
  function requireAny(source) {
    try {
      return requireInstalled(source);
    } catch (error) {
      if (STAND_INS.has(source)) return STAND_INS.get(source);
      throw error;
    }
  }

  /** @param {string} source On LeetCode this cannot fail, so no `catch` of the solution's is meant for it. */
  function requireSupplied(source) {
    try {
      return requireAny(source);
    } catch (error) {
      return raise(error);
    }
  }

  makeGlobalsWritable();
  const module = { exports: {} };
  const require = Object.assign(requireAny, requireInstalled);
  Object.assign(globalThis, { module, exports: module.exports, require });
  defineLazily("_", () => requireSupplied("lodash"));
  for (const [source, names] of Object.entries(CLASSES)) {
    for (const name of names) defineLazily(name, () => requireSupplied(source)[name]);
  }
  return module;
}

module.exports = { supplyNames };
