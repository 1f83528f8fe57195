// Turns TypeScript into JavaScript, with esbuild or with Node.js itself.

const { spawnSync } = require("node:child_process");
const modules = require("node:module");

/** @typedef {{code: string, map?: modules.SourceMap} | {kind: "syntax" | "unable", text: string}} Stripped */

// As with LeetCode's `--target ES2024`, each field is defined before any parameter property is stored.
const TSCONFIG = JSON.stringify({
  compilerOptions: { useDefineForClassFields: true, experimentalDecorators: true },
});

/** @param {string} output */
function withMap(output) {
  const [code, map] = output.split("//# sourceMappingURL=data:application/json;base64,");
  return { code, map: new modules.SourceMap(JSON.parse(Buffer.from(map, "base64").toString())) };
}

/**
 * @param {string} text
 * @param {string} name The file's.
 * @param {string | undefined} esbuild Its path.
 * @returns {Stripped}
 */
function withoutTypes(text, name, esbuild) {
  if (esbuild) {
    const flags = [
      "--loader=ts",
      "--sourcemap=inline",
      `--sourcefile=${name}`,
      "--log-level=error",
      "--color=false",
      "--charset=utf8",
      `--tsconfig-raw=${TSCONFIG}`,
    ];
    // Windows runs a batch file only through its shell.
    const shell = /\.(cmd|bat)$/i.test(esbuild);
    /** @param {string} word */
    const quoted = (word) => (shell ? `"${word.replaceAll('"', '\\"')}"` : word);
    const built = spawnSync(quoted(esbuild), flags.map(quoted), {
      input: text,
      encoding: "utf8",
      maxBuffer: 1 << 28,
      shell,
    });
    if (built.error) return { kind: "unable", text: `esbuild does not run: ${built.error.message}` };
    return built.status === 0 ? withMap(built.stdout) : { kind: "syntax", text: built.stderr.trim() };
  }
  const strip = /** @type {{stripTypeScriptTypes?: (text: string, options?: object) => string}} */ (modules)
    .stripTypeScriptTypes;
  // Enums and parameter properties need the second way, which Node.js 26 no longer has.
  for (const transforms of strip ? [false, true] : []) {
    try {
      const output = strip?.(text, transforms ? { mode: "transform", sourceMap: true } : {}) ?? "";
      return transforms ? withMap(output) : { code: output };
    } catch (error) {
      const { code, message, stack } = /** @type {NodeJS.ErrnoException} */ (error);
      if (code === "ERR_INVALID_TYPESCRIPT_SYNTAX")
        return { kind: "syntax", text: `${message}\n  at ${name}${/^:\d+/.exec(String(stack)) ?? ""}` };
    }
  }
  const need = strip
    ? "this Node.js can only strip types, so an enum, a parameter property or the like needs esbuild"
    : "TypeScript needs Node.js 22.13 or later, or else esbuild";
  return { kind: "unable", text: `${need} on PATH: get it with \`npm install --global esbuild\`` };
}

module.exports = { withoutTypes };
