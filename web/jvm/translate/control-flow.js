// JavaScript has no `goto`. Two layouts stand in for it:
//
//   Nested                                   Flat
//     loop4: for (;;) {                        for (;;) switch (next) {
//       to20: {                                  case 0: …
//         if (…) break to20;                     case 4: if (…) { next = 20; continue; }
//         …                                      …
//       }                                        case 20: …
//       continue loop4;                          next = 4; continue;
//     }                                        }
//
// Engines optimise the first far better. The second takes any jumps, and also the jump to a `catch`.

/** @import { Instruction } from "./decode.js" */

/**
 * A loop that jumps lead back to the `start` of, or a block that they leave for its `end`.
 * @typedef {{start: number, end: number, isLoop: boolean}} Span
 */

/** @typedef {NestedLayout | FlatLayout} Layout */

/** An engine's parser recurses into nested blocks, and fitting them together takes time by the square. */
const MOST_SPANS = 200;

export class FlatLayout {
  /**
   * @param {number} offset
   * @param {boolean} isTarget
   */
  before(offset, isTarget) {
    return isTarget && offset > 0 ? `case ${offset}:` : "";
  }

  /**
   * @param {number} _from
   * @param {number} target
   */
  jump(_from, target) {
    return `{ next = ${target}; continue; }`;
  }

  /**
   * @param {string} body
   * @param {string} [onException] Code that finds it in `s0`, and may jump.
   */
  wrap(body, onException) {
    const cases = `switch (next) { case 0: ${body} }`;
    const round = onException ? `try { ${cases} } catch (thrown) { s0 = thrown; ${onException} }` : cases;
    return `let next = 0; for (;;) ${round}`;
  }
}

export class NestedLayout {
  /** The next to open is last. */
  #unopened;
  /** @type {Span[]} */
  #open = [];

  /** @param {Span[]} spans No two may cross. */
  constructor(spans) {
    // Of two that start together, the longer opens first.
    this.#unopened = spans.sort((a, b) => b.start - a.start || a.end - b.end);
  }

  /** @param {number} offset */
  before(offset) {
    let code = "";
    while (this.#open.at(-1)?.end === offset) code += this.#close();
    while (this.#unopened.at(-1)?.start === offset) {
      const span = /** @type {Span} */ (this.#unopened.pop());
      this.#open.push(span);
      code += span.isLoop ? `loop${span.start}: for (;;) {` : `to${span.end}: {`;
    }
    return code;
  }

  /**
   * @param {number} from
   * @param {number} target
   */
  jump(from, target) {
    return target <= from ? `continue loop${target};` : `break to${target};`;
  }

  /** @param {string} body */
  wrap(body) {
    let code = body;
    while (this.#open.length > 0) code += this.#close();
    return code;
  }

  #close() {
    return this.#open.pop()?.isLoop ? "break; }" : "}";
  }
}

/**
 * @param {Instruction[]} instructions
 * @param {boolean} hasHandlers
 * @returns {Layout}
 */
export function chooseLayout(instructions, hasHandlers) {
  const spans = spansOf(instructions);
  const canNest = !hasHandlers && spans.length <= MOST_SPANS && widenUntilNested(spans);
  return canNest ? new NestedLayout(spans) : new FlatLayout();
}

/** @param {Instruction[]} instructions */
function spansOf(instructions) {
  /** By the target of their jumps. @type {Map<number, Span>[]} */
  const [loops, blocks] = [new Map(), new Map()];
  instructions.forEach(({ offset, targets }, index) => {
    for (const target of targets) {
      if (target <= offset) {
        loops.set(target, { start: target, end: instructions[index + 1]?.offset ?? Infinity, isLoop: true });
      } else if (!blocks.has(target)) {
        blocks.set(target, { start: offset, end: target, isLoop: false });
      }
    }
  });
  return [...loops.values(), ...blocks.values()];
}

/**
 * A block may start earlier, and a loop may end later, with no change of meaning.
 * Returns false if that is not enough, which is when a jump leads into the middle of a loop.
 * @param {Span[]} spans
 */
function widenUntilNested(spans) {
  for (let isChanged = true; isChanged;) {
    isChanged = false;
    for (const first of spans) {
      for (const second of spans) {
        if (!cross(first, second)) continue;
        if (!first.isLoop && second.isLoop) return false;
        // Two loops: the first takes in the second. Otherwise the second is a block, and takes in the first.
        if (second.isLoop) first.end = second.end;
        else second.start = first.start;
        isChanged = true;
      }
    }
  }
  return true;
}

/**
 * Whether the second starts inside the first, and ends outside it.
 * @param {Span} first
 * @param {Span} second
 */
function cross(first, second) {
  return first.start < second.start && second.start < first.end && first.end < second.end;
}
