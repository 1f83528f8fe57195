// Every state of a large river in one picture, veiled where the sweep has yet to go.

import { byId, find, setText } from "../../shared/dom.js";
import { countBelow, runsOf } from "../../shared/pictures/runs.js";

/** @import { Overview, River, Scene } from "../../shared/engine/types.js" */
/** @import { Desk } from "../../shared/state/desk.js" */

/** A green that shows on the light page and on the dark. */
const INK = "#35995a";
const [WIDTH, HEIGHT] = [1200, 120];

export class OverviewView {
  /** @type {{river: River, overview: Overview | null} | undefined} */
  #painted;

  /** @param {(step: number) => void} onPick */
  constructor(onPick) {
    const plot = byId("overview-plot");
    plot.addEventListener("click", (event) => {
      const { left, width } = plot.getBoundingClientRect();
      const steps = this.#painted?.overview?.steps ?? [];
      onPick(steps[Math.floor(((event.clientX - left) / width) * steps.length)] ?? 0);
    });
  }

  /**
   * @param {Desk} desk
   * @param {Scene} scene
   * @param {boolean} wanted
   */
  draw(desk, scene, wanted) {
    const { river } = desk;
    if (wanted && this.#painted?.river !== river) {
      this.#painted = { river, overview: null };
      // Afterwards, so that the verdict need not wait for it.
      setTimeout(() => this.#paint(desk));
    }
    byId("overview").hidden = !wanted;
    const swept = countBelow(river.stones, scene.sweptTo + 1) / river.stones.length;
    byId("overview-veil").style.left = `${100 * swept}%`;
  }

  clear() {
    this.#painted = undefined;
    find("overview-canvas", HTMLCanvasElement).width = 0;
    setText("overview-caption", "");
  }

  /** @param {Desk} desk */
  #paint(desk) {
    if (this.#painted?.river !== desk.river) return void (this.#painted = undefined);
    this.#painted.overview ??= desk.overview();
    if (this.#painted.overview) paint(this.#painted.overview, desk.river.topJump);
  }
}

/**
 * @param {Overview} overview
 * @param {number} topJump
 */
function paint({ arrivals, caption }, topJump) {
  const canvas = Object.assign(find("overview-canvas", HTMLCanvasElement), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext("2d");
  if (!context) return;
  const [across, down] = [WIDTH / arrivals.length, HEIGHT / (topJump + 1)];
  // Of stones that share a pixel, one is enough.
  const stride = Math.ceil(1 / across);
  context.fillStyle = INK;
  for (let stone = 0; stone < arrivals.length; stone += stride) {
    for (const { first, last } of runsOf(arrivals[stone])) {
      context.fillRect(stone * across, first * down, across * stride, Math.max(1, (last - first + 1) * down));
    }
  }
  setText("overview-caption", caption);
}
