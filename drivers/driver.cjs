// Runs a JavaScript or TypeScript solution for the judge. README.md has the protocol.

const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const modules = require("node:module");
const path = require("node:path");
const readline = require("node:readline");
const util = require("node:util");
const vm = require("node:vm");

const { FROG_JUMP_MARKER, FROG_JUMP_PRINTS, FROG_JUMP_ENTRY = "", FROG_JUMP_FOLDER = "." } = process.env;
const SOURCE = process.argv[2];
/** The names that LeetCode supplies, and their packages. */
const SUPPLIED = {
  _: "lodash",
  Queue: "@datastructures-js/queue",
  Deque: "@datastructures-js/deque",
  PriorityQueue: "@datastructures-js/priority-queue",
  MinPriorityQueue: "@datastructures-js/priority-queue",
  MaxPriorityQueue: "@datastructures-js/priority-queue",
};

const requireBesideFile = modules.createRequire(path.join(FROG_JUMP_FOLDER, SOURCE));
/** @type {modules.SourceMap | undefined} */
let sourceMap;

/** @param {string} text */
function write(text) {
  for (let bytes = Buffer.from(text); bytes.length > 0;) {
    try {
      bytes = bytes.subarray(fs.writeSync(1, bytes));
    } catch (error) {
      // Node makes the pipe non-blocking once anything has used process.stdout.
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") process.exit();
    }
  }
}

/** @param {string} kind */
const say = (kind, text = "") =>
  write(`\n${FROG_JUMP_MARKER} ${kind} ${text.slice(0, 3000).replaceAll("\n", "\x1e")}\n`);

/**
 * @param {string} kind
 * @param {string} text
 * @returns {never}
 */
function giveUp(kind, text) {
  say(kind, text);
  process.exit();
}

/** @param {unknown} error */
function describe(error) {
  if (!(error instanceof Error)) return `threw ${util.inspect(error)}`;
  const frames = [...String(error.stack).matchAll(/solution\.[jt]s:(\d+)(?::(\d+))?/g)].map(
    ([, line, column = "1000"]) => {
      const mapped = sourceMap?.findEntry(Number(line) - 1, Number(column) - 1);
      return `  at ${SOURCE}:${mapped && "originalLine" in mapped ? mapped.originalLine + 1 : line}`;
    },
  );
  return [`${error.name}: ${error.message}`.slice(0, 500), ...[...new Set(frames)].slice(0, 5)].join("\n");
}

/** @param {unknown} error */
const report = (error) =>
  say(/allocation failed/.test(describe(error)) ? "memory" : "error", describe(error));

/** @param {string} text */
function withoutTypes(text) {
  const { stripTypeScriptTypes } = /** @type {{stripTypeScriptTypes?: (text: string) => string}} */ (modules);
  let refusal;
  try {
    if (stripTypeScriptTypes) return stripTypeScriptTypes(text);
  } catch (error) {
    // Enums need more than stripping, so esbuild gets its turn.
    refusal = /** @type {NodeJS.ErrnoException} */ (error);
  }
  const flags = [
    "--loader=ts",
    "--sourcemap=inline",
    `--sourcefile=${SOURCE}`,
    "--log-level=error",
    "--color=false",
  ];
  const built = spawnSync("esbuild", flags, { input: text, encoding: "utf8", maxBuffer: 1 << 28 });
  if (built.error && refusal?.code === "ERR_INVALID_TYPESCRIPT_SYNTAX") {
    giveUp("syntax", `${refusal.message}\n  at ${SOURCE}${/^:\d+/.exec(String(refusal.stack)) ?? ""}`);
  }
  if (built.error) {
    const need = refusal
      ? "this TypeScript needs esbuild"
      : "TypeScript needs Node.js 22.13 or later, or else esbuild";
    giveUp("unable", `${need} on PATH: get it with \`npm install --global esbuild\``);
  }
  if (built.status !== 0) giveUp("syntax", built.stderr.trim());
  const [code, map] = built.stdout.split("//# sourceMappingURL=data:application/json;base64,");
  sourceMap = new modules.SourceMap(JSON.parse(Buffer.from(map, "base64").toString()));
  return code;
}

/**
 * A module as a plain script, whose top-level names can be looked up. Lines keep their numbers.
 * @param {string} text
 */
function asScript(text) {
  /** @param {string} statement */
  const lineBreaks = (statement) => statement.replace(/[^\n]/g, "");
  return text
    .replace(
      /^[ \t]*import\s+(?:([\w$\s,*{}]+?)\s*from\s*)?(["'][^"'\n]+["']);?/gm,
      (statement, names = "", from) => {
        const members = /{[^]*}/
          .exec(names)?.[0]
          .replace(/\sas\s/g, ":")
          .replace(/\s+/g, " ");
        const whole = /^(?:\*\s*as\s+)?([\w$]+)/.exec(names)?.[1];
        const bindings = [members, whole].map((binding) =>
          binding ? `var ${binding} = require(${from});` : "",
        );
        return bindings.join("") + lineBreaks(statement);
      },
    )
    .replace(/^[ \t]*export\s*{[^}]*}(\s*from\s*["'][^"'\n]+["'])?;?/gm, lineBreaks)
    .replace(/^[ \t]*export default (?!(?:function|class) +[\w$])/gm, "module.exports = ")
    .replace(/^[ \t]*export (?:default )?/gm, "")
    .replaceAll("import.meta", "Object()");
}

/**
 * A missing package is often only for the file's own tests, so it counts only once it is called.
 * @param {string} name
 * @returns {any}
 */
function requireOrStandIn(name) {
  try {
    return requireBesideFile(name);
  } catch {
    const missing = () =>
      giveUp(
        "unable",
        `it needs ${name}, which Node.js cannot load from the file's folder: is it installed?`,
      );
    /** @type {any} */
    const standIn = new Proxy(function () {}, {
      get: () => standIn,
      apply: () => (isLoading ? standIn : missing()),
      construct: () => (isLoading ? standIn : missing()),
    });
    return standIn;
  }
}

let isLoading = true;

/** @returns {(stones: number[]) => unknown} */
function load() {
  const text = fs.readFileSync(SOURCE, "utf8");
  const code = asScript(SOURCE.endsWith(".ts") ? withoutTypes(text) : text);
  const module = { exports: {} };
  Object.assign(globalThis, { module, exports: module.exports, require: requireOrStandIn });
  for (const [name, from] of Object.entries(SUPPLIED)) {
    const supplied = requireOrStandIn(from);
    Object.assign(globalThis, { [name]: name === "_" ? supplied : supplied[name] });
  }

  let script, loadError;
  try {
    script = new vm.Script(code, { filename: SOURCE });
  } catch (error) {
    giveUp("syntax", describe(error));
  }
  try {
    script.runInThisContext();
  } catch (error) {
    // What was defined before the error may be all that is needed.
    loadError = error;
  }
  isLoading = false;
  try {
    return vm.runInThisContext(FROG_JUMP_ENTRY);
  } catch {
    return loadError ? giveUp("error", describe(loadError)) : giveUp("absent", "");
  }
}

/** @param {unknown[]} values */
const print = (...values) => FROG_JUMP_PRINTS && write(`${util.format(...values)}\n`);
Object.assign(console, { log: print, info: print, debug: print, warn: print, error: print, dir: print });
if (!FROG_JUMP_PRINTS) console.table = print;
process.removeAllListeners("warning");
for (const stream of [process.stdout, process.stderr]) {
  stream.write = (text) => (FROG_JUMP_PRINTS && write(String(text)), true);
}

const entry = load();
say("ready");
readline.createInterface({ input: process.stdin }).on("line", (line) => {
  try {
    say("answer", util.inspect(entry(line.split(" ").slice(1).map(Number))));
  } catch (error) {
    report(error);
  }
});
