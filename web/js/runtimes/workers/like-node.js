// Makes a worker's globals more like those of Node.js, which is what LeetCode runs.

import { raise } from "../../../../src/check/languages/script/driver/errors.cjs";
import { now } from "./serve.js";

const ALSO_IN_NODE = [
  ...["atob", "btoa", "console", "crypto", "fetch", "navigator", "performance", "structuredClone"],
  ...["queueMicrotask", "setTimeout", "clearTimeout", "setInterval", "clearInterval"],
];
/** By these a test sees, from inside, that the sandbox has no origin and no storage. */
const KEPT_FOR_TESTS = ["origin", "indexedDB"];

const doNothing = () => {};

/**
 * On LeetCode, `location` or `name` is an ordinary name that nothing has defined, and `self` is an error.
 * Only the browser's own globals are enumerable. Those of the language, such as `parseInt`, are not.
 */
function removeBrowserNames() {
  /** @type {any} */
  const scope = globalThis;
  for (let owner = scope; owner !== EventTarget.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.keys(owner)) {
      const { get } = Object.getOwnPropertyDescriptor(owner, name) ?? {};
      if (!ALSO_IN_NODE.includes(name) && !KEPT_FOR_TESTS.includes(name)) Reflect.deleteProperty(owner, name);
      // It is made the global object's own, where `supplyNames` looks for what cannot be set.
      else if (get) Object.defineProperty(scope, name, { get, configurable: true });
    }
  }
}

/** @param {number[]} since An earlier result. */
function hrtime([seconds, nanoseconds] = [0, 0]) {
  const elapsed = Math.round(now() * 1e6) - seconds * 1e9 - nanoseconds;
  return [Math.floor(elapsed / 1e9), elapsed % 1e9];
}
hrtime.bigint = () => BigInt(Math.round(now() * 1e6));

/**
 * Any other property raises an error that the judge knows as "the browser has no Node.js".
 * @template {object} T
 * @param {string} name
 * @param {T} properties
 */
function partOfNode(name, properties) {
  return new Proxy(properties, {
    get(target, key) {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key);
      return raise(new ReferenceError(`${name}.${key} is not defined`));
    },
  });
}

/** @param {((text: string) => void) | undefined} write Nothing if prints are not wanted. */
export function imitateNode(write) {
  removeBrowserNames();
  /** @param {string} name */
  const stream = (name) => partOfNode(name, { write: (text = "") => (write?.(String(text)), true) });
  const process = partOfNode("process", {
    stdout: stream("process.stdout"),
    stderr: stream("process.stderr"),
    argv: ["node", "solution"],
    env: {},
    hrtime,
    uptime: () => now() / 1000,
    // As with the command, nothing that the file leaves waiting gets to run.
    nextTick: doNothing,
    on: () => process,
    once: () => process,
  });
  const timers = { setTimeout: doNothing, setInterval: doNothing, setImmediate: doNothing };
  Object.assign(globalThis, { global: globalThis, process, clearImmediate: doNothing, ...timers });
}
