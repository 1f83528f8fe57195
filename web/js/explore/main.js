// Joins the parts of Explore: the controls change the desk, the engine makes a scene of it, and the views draw that.

import { byId, find, setText } from "../shared/dom.js";
import { drawLegend } from "../shared/pictures/legend.js";
import { RiverView } from "../shared/pictures/river.js";
import { drawTable } from "../shared/pictures/table.js";
import { drawSearch } from "../shared/pictures/tree.js";
import { Box } from "./controls/box.js";
import { Game } from "./controls/game.js";
import { listenToMenu } from "./controls/menu.js";
import { MethodPlayer } from "./controls/player.js";
import { drawSwitches, listenToSwitches } from "./controls/switches.js";
import { drawAnswer } from "./views/answer.js";
import { clearCode, drawCode } from "./views/code.js";
import { OverviewView } from "./views/overview.js";

/** @import { Scene } from "../shared/engine/types.js" */
/** @import { Desk } from "../shared/state/desk.js" */

/**
 * @typedef {object} Surroundings
 * @property {Record<string, string>} listings
 * @property {boolean} hasEngine
 * @property {(asNewPage: boolean) => void} onDrawn
 */

/** So many take a while to draw, and the verdict is shown without waiting for that. */
const MANY_STONES = 500;
const STALE = "This is the river from before. Mend the stones in the box, or press Undo edit.";
const STALE_FROM_THE_START = "This is not the river in the box. Mend the stones there to see it.";
const NO_LEAP = 0;

export class Explore {
  #desk;
  #surroundings;
  #player;
  #game;
  #box;
  #overview;
  #river;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #countTimer;

  /**
   * @param {Desk} desk
   * @param {Surroundings} surroundings
   */
  constructor(desk, surroundings) {
    this.#desk = desk;
    this.#surroundings = surroundings;
    this.#player = new MethodPlayer(desk, (leapDuration) => this.draw(leapDuration));
    this.#game = new Game(desk, (leapDuration) => this.draw(leapDuration));
    this.#box = new Box(desk, {
      onTyping: () => this.#typed(),
      onEdit: (asNewPage) => this.refresh(asNewPage),
    });
    this.#overview = new OverviewView((step) => this.#player.seek(step));
    this.#river = new RiverView(find("river", SVGSVGElement), (position) => {
      if (desk.isGame) return this.#game.jumpTo(position);
      desk.toggle(position);
      this.refresh(true);
    });
    listenToMenu();
    listenToSwitches(
      desk,
      (change) => {
        if (!change.lang) this.#player.pause();
        Object.assign(desk.view, change);
        this.draw();
      },
      () => this.#hidingChanged(),
    );
  }

  /** What the keys of the whole page do now. */
  get keys() {
    if (this.#desk.screen !== "explore" || this.#desk.problem) return {};
    return this.#desk.isGame ? this.#game.keys : this.#player.keys;
  }

  pause() {
    this.#player.pause();
  }

  /** @param {boolean} asNewPage Whether the browser's Back button should return to the river from before. */
  refresh(asNewPage) {
    const desk = this.#desk;
    this.pause();
    if (!desk.problem) setText("shared", "");
    this.#count();
    // A new page must enter the history now, in the order of the clicks.
    const canWait = !asNewPage && !desk.isHidden && desk.river.stones.length >= MANY_STONES;
    if (!canWait) return this.draw(NO_LEAP, asNewPage);
    drawAnswer(desk);
    setTimeout(() => this.draw());
  }

  draw(leapDuration = NO_LEAP, asNewPage = false) {
    const desk = this.#desk;
    if (desk.screen !== "explore") return;
    const scene = desk.scene();
    const { problem, river, isHidden } = desk;
    document.body.classList.toggle("stale", Boolean(problem));
    byId("side").hidden = isHidden;
    const stale = desk.edits.canUndo ? STALE : STALE_FROM_THE_START;
    setText("caption", problem ? stale : scene.caption);
    this.#box.draw();
    this.#player.drawScene(scene);
    this.#game.draw(scene);
    drawSwitches(desk);
    drawAnswer(desk);
    if (desk.isSmallChange) this.#river.keepPlace(river, scene);
    this.#river.draw(river, scene, leapDuration, this.#clickHint);
    drawLegend(byId("legend"), "river", find("river", SVGSVGElement));
    if (isHidden) this.#clearSide();
    else this.#drawSide(scene);
    this.#surroundings.onDrawn(asNewPage);
  }

  /** @param {Scene} scene */
  #drawSide(scene) {
    const desk = this.#desk;
    const { problem, view, river } = desk;
    const hasTree = !view.isGame && view.method !== "sweep";
    byId("table-card").hidden = hasTree;
    byId("tree-card").hidden = !hasTree;
    if (hasTree) {
      drawSearch(find("tree", SVGSVGElement), desk);
      drawLegend(byId("tree-legend"), "tree", find("tree", SVGSVGElement));
    } else {
      const isWhole = drawTable(byId("table"), river, scene);
      drawLegend(byId("table-legend"), "table", byId("table"));
      this.#overview.draw(desk, scene, !isWhole && !view.isGame);
    }
    drawCode(this.#surroundings.listings, view, problem ? [] : scene.lines);
  }

  #clearSide() {
    for (const part of document.querySelectorAll("#table, #tree, #side .legend")) part.replaceChildren();
    find("tree", SVGSVGElement).removeAttribute("aria-label");
    this.#overview.clear();
    clearCode();
  }

  #hidingChanged() {
    this.pause();
    this.#count();
    this.draw();
  }

  #typed() {
    this.pause();
    clearTimeout(this.#countTimer);
    drawAnswer(this.#desk);
  }

  /** In parts, so that keys are answered between them. */
  #count() {
    clearTimeout(this.#countTimer);
    const isMoreToDo = this.#surroundings.hasEngine && this.#desk.count();
    if (isMoreToDo) this.#countTimer = setTimeout(() => this.#count());
    else drawAnswer(this.#desk);
  }

  /**
   * @param {number} position
   * @param {boolean} isStone
   */
  #clickHint = (position, isStone) => {
    if (!this.#surroundings.hasEngine || this.#desk.problem || position === 0) return undefined;
    if (this.#desk.isGame) return this.#game.offers(position) ? `Jump to ${position}` : undefined;
    return isStone ? `Remove the stone at ${position}` : `Add a stone at ${position}`;
  };
}
