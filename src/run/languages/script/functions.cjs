// Finds the functions that a loaded script has defined, by asking the script itself.

const { types } = require("node:util");
const vm = require("node:vm");

/**
 * @typedef {object} Found
 * @property {string} owner
 * @property {string} name
 * @property {Function} definition
 * @property {(stones: number[]) => unknown} call
 */

/** Not the stand-in for a missing package, which has every member. */
const isReal = (/** @type {unknown} */ value) => Object(value) === value && !types.isProxy(value);

/** @param {() => any} get */
function orNothing(get) {
  try {
    return get();
  } catch {
    return undefined;
  }
}

/**
 * @param {string} code
 * @param {any} exported
 * @param {(name: string) => boolean} mayBeEntry
 * @returns {Found[]}
 */
function functionsOf(code, exported, mayBeEntry) {
  const words = [...new Set(code.match(/[\p{ID_Start}$_][\p{ID_Continue}$]*/gu))];
  const names = words.filter(mayBeEntry);
  // Declared with `const`, `let` or `class`, a name is no property of anything, so it must be evaluated.
  const isName = (/** @type {string} */ word) =>
    !["this", "globalThis", "global", "debugger", "module", "exports"].includes(word);
  const values = words.filter(isName).map((word) => [word, orNothing(() => vm.runInThisContext(word))]);
  /** @type {Found[]} */
  const found = [];
  /** @type {(owner: string, name: string, definition: unknown, call: Found["call"]) => void} */
  const add = (owner, name, definition, call) => {
    const isOwn =
      typeof definition === "function" && isReal(definition) && !String(definition).includes("[native code]");
    if (isOwn && !found.some((each) => each.definition === definition && each.name === name))
      found.push({ owner, name, definition, call });
  };

  for (const [word, value] of values) if (mayBeEntry(word)) add("", word, value, (stones) => value(stones));
  // Classes come before objects, so that each river gets a new instance.
  const owners = [...values, ["", exported]].filter(([, value]) => isReal(value));
  owners.sort(([, a], [, b]) => Number(typeof b === "function") - Number(typeof a === "function"));
  for (const [owner, value] of owners) {
    for (const name of names) {
      const isField =
        typeof value === "function" &&
        new RegExp(`(this\\.|[\\s;{])${name.replaceAll("$", "\\$")}\\s*=[^=]`).test(String(value));
      const method = orNothing(() => value.prototype?.[name] ?? (isField ? new value()[name] : undefined));
      add(owner, name, method, (stones) => new value()[name](stones));
      if (!found.some((each) => each.owner === value.constructor?.name && each.name === name)) {
        add(
          owner,
          name,
          orNothing(() => value[name]),
          (stones) => value[name](stones),
        );
      }
    }
  }
  // A file may export its function without naming it.
  if (found.length === 0 && isReal(exported) && !String(exported).startsWith("class"))
    add("", "canCross, as exported", exported, (stones) => exported(stones));
  return found;
}

module.exports = { functionsOf };
