// A value as text, much as Node.js prints it. A browser's console shows values, but gives no text.

const DEEPEST = 3;
const MOST_ITEMS = 100;

/**
 * @param {unknown} value
 * @returns {string}
 */
export function inspect(value, depth = 0) {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > DEEPEST) return "…";

  /** @param {unknown} item */
  const inner = (item) => inspect(item, depth + 1);
  if (value instanceof Map) {
    return `Map(${value.size}) ${listed("{}", value, ([key, item]) => `${inner(key)} => ${inner(item)}`)}`;
  }
  if (value instanceof Set) return `Set(${value.size}) ${listed("{}", value, inner)}`;
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && Symbol.iterator in value)) {
    return listed("[]", /** @type {Iterable<unknown>} */ (value), inner);
  }
  const owner = value.constructor === Object ? "" : `${value.constructor?.name ?? ""} `;
  return owner + listed("{}", Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`);
}

/**
 * @template T
 * @param {string} brackets
 * @param {Iterable<T>} items
 * @param {(item: T) => string} show
 */
function listed([open, close], items, show) {
  const shown = [];
  for (const item of items) {
    shown.push(shown.length < MOST_ITEMS ? show(item) : "…");
    if (shown.length > MOST_ITEMS) break;
  }
  return shown.length > 0 ? `${open} ${shown.join(", ")} ${close}` : open + close;
}
