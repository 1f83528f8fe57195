// Stops a JavaScript solution that builds a huge table. A browser cannot limit a worker's memory, and
// running out of it can close the whole page.

/** 512 MiB, at the least that a cell takes. A right solution makes some millions. */
const MOST_CELLS = 128 << 20;
/** A longer new array takes no memory until it is filled, so a sparse table by position is fine. */
const LONGEST_DENSE = 32 << 20;

let cells = 0;

/** @param {unknown} length */
function count(length) {
  cells += Number(length) || 0;
  if (cells > MOST_CELLS) throw new RangeError("out of memory");
}

/** @param {unknown[]} args Of `Array(…)`, where one number is a length. */
function countNewArray(args) {
  const [length] = args;
  if (args.length === 1 && typeof length === "number" && length <= LONGEST_DENSE) count(length);
}

/** Tables are nearly always made by `Array`, `fill` or `Array.from`. */
export function meterTables() {
  const PlainArray = Array;
  const { from } = Array;
  const { fill } = Array.prototype;
  globalThis.Array = new Proxy(PlainArray, {
    apply(_target, _this, args) {
      countNewArray(args);
      return PlainArray(...args);
    },
    construct(_target, args, subclass) {
      countNewArray(args);
      return Reflect.construct(PlainArray, args, subclass === Array ? PlainArray : subclass);
    },
  });
  /**
   * @this {unknown[]}
   * @param {unknown[]} args
   */
  PlainArray.prototype.fill = function (...args) {
    if (this.length > LONGEST_DENSE && !(0 in this)) count(this.length);
    return Reflect.apply(fill, this, args);
  };
  PlainArray.from = function (/** @type {any} */ source, /** @type {any[]} */ ...rest) {
    count(source?.length);
    return Reflect.apply(from, this === Array ? PlainArray : this, [source, ...rest]);
  };
}

/** Before each call. */
export function resetMeter() {
  cells = 0;
}
