// The controls of "Be the frog".

import { byId, onPress, setUsable } from "../views/dom.js";
import { LEAP_MILLISECONDS } from "../views/frog.js";

/** @import { Desk } from "../model/desk.js" */
/** @import { Scene } from "../model/types.js" */

const DOUBLE_TAP_MILLISECONDS = 350;

export class Game {
  #desk;
  #onChange;
  #buttons = [...byId("choices").children];
  /** @type {Scene["game"]} */
  #game = null;
  #lastJump = { time: -Infinity, x: 0, y: 0 };
  #byTouch = false;

  /**
   * @param {Desk} desk
   * @param {(leapDuration: number) => void} onChange
   */
  constructor(desk, onChange) {
    this.#desk = desk;
    this.#onChange = onChange;
    addEventListener("pointerdown", (event) => (this.#byTouch = event.pointerType === "touch"));
    this.#buttons.forEach((button, nth) =>
      onPress(button, (event) => this.jumpTo(this.#game?.choices[nth].to, event)),
    );
    onPress(byId("undo"), this.keys.ArrowLeft);
    onPress(byId("restart"), this.keys.Home);
    onPress(byId("ask"), () => {
      desk.asked = true;
      onChange(0);
    });
  }

  /** @type {Record<string, () => void>} */
  keys = {
    ArrowLeft: () => {
      this.#desk.games.undo(this.#desk.river.text);
      this.#moved(0);
    },
    Home: () => {
      if (this.#game?.path.length !== 1) this.#desk.games.play(this.#desk.river.text, [0]);
      this.#moved(0);
    },
  };

  /** @param {number} position */
  offers(position) {
    return Boolean(this.#game?.choices.some((choice) => choice.to === position));
  }

  /**
   * @param {number | null | undefined} position
   * @param {MouseEvent} click
   */
  jumpTo(position, click) {
    if (!position || !this.#game || this.#isSecondTap(click)) return;
    this.#lastJump = { time: click.timeStamp, x: click.clientX, y: click.clientY };
    this.#desk.games.play(this.#desk.river.text, [...this.#game.path, position]);
    this.#moved(LEAP_MILLISECONDS);
  }

  /** @param {Scene} scene */
  draw({ game }) {
    const { games, river, problem } = this.#desk;
    this.#game = game;
    byId("game").hidden = !game;
    if (!game) return;
    game.choices.forEach(({ label, to }, nth) => {
      if (this.#buttons[nth].textContent !== label) this.#buttons[nth].textContent = label;
      setUsable(this.#buttons[nth], !problem && to !== null);
    });
    setUsable(byId("undo"), !problem && games.canUndo(river.text));
    setUsable(byId("restart"), !problem && game.path.length > 1);
    setUsable(byId("ask"), !problem && !game.isWon);
  }

  /**
   * A mouse counts its clicks in `detail`. A touch screen may not, and a key gives 0.
   * @param {MouseEvent} click
   */
  #isSecondTap({ detail, timeStamp, clientX, clientY }) {
    const { time, x, y } = this.#lastJump;
    const isNear = timeStamp - time < DOUBLE_TAP_MILLISECONDS && Math.hypot(clientX - x, clientY - y) < 24;
    return isNear && detail > (this.#byTouch ? 0 : 1);
  }

  /** @param {number} leapDuration */
  #moved(leapDuration) {
    this.#desk.asked = false;
    this.#onChange(leapDuration);
  }
}
