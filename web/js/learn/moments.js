// Asks the engine for the moments that the lesson shows.

/** @import { Method } from "../shared/engine/types.js" */
/** @import { Desk } from "../shared/state/desk.js" */

/** The frog can reach 3 in two ways, and only one of them leads across. */
export const SMALL_RIVER = "0,1,2,3,6";
/** It has many routes and all of them fail, so a search repeats itself. */
export const GAP_RIVER = "0..7,14";

export class Moments {
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  /**
   * The desk, with a frog that has come this way. It stays so until the next call.
   * @param {string} stones
   * @param {number[]} path
   */
  after(stones, path) {
    const desk = this.#desk;
    desk.replace(stones);
    desk.games.play(desk.river.text, path);
    Object.assign(desk.view, { isGame: true, hidden: false });
    return desk;
  }

  /**
   * The desk, at one step of a method. It stays so until the next call.
   * @param {string} stones
   * @param {Method} method
   * @param {number} step As a link to Explore counts them.
   */
  during(stones, method, step) {
    const desk = this.#desk;
    desk.replace(stones);
    Object.assign(desk.view, { method, step, byStone: false, isGame: false, hidden: false });
    return desk;
  }
}
