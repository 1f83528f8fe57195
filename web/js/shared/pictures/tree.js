// The tree of calls, from the top down.

import { pixelsPerRem, svg } from "../dom.js";
import { placeTree } from "./tree-layout.js";

/** @import { TreeNode } from "../engine/types.js" */
/** @import { Desk } from "../state/desk.js" */

const LEAST_ROW = 23;
const MOST_ROW = 36;
/** In a tree on its side, from one leaf down to the next. */
const LEAF_SPACING = 21;
const WIDEST_COLUMN = 70;
const MARGIN = 22;
/** Longer counts of folded calls would run into each other. */
const LONGEST_COUNT = 6;

/** @param {string} label */
const widthOf = (label) => label.length * 6 + 6;

/**
 * As much of the search on the desk as fits in the picture.
 * @param {SVGSVGElement} picture
 * @param {Desk} desk
 */
export function drawSearch(picture, desk) {
  const { width, height } = roomIn(picture);
  const widest = widthOf(`${desk.river.furthest}, ${desk.river.topJump}`);
  const rows = Math.max(3, Math.floor((height - 2 * MARGIN) / LEAST_ROW) + 1);
  const nodes = desk.tree({ columns: Math.max(3, Math.floor(width / (widest + 2))), rows });
  drawDownwards(picture, nodes, { width, height, widest });
  const open = nodes.filter((node) => node.isOpen || node.isCurrent).map((node) => `(${node.label})`);
  picture.setAttribute(
    "aria-label",
    `The tree of calls. The way down to the current one: ${open.join(", ")}.`,
  );
}

/**
 * All of a tree, within the picture's width. If it is too wide for that, it is turned on its side.
 * @param {SVGSVGElement} picture
 * @param {TreeNode[]} nodes
 */
export function drawFittedTree(picture, nodes) {
  picture.style.removeProperty("height");
  const { width, height } = roomIn(picture);
  const { places, columns } = placeTree(nodes);
  const widest = Math.max(...nodes.map((node) => widthOf(node.label)));
  if (columns * (widest + 2) <= width) return drawDownwards(picture, nodes, { width, height, widest });

  const levels = Math.max(...places.map((place) => place.row)) + 1;
  const points = places.map(({ column, row }) => ({
    x: ((row + 0.5) * width) / levels,
    y: (column + 0.5) * LEAF_SPACING,
  }));
  picture.style.height = `${(columns * LEAF_SPACING) / 16}rem`;
  drawNodes(picture, nodes, points, { width, height: columns * LEAF_SPACING });
}

/**
 * In the tree's own units, which grow with the text.
 * @param {SVGSVGElement} picture
 */
function roomIn(picture) {
  const { width, height } = picture.getBoundingClientRect();
  const scale = 16 / pixelsPerRem();
  return { width: width * scale, height: height * scale };
}

/**
 * @param {SVGSVGElement} picture
 * @param {TreeNode[]} nodes
 * @param {{width: number, height: number, widest: number}} room `widest` is the width of the widest call.
 */
function drawDownwards(picture, nodes, { width, height, widest }) {
  const { places, columns } = placeTree(nodes);
  const across = Math.min(Math.max(WIDEST_COLUMN, widest + 2), width / columns);
  const down = Math.min(MOST_ROW, (height - 2 * MARGIN) / Math.max(...places.map(({ row }) => row)));
  const points = places.map(({ column, row }) => ({
    x: width / 2 + (column - (columns - 1) / 2) * across,
    y: MARGIN + row * down,
  }));
  drawNodes(picture, nodes, points, { width, height });
}

/**
 * @param {SVGSVGElement} picture
 * @param {TreeNode[]} nodes
 * @param {{x: number, y: number}[]} points One for each node.
 * @param {{width: number, height: number}} size
 */
function drawNodes(picture, nodes, points, { width, height }) {
  const edges = nodes.flatMap(({ parent, isOpen }, index) => {
    if (parent === null) return [];
    const [from, to] = [points[parent], points[index]];
    return svg("path", { class: isOpen ? "open" : "", d: `M${from.x} ${from.y}L${to.x} ${to.y}` });
  });
  const calls = nodes.map(({ label, look, isOpen, isCurrent, below, above }, index) => {
    const { x, y } = points[index];
    const call = svg(
      "g",
      { class: `call ${look}${isOpen ? " open" : ""}${isCurrent ? " current" : ""}` },
      svg("rect", { x: x - widthOf(label) / 2, y: y - 8, width: widthOf(label), height: 16, rx: 8 }),
      svg("text", { x, y }, label),
    );
    if (above) call.append(svg("text", { x, y: y - 16, class: "folded" }, `+${above} above`));
    if (below)
      call.append(
        svg("text", { x, y: y + 15, class: "folded" }, below.length > LONGEST_COUNT ? "+many" : `+${below}`),
      );
    return call;
  });
  picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
  picture.replaceChildren(...edges, ...calls);
}
