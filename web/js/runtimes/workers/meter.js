// Stops a JavaScript solution that builds a huge table. A browser cannot limit a worker's memory, and
// running out of it can close the whole page. So the usual ways to make a table report to `held-memory.js`.

import { raise, Unable } from "../../../../src/check/languages/script/driver/errors.cjs";
import { refuseIfOverLimit, count, resetCount } from "./held-memory.js";

/** What a cell of an `Array` takes in Node.js, and so on LeetCode. */
const CELL_BYTES = 8;
/** A longer new array takes no memory until it is filled, so a sparse table by position is fine. */
const LONGEST_DENSE = 32 << 20;
/** The system gives a larger typed array its memory only as it is written, a page at a time. */
const SMALL_BYTES = 16 << 10;
/** Node.js may be granted this much that it does not touch. A browser may refuse far less. */
const MOST_RESERVED_BYTES = 2 ** 35;
/** A typed array is taken to be written all over if so many cells, evenly spread, are not zero. */
const PROBES = 16;

/** @typedef {Uint8Array} Typed Any kind of typed array. */

const TypedArray = Object.getPrototypeOf(Uint8Array);

/** How much of each large typed array has been counted. @type {WeakMap<Typed, number>} */
const writtenBytes = new WeakMap();
/** The last large typed array to be made, which a loop may be writing. @type {Typed | undefined} */
let latest;

/**
 * Puts a function of ours around one of the browser's.
 * @param {any} owner
 * @param {string} name
 * @param {(plain: Function, self: any, args: any[]) => unknown} call
 */
function wrap(owner, name, call) {
  const plain = owner[name];
  owner[name] = function (/** @type {unknown[]} */ ...args) {
    return call(plain, this, args);
  };
}

/**
 * @param {unknown[]} array
 * @param {boolean} isDense
 */
function counted(array, isDense = array.length <= LONGEST_DENSE) {
  if (isDense) count(array, array.length * CELL_BYTES);
  return array;
}

function meterArrays() {
  const PlainArray = Array;
  /** @type {any} */
  const MeteredArray = new Proxy(PlainArray, {
    apply: (_target, _this, args) => counted(PlainArray(...args)),
    /** @type {(target: unknown, args: unknown[], subclass: Function) => unknown[]} */
    construct: (_target, args, subclass) =>
      counted(Reflect.construct(PlainArray, args, subclass === MeteredArray ? PlainArray : subclass)),
  });
  globalThis.Array = MeteredArray;
  wrap(PlainArray.prototype, "fill", (fill, array, args) => {
    if (array.length > LONGEST_DENSE && !(0 in array)) {
      const bytes = cellsBetween(array, args[1], args[2]) * CELL_BYTES;
      refuseIfOverLimit(bytes);
      count(array, bytes);
    }
    return Reflect.apply(fill, array, args);
  });
  wrap(PlainArray, "from", (from, kind, args) => {
    refuseIfOverLimit(args[0]?.length * CELL_BYTES);
    return counted(Reflect.apply(from, kind === MeteredArray ? PlainArray : kind, args), true);
  });
}

/**
 * How many cells `fill` or `slice` covers. A negative index counts from the end.
 * @param {{length: number}} array
 */
function cellsBetween({ length }, start = 0, end = length) {
  /** @param {number} index */
  const place = (index) => (index < 0 ? Math.max(0, length + index) : Math.min(length, Number(index) || 0));
  return Math.max(0, place(end) - place(start));
}

/**
 * To write the same cells again takes no more memory, so only the longest write counts.
 * @param {Typed} array
 * @param {number} cells
 */
function countWrite(array, cells) {
  if (array.byteLength <= SMALL_BYTES) return;
  const bytes = cells * array.BYTES_PER_ELEMENT;
  const before = writtenBytes.get(array) ?? 0;
  if (!(bytes > before)) return;
  refuseIfOverLimit(bytes);
  writtenBytes.set(array, bytes);
  count(array, bytes - before);
}

/** What a loop writes cannot be watched cheaply. So it is looked for when the next array is made, or the call ends. */
export function countLatest() {
  const array = latest;
  latest = undefined;
  if (!array) return;
  for (let probe = 0.5; probe < PROBES; probe++) {
    if (!array[Math.floor((array.length * probe) / PROBES)]) return;
  }
  countWrite(array, array.length);
}

/**
 * @param {Typed} array
 * @param {boolean} isWritten
 */
function countNew(array, isWritten) {
  if (array.byteLength <= SMALL_BYTES) {
    count(array, array.byteLength);
  } else {
    countLatest();
    if (isWritten) countWrite(array, array.length);
    else latest = array;
  }
  return array;
}

/**
 * @param {any} Kind `ArrayBuffer`, or a kind of typed array.
 * @param {any[]} args
 * @param {Function} subclass
 */
function reserve(Kind, args, subclass) {
  try {
    return Reflect.construct(Kind, args, subclass);
  } catch (error) {
    const bytes = typeof args[0] === "number" ? args[0] * (Kind.BYTES_PER_ELEMENT ?? 1) : 0;
    if (!(bytes > SMALL_BYTES && bytes <= MOST_RESERVED_BYTES)) throw error;
    return raise(
      new Unable(
        `it asks for a buffer of ${Math.ceil(bytes / 2 ** 20)} MiB, which this browser refuses. Node.js may ` +
          "grant it, if little of it is used: check it with the command, `frog-jump check`",
      ),
    );
  }
}

/** @param {any} Kind `ArrayBuffer`, or a kind of typed array. */
function metered(Kind) {
  /** @type {Function} */
  const Metered = new Proxy(Kind, {
    construct(_target, args, subclass) {
      const [source] = args;
      const isCopy = typeof source === "object" && source !== null && "length" in source;
      if (isCopy) refuseIfOverLimit(source.length * Kind.BYTES_PER_ELEMENT);
      const made = reserve(Kind, args, subclass === Metered ? Kind : subclass);
      // A bare buffer is counted through its views. Small ones may overlap, and are left out.
      const isSmallView = source instanceof ArrayBuffer && made.byteLength <= SMALL_BYTES;
      return made instanceof TypedArray && !isSmallView ? countNew(made, isCopy) : made;
    },
  });
  return Metered;
}

function meterTypedArrays() {
  /** @type {any} */
  const scope = globalThis;
  for (const name of Object.getOwnPropertyNames(scope)) {
    if (/^(?:\w+\d+(?:Clamped)?Array|ArrayBuffer)$/.test(name)) scope[name] = metered(scope[name]);
  }
  wrap(TypedArray.prototype, "fill", (fill, array, args) => {
    countWrite(array, cellsBetween(array, args[1], args[2]));
    return Reflect.apply(fill, array, args);
  });
  wrap(TypedArray.prototype, "set", (set, array, args) => {
    countWrite(array, args[0]?.length);
    return Reflect.apply(set, array, args);
  });
  wrap(TypedArray.prototype, "slice", (slice, array, args) => {
    refuseIfOverLimit(cellsBetween(array, args[0], args[1]) * array.BYTES_PER_ELEMENT);
    return countNew(Reflect.apply(slice, array, args), true);
  });
  wrap(TypedArray.prototype, "map", (map, array, args) => {
    refuseIfOverLimit(array.byteLength);
    return countNew(Reflect.apply(map, array, args), true);
  });
  // This makes its array with `new`, as `of` does, so a small one is counted already.
  wrap(TypedArray, "from", (from, Kind, args) => {
    refuseIfOverLimit(args[0]?.length * Kind.BYTES_PER_ELEMENT);
    const array = Reflect.apply(from, Kind, args);
    countWrite(array, array.length);
    return array;
  });
}

export function meterTables() {
  meterArrays();
  meterTypedArrays();
  resetMeter();
}

/** Before each call. */
export function resetMeter() {
  latest = undefined;
  resetCount();
}
