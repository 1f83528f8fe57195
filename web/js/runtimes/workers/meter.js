// Stops a JavaScript solution that builds a huge table. A browser cannot limit a worker's memory, and
// where the frame has no process of its own, running out would close the whole page.

/** 512 MiB, at the least that a cell takes. A right solution makes some millions. */
const MOST_CELLS = 128 << 20;

let cells = 0;

/** @param {unknown} length */
function count(length) {
  cells += Number(length) || 0;
  if (cells > MOST_CELLS) throw new RangeError("out of memory");
}

/** Tables are nearly always made by one of these two. */
export function meterTables() {
  const { fill } = Array.prototype;
  const { from } = Array;
  /**
   * @this {unknown[]}
   * @param {unknown[]} args
   */
  Array.prototype.fill = function (...args) {
    // To fill a table again takes no more memory.
    if (!(0 in this)) count(this.length);
    return Reflect.apply(fill, this, args);
  };
  Array.from = function (/** @type {any} */ source, /** @type {any[]} */ ...rest) {
    count(source?.length);
    return Reflect.apply(from, this, [source, ...rest]);
  };
}

/** Before each call. */
export function resetMeter() {
  cells = 0;
}
