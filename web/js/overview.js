// Every state of a large river in one picture, veiled where the sweep has yet to go.

import { byId, find } from "./dom.js";
import { counted } from "./words.js";

/** @import { Sweep } from "./sweep.js" */
/** @import { Scene } from "./types.js" */

/** A green that shows on the light page and on the dark. */
const INK = "#35995a";
const [WIDTH, HEIGHT] = [1200, 240];

export class Overview {
  /** @type {Sweep | undefined} */
  #painted;

  /** @param {(stone: number) => void} onPick */
  constructor(onPick) {
    const plot = byId("overview-plot");
    plot.addEventListener("click", (event) => {
      const { left, width } = plot.getBoundingClientRect();
      onPick(Math.floor(((event.clientX - left) / width) * (this.#painted?.stones.length ?? 0)));
    });
  }

  /**
   * @param {Sweep} sweep
   * @param {Scene} scene
   * @param {boolean} wanted
   */
  draw(sweep, scene, wanted) {
    byId("overview").hidden = !wanted;
    if (!wanted) return;
    if (this.#painted !== sweep) paint(sweep);
    this.#painted = sweep;
    const swept =
      scene.sweptTo === Infinity ? 1 : (sweep.stoneAt(scene.focus.position) + 1) / sweep.stones.length;
    byId("overview-veil").style.left = `${100 * swept}%`;
  }
}

/** @param {Sweep} sweep */
function paint(sweep) {
  const canvas = Object.assign(find("overview-canvas", HTMLCanvasElement), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext("2d");
  if (!context) return;
  const [across, down] = [WIDTH / sweep.stones.length, HEIGHT / (sweep.topJump + 1)];
  context.fillStyle = INK;
  sweep.river.arrivals.forEach((runs, stone) => {
    for (let run = 0; run < runs.length; run += 2) {
      context.fillRect(
        stone * across,
        runs[run] * down,
        Math.max(1.5, across),
        Math.max(1.5, (runs[run + 1] - runs[run] + 1) * down),
      );
    }
  });
  const total = sweep.arrivals.reduce((count, jumps) => count + jumps.length, 0);
  byId("overview-caption").textContent =
    `The whole table: ${counted(total, "arrival")} on ${counted(sweep.stones.length, "stone")}, by jumps of 0 (top) to ${sweep.topJump}.`;
}
