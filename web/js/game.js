// "Be the frog": the user chooses each jump.

import { byId, onPress, setUsable } from "./dom.js";
import { routeArcs } from "./scenes.js";
import { jumpsAfter } from "./sweep.js";
import { counted, listed } from "./words.js";

/** @import { Sweep } from "./sweep.js" */
/** @import { Arc, Scene } from "./types.js" */

const LEAP_MILLISECONDS = 480;

export class Game {
  /** Where the frog has been. Only the last can be water. */
  #path = [0];
  #asked = false;
  #sweep;
  #onChange;
  #buttons = [...byId("choices").children];

  /**
   * @param {Sweep} sweep
   * @param {(leapDuration: number) => void} onChange
   */
  constructor(sweep, onChange) {
    this.#sweep = sweep;
    this.#onChange = onChange;
    this.#buttons.forEach((button, nth) => {
      onPress(button, () => {
        const { position, jump } = this.#footing();
        this.jumpTo(position + jump + nth - 1);
      });
    });
    onPress(byId("undo"), () => this.undo());
    onPress(byId("restart"), () => this.load(this.#sweep));
    onPress(byId("ask"), () => {
      this.#asked = true;
      onChange(0);
    });
  }

  /** @param {Sweep} sweep */
  load(sweep) {
    this.#sweep = sweep;
    this.#follow([0], 0);
  }

  undo() {
    if (this.#path.length > 1) this.#follow(this.#path.slice(0, -1), 0);
  }

  /** The positions that the frog may jump to now. */
  choices() {
    const { position, jump } = this.#footing();
    return this.#swims() || position === this.#sweep.lastStone
      ? []
      : jumpsAfter(jump).map((next) => position + next);
  }

  /** @param {number} position One of the choices. */
  jumpTo(position) {
    this.#follow([...this.#path, position], LEAP_MILLISECONDS);
  }

  /** @returns {Scene} */
  scene() {
    const route = this.#route();
    const { position, jump } = this.#footing();
    const frog = this.#path[this.#path.length - 1];
    /** @type {Arc[]} */
    const ahead = this.#swims()
      ? [{ from: position, to: frog, kind: "water", current: true }]
      : this.choices().map((to) => ({ from: position, to, kind: "choice" }));
    return {
      caption: this.#asked ? this.#advice() : this.#report(),
      focus: { position, jump },
      reach: position + jump + 1,
      frog,
      leapFrom: this.#path.at(-2),
      arcs: [...routeArcs(route), ...ahead],
      arrivalsAt: (stone) => {
        const nth = route.indexOf(this.#sweep.stones[stone]);
        return nth < 0 ? [] : [route[nth] - (route[nth - 1] ?? 0)];
      },
      sweptTo: 0,
      route,
    };
  }

  #swims() {
    return this.#sweep.stoneAt(this.#path[this.#path.length - 1]) < 0;
  }

  #route() {
    return this.#swims() ? this.#path.slice(0, -1) : this.#path;
  }

  /**
   * The last stone stood on, and the jump that reached it.
   * @param {number} length How much of the route to count.
   */
  #footing(length = this.#route().length) {
    const position = this.#path[length - 1];
    return { position, jump: position - (this.#path[length - 2] ?? 0) };
  }

  #report() {
    const { position, jump } = this.#footing();
    const jumps = this.#path.length - 1;
    if (this.#swims())
      return `Splash! There is no stone at ${this.#path[jumps]}. Undo, and try another jump.`;
    if (position === this.#sweep.lastStone) {
      const fewest = (this.#sweep.river.route?.length ?? 0) - 1;
      return `You crossed in ${counted(jumps, "jump")}! ${jumps === fewest ? "No route has fewer." : `It can be done in ${fewest}.`}`;
    }
    if (jumps === 0) return "You are the frog, on 0. Your first jump must be 1.";
    return `You are on ${position} after a jump of ${jump}. You can jump ${listed(jumpsAfter(jump), "or")}.`;
  }

  #advice() {
    if (!this.#sweep.river.canCross) return "No. No route crosses this river, whatever you choose.";
    let length = this.#path.length;
    while (!this.#sweep.canStillCross(this.#footing(length).position, this.#footing(length).jump)) length--;
    const { position, jump } = this.#footing(length);
    return length === this.#path.length
      ? `Yes. From ${position}, after a jump of ${jump}, the far bank is still within reach.`
      : `No, not from here. Undo ${counted(this.#path.length - length, "jump")}, back to ${position}, and it is within reach again.`;
  }

  /**
   * @param {number[]} path
   * @param {number} leapDuration
   */
  #follow(path, leapDuration) {
    this.#path = path;
    this.#asked = false;
    const { position, jump } = this.#footing();
    this.#buttons.forEach((button, nth) => {
      const length = jump + nth - 1;
      button.textContent = `Jump ${String(length).replace("-", "−")}`;
      setUsable(button, this.choices().includes(position + length));
    });
    for (const id of ["undo", "restart"]) setUsable(byId(id), path.length > 1);
    setUsable(byId("ask"), path.at(-1) !== this.#sweep.lastStone);
    this.#onChange(leapDuration);
  }
}
