// Bytecode computes on a stack. Its depth is known at each instruction, so its places become the variables
// `s0`, `s1` and so on. A constant or a local is not copied there unless it must be:
//
//   iload 1, iconst 2, iadd     becomes     s0 = (l1 + 2) | 0;

/** @import { Instruction } from "./decode.js" */

/**
 * @typedef {object} Operand
 * @property {string} code A variable or a constant, so it can be repeated or dropped.
 * @property {boolean} isWide Whether it is a long or a double.
 * @property {Instruction} [source] What gave it, unless several paths lead here.
 * @property {Operand[]} [inputs] What that instruction had popped, the top of the stack first.
 */

export class OperandStack {
  /** @type {Operand[]} */
  #operands = [];
  #write;
  /** @type {Instruction | undefined} */
  #instruction;
  /** @type {Operand[]} */
  #popped = [];
  /** All that have been assigned. @type {Set<string>} */
  variables = new Set();

  /** @param {(statement: string) => void} write */
  constructor(write) {
    this.#write = write;
  }

  /** @param {Instruction} instruction */
  startInstruction(instruction) {
    this.#instruction = instruction;
    this.#popped = [];
  }

  /**
   * @param {string} code A variable or a constant.
   * @param {boolean} isWide
   */
  push(code, isWide = false) {
    this.#operands.push({ code, isWide, source: this.#instruction, inputs: this.#popped });
  }

  /**
   * @param {string} expression It is evaluated here and now.
   * @param {boolean} isWide
   */
  pushResult(expression, isWide = false) {
    this.push(this.#assign(`s${this.#operands.length}`, expression), isWide);
  }

  peek() {
    return this.#operands[this.#operands.length - 1];
  }

  pop() {
    const operand = /** @type {Operand} */ (this.#operands.pop());
    this.#popped.push(operand);
    return operand;
  }

  /**
   * Returns them in the order in which they were pushed.
   * @param {number} count
   */
  popSeveral(count) {
    const operands = [];
    while (operands.length < count) operands.unshift(this.pop());
    return operands;
  }

  /**
   * The same, but a wide operand counts as two.
   * @param {number} slots
   */
  popSlots(slots) {
    const operands = [];
    for (let left = slots; left > 0; left -= operands[0].isWide ? 2 : 1) operands.unshift(this.pop());
    return operands;
  }

  /** @param {Operand[]} operands Popped ones, which keep their places or go above them. */
  pushBack(operands) {
    this.#operands.push(...operands);
  }

  /** @param {Operand[]} operands Popped ones, in any order. They go by way of spare variables. */
  pushRearranged(operands) {
    const spares = operands.map(({ code }, index) => this.#assign(`spare${index}`, code));
    operands.forEach((operand, index) => {
      this.#operands.push({ ...operand, code: this.#assign(`s${this.#operands.length}`, spares[index]) });
    });
  }

  /** Before a jump, since its target looks for each operand in that operand's own variable. */
  saveAll() {
    for (const index of this.#operands.keys()) this.#save(index);
  }

  /** @param {string} local It is about to change. */
  saveReadersOf(local) {
    for (const [index, { code }] of this.#operands.entries()) if (code === local) this.#save(index);
  }

  /** @param {number} index Of the operand to copy to its own variable. */
  #save(index) {
    const operand = this.#operands[index];
    if (operand.code === `s${index}`) return;
    this.#operands[index] = { ...operand, code: this.#assign(`s${index}`, operand.code) };
  }

  /** Whether each operand is wide. That is all that the target of a jump knows of them. */
  shape() {
    return this.#operands.map((operand) => operand.isWide);
  }

  /** @param {boolean[]} shape */
  restore(shape) {
    this.#operands = shape.map((isWide, index) => ({ code: `s${index}`, isWide }));
  }

  /**
   * @param {string} variable
   * @param {string} expression
   */
  #assign(variable, expression) {
    this.variables.add(variable);
    this.#write(`${variable} = ${expression};`);
    return variable;
  }
}
