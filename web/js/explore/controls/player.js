// The player, joined to the desk: it steps through a method.

import { byId, find } from "../../shared/dom.js";
import { NO_STEPS, Player } from "../../shared/player.js";

/** @import { Scene } from "../../shared/engine/types.js" */
/** @import { Desk } from "../../shared/state/desk.js" */

const stride = find("stride", HTMLSelectElement);

export class MethodPlayer extends Player {
  #desk;

  /**
   * @param {Desk} desk
   * @param {(leapDuration: number) => void} onChange
   */
  constructor(desk, onChange) {
    super("", (step, leapDuration) => {
      desk.view.step = step;
      onChange(leapDuration);
    });
    this.#desk = desk;
    stride.addEventListener("change", () => {
      desk.view.byStone = stride.value === "stone";
      onChange(0);
    });
  }

  /** @param {Scene} scene */
  drawScene({ steps }) {
    const { view, problem, isGame } = this.#desk;
    byId("player").hidden = byId("player-options").hidden = isGame;
    stride.value = view.byStone ? "stone" : "attempt";
    this.draw(steps ?? NO_STEPS, !problem);
  }
}
