// Finds the functions that a loaded script has defined, by asking the script itself.

/**
 * @typedef {object} Found
 * @property {string} owner Its class or object, or nothing.
 * @property {string} name
 * @property {Function} definition
 * @property {(stones: number[]) => unknown} call
 */

const WORD = /[\p{ID_Start}$_][\p{ID_Continue}$]*/gu;
/** These would lead to all that the script has defined a second time. */
const NOT_NAMES = ["self", "globalThis", "global", "module", "exports"];

/** @typedef {Record<string, () => any>} Names For each word of a script, what gives its value at the top level. */

/** @param {string} word */
function isName(word) {
  return !NOT_NAMES.includes(word) && orNothing(() => new Function(`"use strict"; var ${word};`));
}

/**
 * Node.js runs a file as the body of a function, and so do we. Its names then clash with no global.
 * @param {string} code
 * @returns {string} A body that runs the script, and returns its `Names`.
 */
function asBody(code) {
  const getters = [...new Set(code.match(WORD))].filter(isName).map((name) => `["${name}"]: () => ${name}`);
  return `${code}\n;return { ${getters.join(", ")} };`;
}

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
 * @param {Names | undefined} topLevel What the body returned.
 * @param {any} exported
 * @param {string} wanted The function that the user has asked for, or nothing.
 * @returns {Found[]}
 */
function functionsOf(topLevel, exported, wanted) {
  const values = new Map(Object.entries(topLevel ?? {}).map(([word, get]) => [word, orNothing(get)]));
  const wantedName = wanted.split(/[.:]/).at(-1);
  const names = [...values.keys()].filter((word) => word === wantedName || /^_*can_?cross/i.test(word));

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

module.exports = { asBody, functionsOf, offerOf };
