// The controls of "Be the frog".

import { byId, onPress, setUsable } from "../../shared/dom.js";
import { LEAP_MILLISECONDS } from "../../shared/pictures/frog.js";

/** @import { Scene } from "../../shared/engine/types.js" */
/** @import { Desk } from "../../shared/state/desk.js" */

export class Game {
  #desk;
  #onChange;
  #buttons = [...byId("choices").querySelectorAll("button")];
  /** @type {Scene["game"]} */
  #game = null;

  /**
   * @param {Desk} desk
   * @param {(leapDuration: number) => void} onChange
   */
  constructor(desk, onChange) {
    this.#desk = desk;
    this.#onChange = onChange;
    this.#buttons.forEach((button, nth) => onPress(button, () => this.jumpTo(this.#game?.choices[nth]?.to)));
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

  /** @param {number | null | undefined} position */
  jumpTo(position) {
    if (!position || !this.#game) return;
    this.#desk.games.play(this.#desk.river.text, [...this.#game.path, position]);
    this.#moved(LEAP_MILLISECONDS);
  }

  /** @param {Scene} scene */
  draw({ game }) {
    const { games, river, problem, isHidden } = this.#desk;
    this.#game = game;
    byId("game").hidden = !game;
    if (!game) return;
    this.#drawChoices(game.choices);
    setUsable(byId("undo"), !problem && games.canUndo(river.text));
    setUsable(byId("restart"), !problem && game.path.length > 1);
    setUsable(byId("ask"), !problem && !game.isWon);
    byId("ask").hidden = isHidden;
  }

  /** @param {NonNullable<Scene["game"]>["choices"]} choices */
  #drawChoices(choices) {
    const focused = this.#buttons.find((button) => button === document.activeElement);
    this.#buttons.forEach((button, nth) => {
      const choice = choices.at(nth);
      button.hidden = !choice;
      if (!choice) return;
      if (button.textContent !== choice.label) button.textContent = choice.label;
      setUsable(button, !this.#desk.problem && choice.to !== null);
    });
    // The keyboard would lose its place with the button.
    if (focused?.hidden) this.#buttons[choices.length - 1]?.focus({ preventScroll: true });
  }

  /** @param {number} leapDuration */
  #moved(leapDuration) {
    this.#desk.asked = false;
    this.#onChange(leapDuration);
  }
}
