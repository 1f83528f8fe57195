// The pictures of the steps that ask a question. Each shows one moment before the answer, and one after.

import { byId, find, html } from "../shared/dom.js";
import { drawLegend } from "../shared/pictures/legend.js";
import { RiverView } from "../shared/pictures/river.js";
import { drawTable } from "../shared/pictures/table.js";
import { drawFittedTree, drawSearch } from "../shared/pictures/tree.js";
import { LAST_STEP } from "../shared/state/desk.js";
import { GAP_RIVER, SMALL_RIVER } from "./moments.js";

/** @import { Scene } from "../shared/engine/types.js" */
/** @import { Desk } from "../shared/state/desk.js" */
/** @import { Moments } from "./moments.js" */
/** @import { Picture } from "./types.js" */

/** The steps at which recursion calls (7, 1) for the first time, and for the last. */
const FIRST_ASKING = 7;
const LAST_ASKING = 101;
/** The steps at which the search with a memo calls (4, 2), and from there (7, 3). */
const MEMO_ON_4 = 31;
const MEMO_ON_7 = 34;
/** The steps at which the sweep has made every jump from 2, and from 3. */
const SWEPT_2 = 5;
const SWEPT_3 = 10;

/** The states that the steps are about, as the tree writes them. */
const ASKED_OFTEN = "7, 1";
const NEW_TO_THE_MEMO = "7, 3";
const IN_THE_MEMO = ["5, 1", "6, 2"];

/** Enough for every call of the lesson. */
const ROOM_FOR_ALL = { columns: 50, rows: 50 };

/** @param {string} id */
const riverView = (id) => new RiverView(find(id, SVGSVGElement));

/**
 * @param {Moments} moments
 * @returns {Picture}
 */
export function twoFatesPicture(moments) {
  // Once the question is answered, each frog jumps `to` a position. The slow one has no jump that lands.
  const frogs = [
    { view: riverView("learn-2-slow"), path: [0, 1, 2, 3], to: 5, alsoInWater: [4] },
    { view: riverView("learn-2-fast"), path: [0, 1, 3], to: 6, alsoInWater: [] },
  ];
  return (isAnswered, leapDuration) => {
    for (const { view, path, to, alsoInWater } of frogs) {
      const desk = moments.after(SMALL_RIVER, isAnswered ? [...path, to] : path);
      const scene = desk.scene();
      // The jumps to choose from would give the answer away.
      const arcs = scene.arcs.filter((arc) => arc.kind !== "choice");
      for (const water of isAnswered ? alsoInWater : []) {
        arcs.unshift({ from: scene.focus, to: water, kind: "water", current: false });
      }
      view.draw(desk.river, { ...scene, arcs }, leapDuration);
    }
    drawLegend(byId("learn-2-legend"), "river", find("learn-2-slow", SVGSVGElement));
  };
}

/**
 * @param {Moments} moments
 * @returns {Picture}
 */
export function recursionPicture(moments) {
  const view = riverView("learn-3-river");
  return (isAnswered, leapDuration) => {
    const desk = moments.during(GAP_RIVER, "recursion", isAnswered ? LAST_ASKING : FIRST_ASKING);
    view.draw(desk.river, plain(desk, desk.scene()), leapDuration);

    const forTree = moments.during(GAP_RIVER, "recursion", isAnswered ? LAST_STEP : FIRST_ASKING);
    drawCalls("3", forTree, { ringed: ASKED_OFTEN, isOver: isAnswered });
  };
}

/**
 * @param {Moments} moments
 * @returns {Picture}
 */
export function memoPicture(moments) {
  const view = riverView("learn-4-river");
  return (isAnswered, leapDuration) => {
    const desk = isAnswered
      ? moments.during(GAP_RIVER, "memo", MEMO_ON_7)
      : moments.after(GAP_RIVER, [0, 1, 2, 4]);
    view.draw(desk.river, plain(desk, desk.scene()), leapDuration);

    const forMemo = moments.during(GAP_RIVER, "memo", MEMO_ON_4);
    drawMemo(forMemo, isAnswered ? IN_THE_MEMO : []);

    const forTree = moments.during(GAP_RIVER, "memo", isAnswered ? LAST_STEP : MEMO_ON_4);
    drawCalls("4", forTree, { ringed: NEW_TO_THE_MEMO, isOver: isAnswered });
  };
}

/**
 * @param {Moments} moments
 * @returns {Picture}
 */
export function sweepPicture(moments) {
  const view = riverView("learn-5-river");
  return (isAnswered, leapDuration) => {
    const { arrivals } = moments.during(SMALL_RIVER, "sweep", SWEPT_2).scene();
    const desk = moments.during(SMALL_RIVER, "sweep", SWEPT_3);
    const landed = desk.scene();
    const waiting = { ...landed, frog: landed.focus, arcs: [], marks: [], arrivals };
    const scene = isAnswered ? landed : waiting;

    view.draw(desk.river, scene, leapDuration);
    drawTable(byId("learn-table"), desk.river, scene);
    drawLegend(byId("learn-5-legend"), "table", byId("learn-table"));
  };
}

/**
 * The scene with only the arrivals that it marks, and no measure of the gap.
 * @param {Desk} desk
 * @param {Scene} scene
 * @returns {Scene}
 */
function plain({ river }, scene) {
  /** @type {Scene["arrivals"]} */
  const arrivals = {};
  for (const { position, jump } of scene.marks) arrivals[river.stones.indexOf(position)] = [jump, jump];
  return { ...scene, arrivals, obstacle: null };
}

/**
 * @param {string} lesson
 * @param {Desk} desk
 * @param {{ringed: string, isOver: boolean}} look The state to ring, and whether the search has ended.
 */
function drawCalls(lesson, desk, { ringed, isOver }) {
  const tree = find(`learn-${lesson}-tree`, SVGSVGElement);
  if (isOver) {
    drawFittedTree(tree, desk.tree(ROOM_FOR_ALL));
    tree.setAttribute("aria-label", `The whole tree of calls, with a ring on each call of (${ringed}).`);
  } else {
    drawSearch(tree, desk);
  }
  for (const call of tree.querySelectorAll(".call")) {
    call.classList.toggle("ringed", call.textContent === ringed);
    if (isOver) call.classList.remove("current");
  }
  drawLegend(byId(`learn-${lesson}-legend`), "tree", tree);
}

/**
 * The memo holds each state whose first call has ended.
 * @param {Desk} desk
 * @param {string[]} found The states to mark as looked up.
 */
function drawMemo(desk, found) {
  const deadEnds = desk.tree(ROOM_FOR_ALL).filter((call) => call.look === "first" && !call.isOpen);
  const states = deadEnds.map((call) => call.label).sort();
  const items = states.map((state) => html("li", { class: found.includes(state) ? "found" : "" }, state));
  byId("learn-memo").replaceChildren(...items);
}
