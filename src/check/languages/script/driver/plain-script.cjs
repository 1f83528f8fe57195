// Turns a module into a plain script, whose top-level names can be looked up. Lines keep their numbers.

/** As in `import a, { b as c } from "d";`. The groups are the names and the quoted source. */
const IMPORT = /^[ \t]*import\s+(?:([\w$\s,*{}]+?)\s*from\s*)?(["'][^"'\n]+["']);?/gm;
/** As in `export { a, b };`. */
const EXPORT_LIST = /^[ \t]*export\s*{[^}]*}(\s*from\s*["'][^"'\n]+["'])?;?/gm;
/** As in `export default (stones) => …`. */
const NAMELESS_EXPORT = /^[ \t]*export default (?!(?:function|class) +[\w$])/gm;
const EXPORT_KEYWORD = /^[ \t]*export (?:default )?/gm;

/** @param {string} statement */
const lineBreaksOf = (statement) => statement.replace(/[^\n]/g, "");

/**
 * @param {string} statement
 * @param {string | undefined} names
 * @param {string} source
 */
function asRequire(statement, names = "", source) {
  const members = /{[^]*}/.exec(names)?.[0];
  const whole = /^(?:\*\s*as\s+)?([\w$]+)/.exec(names)?.[1];
  let required = "";
  if (members)
    required += `var ${members.replace(/\sas\s/g, ":").replace(/\s+/g, " ")} = require(${source});`;
  if (whole) required += `var ${whole} = require(${source});`;
  return required + lineBreaksOf(statement);
}

/** @param {string} text */
function asScript(text) {
  return text
    .replace(/^\uFEFF?#!/, "//")
    .replace(IMPORT, asRequire)
    .replace(EXPORT_LIST, lineBreaksOf)
    .replace(NAMELESS_EXPORT, "module.exports = ")
    .replace(EXPORT_KEYWORD, "")
    .replaceAll("import.meta", "Object()");
}

module.exports = { asScript };
