// Joins the parts: the controls change the desk, the engine makes a scene of it, and the views draw that.

import { followAddress, keepAddress } from "./controls/address.js";
import { Box } from "./controls/box.js";
import { Game } from "./controls/game.js";
import { listenToKeys } from "./controls/keys.js";
import { loadCheck } from "./controls/load-check.js";
import { Player } from "./controls/player.js";
import { drawScreen, listenToScreens } from "./controls/screens.js";
import { listenToSharing } from "./controls/share.js";
import { drawSwitches, listenToSwitches } from "./controls/switches.js";
import { Desk } from "./model/desk.js";
import { startEngine, stillEngine } from "./model/engine.js";
import { screenOf } from "./model/link.js";
import { drawAnswer } from "./views/answer.js";
import { drawCode } from "./views/code.js";
import { byId, find, setText } from "./views/dom.js";
import { drawMistakes } from "./views/mistakes.js";
import { OverviewView } from "./views/overview.js";
import { RiverView } from "./views/river.js";
import { drawTable } from "./views/table.js";
import { drawSearch } from "./views/tree.js";

/** @import { Screen } from "./model/link.js" */
/** @import { Content, Opening } from "./model/types.js" */

/** So many take a while to draw, and the verdict is shown without waiting for that. */
const MANY_STONES = 500;
const STALE = "This is the river from before. Mend the stones in the box, or press Undo edit.";

const pristinePage = document.documentElement.cloneNode(true);
/** @type {Opening} */
const opening = JSON.parse(byId("opening").textContent);
/** @type {Content} */
const content = JSON.parse(byId("content").textContent);
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const stones = find("stones", HTMLTextAreaElement);

// A link may be for other stones, or hide the answer.
if (location.hash) byId("verdict").removeAttribute("data-can-cross");
if (location.hash) setText("verdict", "");
drawScreen(screenOf(location.hash.slice(1)));
const engine = await startEngine(byId("engine").textContent).catch(() => undefined);
const desk = new Desk(engine ?? stillEngine(opening), opening);
/** @type {ReturnType<typeof setTimeout> | undefined} */
let countTimer;

drawMistakes(content.mistakes.list);
const player = new Player(desk, draw);
const game = new Game(desk, draw);
const box = new Box(desk, {
  onTyping() {
    player.pause();
    clearTimeout(countTimer);
    drawAnswer(desk);
  },
  onEdit: edited,
});
const overview = new OverviewView((step) => player.seek(step));
const river = new RiverView(find("river", SVGSVGElement), (position, click) => {
  if (desk.view.isGame) return game.jumpTo(position, click);
  desk.toggle(position);
  edited(true);
});

/** @param {number} leapDuration */
function draw(leapDuration, asNewPage = false) {
  drawScreen(desk.screen);
  if (desk.screen === "explore") drawExplore(leapDuration);
  if (!engine) return;
  if (desk.screen === "check") loadCheck({ engine, content, explore });
  keepAddress(desk, asNewPage);
}

/** @param {number} leapDuration */
function drawExplore(leapDuration) {
  const scene = desk.scene();
  const { problem, view } = desk;
  const hasTree = !view.isGame && view.method !== "sweep";
  document.body.classList.toggle("stale", Boolean(problem));
  byId("table-card").hidden = hasTree;
  byId("tree-card").hidden = !hasTree;
  setText("caption", problem ? STALE : scene.caption);
  box.draw();
  player.draw(scene);
  game.draw(scene);
  drawSwitches(view);
  drawAnswer(desk);
  river.draw(desk.river, scene, stillness.matches ? 0 : leapDuration, clickHint);
  if (hasTree) drawSearch(find("tree", SVGSVGElement), desk);
  else overview.draw(desk, scene, !drawTable(desk.river, scene) && !view.isGame && !view.hidden);
  drawCode(content.listings, view, problem ? [] : scene.lines);
}

/** @param {Screen} screen */
function goTo(screen) {
  desk.settle();
  desk.screen = screen;
  edited(true);
  scrollTo(0, 0);
}

/** @param {string} text The stones to watch, from the start. */
function explore(text) {
  desk.replace(text);
  Object.assign(desk.view, { step: 0, isGame: false });
  goTo("explore");
  byId("play").focus({ preventScroll: true });
}

/** What the keys of the whole page do now. */
function currentKeys() {
  if (desk.screen !== "explore" || desk.problem) return {};
  return desk.view.isGame ? game.keys : player.keys;
}

/** @param {boolean} asNewPage */
function edited(asNewPage) {
  player.pause();
  if (!desk.problem) setText("shared", "");
  count();
  if (asNewPage || desk.river.stones.length < MANY_STONES) return draw(0, asNewPage);
  drawAnswer(desk);
  setTimeout(draw, 0, 0);
}

/** In parts, so that keys are answered between them. */
function count() {
  clearTimeout(countTimer);
  desk.count();
  if (engine && !desk.counts) countTimer = setTimeout(count);
  else drawAnswer(desk);
}

/**
 * @param {number} position
 * @param {boolean} isStone
 */
function clickHint(position, isStone) {
  if (!engine || desk.problem || position === 0) return undefined;
  if (desk.view.isGame) return game.offers(position) ? `Jump to ${position}` : undefined;
  return isStone ? `Remove the stone at ${position}` : `Add a stone at ${position}`;
}

listenToSwitches(desk, (change) => {
  if (!change.lang) player.pause();
  Object.assign(desk.view, change);
  draw(0);
});
listenToSharing(desk, content, pristinePage);
addEventListener("resize", () => draw(0));
if (engine) {
  listenToKeys(currentKeys);
  listenToScreens(goTo);
  addEventListener("hashchange", () => {
    followAddress(desk);
    edited(false);
  });
  followAddress(desk);
  // Typed while the engine was starting.
  if (stones.value) desk.replace(stones.value);
} else {
  document.body.classList.add("no-engine");
  byId("no-engine").hidden = false;
  stones.readOnly = true;
  Object.assign(desk.view, { method: "sweep", isGame: false });
}
edited(false);
