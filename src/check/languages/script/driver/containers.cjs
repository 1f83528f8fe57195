// Our stand-ins for the three plainest classes of datastructures-js, which LeetCode supplies.
// As there, an empty one gives null, and one that is made from an array takes that array over.

/** @param {unknown} items */
const arrayOf = (items) => (Array.isArray(items) ? items : []);

class Stack {
  /** @param {unknown[]} [items] */
  constructor(items) {
    this._items = arrayOf(items);
  }

  /** @param {unknown[]} items */
  static fromArray(items) {
    return new Stack(items);
  }

  /** @param {unknown} item */
  push(item) {
    this._items.push(item);
    return this;
  }

  pop() {
    return this.isEmpty() ? null : this._items.pop();
  }

  peek() {
    return this.isEmpty() ? null : this._items.at(-1);
  }

  size() {
    return this._items.length;
  }

  isEmpty() {
    return this.size() === 0;
  }

  toArray() {
    return [...this._items];
  }

  clear() {
    this._items = [];
  }

  clone() {
    return new Stack(this.toArray());
  }
}

/** What a queue and a deque share: two stacks, bottom to bottom, whose tops are its front and its back. */
class TwoEnds {
  /** @param {unknown[]} [items] */
  constructor(items) {
    /** @type {unknown[]} */
    this._front = [];
    this._back = arrayOf(items);
  }

  /** @param {unknown[]} items */
  static fromArray(items) {
    return new this(items);
  }

  front() {
    if (this.isEmpty()) return null;
    return this._front.length > 0 ? this._front.at(-1) : this._back[0];
  }

  back() {
    if (this.isEmpty()) return null;
    return this._back.length > 0 ? this._back.at(-1) : this._front[0];
  }

  size() {
    return this._front.length + this._back.length;
  }

  isEmpty() {
    return this.size() === 0;
  }

  toArray() {
    return [...this._front].reverse().concat(this._back);
  }

  clear() {
    this._front = [];
    this._back = [];
  }
}

/** @param {unknown[]} stack */
const takeLowerHalf = (stack) => stack.splice(0, Math.ceil(stack.length / 2)).reverse();

/**
 * An empty end takes only half of the other, so that turns at the two ends take constant time on average.
 * @param {TwoEnds} ends
 */
function takeFront(ends) {
  if (ends.isEmpty()) return null;
  if (ends._front.length === 0) ends._front = takeLowerHalf(ends._back);
  return ends._front.pop();
}

class Queue extends TwoEnds {
  /** @param {unknown} item */
  enqueue(item) {
    this._back.push(item);
    return this;
  }

  /** @param {unknown} item */
  push(item) {
    return this.enqueue(item);
  }

  dequeue() {
    return takeFront(this);
  }

  pop() {
    return this.dequeue();
  }

  /** @param {unknown} wanted An item, or a test for one. */
  contains(wanted) {
    return this.toArray().some((item) => (typeof wanted === "function" ? wanted(item) : item === wanted));
  }

  clone() {
    return new Queue(this.toArray());
  }
}

class Deque extends TwoEnds {
  /** @param {unknown} item */
  pushFront(item) {
    this._front.push(item);
    return this;
  }

  /** @param {unknown} item */
  pushBack(item) {
    this._back.push(item);
    return this;
  }

  popFront() {
    return takeFront(this);
  }

  popBack() {
    if (this.isEmpty()) return null;
    if (this._back.length === 0) this._back = takeLowerHalf(this._front);
    return this._back.pop();
  }

  clone() {
    return new Deque(this.toArray());
  }
}

module.exports = { Deque, Queue, Stack };
