// A value as text, much as Node.js prints it. A browser's console shows values, but gives no text.

const DEEPEST = 3;
const MOST_ITEMS = 100;

/** What each letter after a `%` makes of its value. @type {Record<string, (value: any) => string>} */
const PLACEHOLDERS = {
  s: shown,
  d: (value) => asNumber(value, Number),
  i: (value) => asNumber(value, parseInt),
  f: (value) => asNumber(value, parseFloat),
  j: asJson,
  o: inspect,
  O: inspect,
  c: () => "",
};

/** @param {unknown} value */
function shown(value) {
  return typeof value === "string" ? value : inspect(value);
}

/**
 * @param {unknown} value
 * @param {(value: any) => number} convert
 */
function asNumber(value, convert) {
  if (typeof value === "symbol") return "NaN";
  return inspect(typeof value === "bigint" ? value : convert(value));
}

/** @param {unknown} value */
function asJson(value) {
  try {
    return String(JSON.stringify(value));
  } catch {
    return "[Circular]";
  }
}

/**
 * The arguments of `console.log` as one text. The first may have placeholders, as in `"%d stones"`.
 * @param {unknown[]} values
 */
export function format(...values) {
  if (typeof values[0] !== "string" || values.length === 1) return values.map(shown).join(" ");
  const filled = String(values.shift()).replace(/%([sdifjoOc%])/g, (placeholder, letter) => {
    if (letter === "%") return "%";
    return values.length > 0 ? PLACEHOLDERS[letter](values.shift()) : placeholder;
  });
  return [filled, ...values.map(shown)].join(" ");
}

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
  /** @param {string} key A getter is not called, as it may fail or change something. */
  const property = (key) => {
    const described = Object.getOwnPropertyDescriptor(value, key);
    return `${key}: ${described?.get ? "[Getter]" : inner(described?.value)}`;
  };
  const owner = value.constructor === Object ? "" : `${value.constructor?.name ?? ""} `;
  return owner + listed("{}", Object.keys(value), property);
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
