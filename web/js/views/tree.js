// The tree of calls, from the top down.

import { placeTree } from "../model/tree-layout.js";
import { find, pixelsPerRem, svg } from "./dom.js";

/** @import { Desk } from "../model/desk.js" */

const LEAST_ROW = 23;
const MOST_ROW = 36;
const WIDEST_COLUMN = 70;
const MARGIN = 22;
/** Longer counts of folded calls would run into each other. */
const LONGEST_COUNT = 6;

const picture = find("tree", SVGSVGElement);

/** @param {string} label */
const widthOf = (label) => label.length * 6 + 6;

/** @param {Desk} desk */
export function drawTree(desk) {
  const { width: shownWidth, height: shownHeight } = picture.getBoundingClientRect();
  const [width, height] = [shownWidth, shownHeight].map((length) => (length * 16) / pixelsPerRem());
  const widest = widthOf(`${desk.river.furthest}, ${desk.river.topJump}`);
  const rows = Math.max(3, Math.floor((height - 2 * MARGIN) / LEAST_ROW) + 1);
  const nodes = desk.tree({ columns: Math.max(3, Math.floor(width / (widest + 2))), rows });
  const { places, columns } = placeTree(nodes);
  const across = Math.min(Math.max(WIDEST_COLUMN, widest + 2), width / columns);
  const down = Math.min(MOST_ROW, (height - 2 * MARGIN) / Math.max(...places.map(({ row }) => row)));
  const points = places.map(({ column, row }) => ({
    x: width / 2 + (column - (columns - 1) / 2) * across,
    y: MARGIN + row * down,
  }));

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
  const open = nodes.filter((node) => node.isOpen || node.isCurrent).map((node) => `(${node.label})`);
  picture.setAttribute(
    "aria-label",
    `The tree of calls. The way down to the current one: ${open.join(", ")}.`,
  );
  picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
  picture.replaceChildren(...edges, ...calls);
}
