// Finds the functions that a loaded script has defined, by asking the script itself.

/**
 * @typedef {object} Found
 * @property {string} owner Its class or object, or nothing.
 * @property {string} name
 * @property {Function} definition
 * @property {(stones: number[]) => unknown} call
 */

const WORD = /[\p{ID_Start}$_][\p{ID_Continue}$]*/gu;
/** These would stop the script, or lead to all that it has defined a second time. */
const NOT_NAMES = ["this", "self", "globalThis", "global", "debugger", "module", "exports"];

/** @param {() => any} get */
function orNothing(get) {
  try {
    return get();
  } catch {
    return undefined;
  }
}

/**
 * A method of a class, or a field such as `canCross = (stones) => …`, which only an instance has.
 * @param {any} maybeClass
 * @param {string} name
 */
function memberOfInstances(maybeClass, name) {
  if (typeof maybeClass !== "function") return undefined;
  const setsField = new RegExp(`[\\s;{.]${name.replaceAll("$", "\\$")}\\s*=[^=]`).test(String(maybeClass));
  return orNothing(() => maybeClass.prototype?.[name] ?? (setsField ? new maybeClass()[name] : undefined));
}

/**
 * @param {string} code A script that has been run.
 * @param {any} exported
 * @param {string} wanted The function that the user has asked for, or nothing.
 * @param {(name: string) => any} evaluate Gives the value of a name at the top level of the script.
 * @returns {Found[]}
 */
function functionsOf(code, exported, wanted, evaluate) {
  const words = [...new Set(code.match(WORD))].filter((word) => !NOT_NAMES.includes(word));
  const wantedName = wanted.split(/[.:]/).at(-1);
  const names = words.filter((word) => word === wantedName || /^_*can_?cross/i.test(word));
  // Declared with `const`, `let` or `class`, a name is no property of anything, so it must be evaluated.
  const values = new Map(words.map((word) => [word, orNothing(() => evaluate(word))]));

  /** @type {Found[]} */
  const found = [];
  /** @type {(owner: string, name: string, definition: unknown, call: Found["call"]) => void} */
  const add = (owner, name, definition, call) => {
    if (typeof definition !== "function" || String(definition).includes("[native code]")) return;
    if (found.some((each) => each.definition === definition && each.name === name)) return;
    found.push({ owner, name, definition, call });
  };

  for (const name of names) add("", name, values.get(name), (stones) => values.get(name)(stones));
  values.set("", exported);
  // Classes come before objects, so that each river gets a new instance.
  for (const name of names) {
    for (const [owner, value] of values) {
      add(owner, name, memberOfInstances(value, name), (stones) => new value()[name](stones));
    }
    for (const [owner, value] of values) {
      const className = orNothing(() => value.constructor.name);
      if (found.some((each) => each.owner === className && each.name === name)) continue;
      const member = orNothing(() => value[name]);
      add(owner, name, member, (stones) => value[name](stones));
    }
  }
  // A file may export its function without naming it.
  if (found.length === 0 && typeof exported === "function" && !String(exported).startsWith("class")) {
    add("", "canCross, as exported", exported, (stones) => exported(stones));
  }
  return found;
}

/**
 * A line of the message `offers`.
 * @param {Found} found
 * @param {string} code
 * @param {(line: number) => number} originalLine Undoes the stripping of types.
 */
function offerOf({ owner, name, definition }, code, originalLine) {
  const text = String(definition);
  const line = code.slice(0, Math.max(0, code.lastIndexOf(text))).split("\n").length;
  const [, inBrackets, beforeArrow] = /^[^(=]*\(\s*([\w$]*)|^([\w$]+)\s*=>/.exec(text) ?? [];
  return `${owner}|${name}|${definition.length}|1|${originalLine(line)}|${inBrackets ?? beforeArrow ?? ""}`;
}

/** The names that LeetCode supplies, and their packages. */
const SUPPLIED = {
  _: "lodash",
  Queue: "@datastructures-js/queue",
  Deque: "@datastructures-js/deque",
  PriorityQueue: "@datastructures-js/priority-queue",
  MinPriorityQueue: "@datastructures-js/priority-queue",
  MaxPriorityQueue: "@datastructures-js/priority-queue",
};

/**
 * Gives the script the names that it has on LeetCode. A package is loaded only if it is used.
 * @param {(name: string) => any} require
 * @returns {{exports: any}} The script's `module`.
 */
function supplyNames(require) {
  const module = { exports: {} };
  Object.assign(globalThis, { module, exports: module.exports, require });
  for (const [name, source] of Object.entries(SUPPLIED)) {
    Object.defineProperty(globalThis, name, {
      configurable: true,
      get: () => (name === "_" ? require(source) : require(source)[name]),
      set(value) {
        Object.defineProperty(globalThis, name, { value, writable: true });
      },
    });
  }
  return module;
}

module.exports = { functionsOf, offerOf, supplyNames };
