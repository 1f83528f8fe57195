// Draws a scene: the water, the stones with their arrivals, the arcs and the frog.

import { find, pixelsPerRem, svg } from "./dom.js";
import { frogAt, leap } from "./frog.js";
import { Layout } from "./layout.js";
import { countBelow } from "./sweep.js";
import { runs } from "./words.js";

/** @import { Column } from "./layout.js" */
/** @import { Sweep } from "./sweep.js" */
/** @import { Arc, Scene } from "./types.js" */

const HEIGHT = 272;
const SURFACE = 140;
const FOOTING = 153;
const LABELS = 187;
const FIRST_CHIP = 208;
const CHIP_SPACING = 21;
const MOST_CHIPS = 3;
/** @type {Partial<Record<Arc["kind"], string>>} */
const SIGNS = { lands: " ✓", known: " =", water: " ✕" };

const picture = find("river", SVGSVGElement);

/**
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {string} className
 */
const label = (text, x, y, className) => svg("text", { x, y, class: className }, text);

/**
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {string} className
 */
function pill(text, x, y, className) {
  const width = Math.max(20, text.length * 7.7 + 9);
  return svg(
    "g",
    { class: className },
    svg("rect", { x: x - width / 2, y: y - 9, width, height: 18, rx: 9 }),
    label(text, x, y, ""),
  );
}

export class RiverView {
  /** @type {{sweep: Sweep, layout: Layout} | undefined} */
  #placed;

  /** @param {(position: number) => void} onClick */
  constructor(onClick) {
    picture.addEventListener("click", (event) => {
      const clicked = event.target instanceof Element ? event.target.closest(".clickable") : null;
      if (clicked) onClick(Number(clicked.getAttribute("data-position")));
    });
  }

  /**
   * @param {Sweep} sweep
   * @param {Scene} scene
   * @param {number} leapDuration 0 to put the frog straight in its place.
   * @param {(position: number) => string | undefined} clickHint What a click there does, if anything.
   */
  draw(sweep, scene, leapDuration, clickHint) {
    const width = (picture.clientWidth * 16) / pixelsPerRem();
    if (this.#placed?.sweep !== sweep || this.#placed.layout.width !== width) {
      this.#placed = { sweep, layout: new Layout(sweep, width) };
    }
    const { layout } = this.#placed;
    layout.show(scene.focus.position, scene.reach);

    const size = Math.min(1.25, Math.max(0.85, Math.min(...layout.shown.map((column) => column.width)) / 42));
    const columns = layout.shown.map((column) => drawColumn(column, sweep, scene, clickHint));
    const arcs = placeArcs(scene.arcs, layout);
    picture.setAttribute("viewBox", `0 0 ${width} ${HEIGHT}`);
    picture.replaceChildren(
      svg("path", {
        class: "surface",
        d: `M0 ${SURFACE}q10 -4 20 0${"t20 0".repeat(width / 20)}V${HEIGHT}H0z`,
      }),
      ...columns,
      ...arcs.map((arc) => arc.line),
      ...drawFrog(sweep, scene, layout, size, leapDuration, arcs.find((arc) => arc.current)?.height),
      ...arcs.flatMap((arc) => arc.tag ?? []),
      ...(scene.gap ? drawGap(scene.gap, layout) : []),
    );
  }
}

/**
 * @param {Column} column
 * @param {Sweep} sweep
 * @param {Scene} scene
 * @param {(position: number) => string | undefined} clickHint
 */
function drawColumn(column, sweep, scene, clickHint) {
  const { kind, first, last, left, width } = column;
  const x = left + width / 2;
  const position = Math.floor(first + (last - first) / 2);
  const hint = kind === "fold" ? undefined : clickHint(position);
  const group = svg("g", { class: hint ? "column clickable" : "column", "data-position": position });
  if (hint) group.append(svg("title", {}, hint));
  group.append(
    svg("rect", { class: "hit", x: left, y: SURFACE - 30, width, height: HEIGHT - SURFACE + 26, rx: 8 }),
  );

  if (kind === "stone") {
    group.append(drawStone(position, x, width, sweep, scene), ...drawChips(position, x, sweep, scene));
  } else if (kind === "water") {
    group.append(svg("path", { class: "ripple", d: `M${x - 6} 162q3 -3 6 0t6 0` }));
    if (width >= String(position).length * 7 + 8) group.append(label(String(position), x, LABELS, "faint"));
  } else {
    const hidden = countBelow(sweep.stones, last + 1) - countBelow(sweep.stones, first);
    const noun = hidden === 0 ? "water" : hidden === 1 ? "stone" : "stones";
    group.append(
      svg("path", { class: "ripple", d: `M${x - 1} 150l-8 22m18 -22l-8 22` }),
      label(String(hidden || last - first + 1), x, LABELS + 17, "faint"),
      label(noun, x, LABELS + 30, "faint"),
    );
  }
  return group;
}

/**
 * @param {number} position
 * @param {number} x
 * @param {number} width
 * @param {Sweep} sweep
 * @param {Scene} scene
 */
function drawStone(position, x, width, sweep, scene) {
  const radius = Math.min(25, width / 2 - 2);
  const unreached = position < scene.sweptTo && scene.arrivalsAt(sweep.stoneAt(position)).length === 0;
  const stone = svg(
    "g",
    { class: unreached ? "unreached" : scene.route?.includes(position) ? "marked" : "" },
    svg("ellipse", { class: "stone-shadow", cx: x, cy: 166, rx: radius + 4, ry: 7 }),
    svg("path", { class: "stone-side", d: `M${x - radius} 155v6a${radius} 9 0 0 0 ${2 * radius} 0v-6z` }),
    svg("ellipse", { class: "stone-top", cx: x, cy: 155, rx: radius, ry: 9 }),
    label(String(position), x, LABELS, "position"),
  );
  if (position === sweep.lastStone) {
    const pole = x + radius * 0.7;
    stone.append(
      svg("path", { class: "flag", d: `M${pole} 100l20 8l-20 8z` }),
      svg("path", { class: "pole", d: `M${pole} 99v55` }),
    );
  }
  return stone;
}

/**
 * @param {number} position
 * @param {number} x
 * @param {Sweep} sweep
 * @param {Scene} scene
 */
function drawChips(position, x, sweep, { arrivalsAt, focus, attempt }) {
  const jumps = arrivalsAt(sweep.stoneAt(position));
  const groups = jumps.length > MOST_CHIPS ? runs(jumps) : jumps.flatMap((jump) => runs([jump]));
  const chips = groups.map(({ first, last, text }) => {
    /** @param {{position: number, jump: number} | undefined} state */
    const holds = (state) => state?.position === position && first <= state.jump && state.jump <= last;
    const look = holds(focus) ? "in-use" : holds(attempt) && attempt?.outcome === "lands" ? "fresh" : "";
    return { text, look, count: last - first + 1 };
  });
  if (chips.length > MOST_CHIPS) {
    const start = Math.max(0, chips.findIndex((chip) => chip.look) - 1);
    const kept = chips.slice(start, start + MOST_CHIPS - 1);
    const others = kept.reduce((count, chip) => count - chip.count, jumps.length);
    chips.splice(0, Infinity, ...kept, { text: `+${others}`, look: "", count: others });
  }
  return chips.map(({ text, look }, nth) => pill(text, x, FIRST_CHIP + nth * CHIP_SPACING, `chip ${look}`));
}

/**
 * @param {Arc[]} arcs
 * @param {Layout} layout
 */
function placeArcs(arcs, layout) {
  let candidates = 0;
  return arcs.flatMap(({ from, to, kind, current }) => {
    const [start, end] = [layout.x(from), layout.x(to)];
    if (end < 0 || start > layout.width || end - start < 1) return [];
    // Candidates share a take-off, so each flies higher than the last to keep their tags apart.
    const height =
      kind === "route" || kind === "came" ? Math.min(100, 44 + (end - start) / 5) : 72 + 28 * candidates++;
    const look = `${kind}${current ? " current" : ""}`;
    const middle = (start + end) / 2;
    const line = svg("path", {
      class: `arc ${look}`,
      d: `M${start} ${FOOTING}Q${middle} ${FOOTING - 2 * height} ${end} ${FOOTING}`,
    });
    const hasTag = kind !== "came" && start > 0;
    const tag = hasTag
      ? pill(`${to - from}${SIGNS[kind] ?? ""}`, middle, FOOTING - height, `tag ${look}`)
      : undefined;
    return [{ line, tag, height, current }];
  });
}

/**
 * @param {Sweep} sweep
 * @param {Scene} scene
 * @param {Layout} layout
 * @param {number} size
 * @param {number} duration
 * @param {number} height
 */
function drawFrog(sweep, scene, layout, size, duration, height = 70) {
  const swims = sweep.stoneAt(scene.frog) < 0;
  const to = { x: layout.x(scene.frog), y: FOOTING + (swims ? 18 : 3) };
  const frog = frogAt(to, size, "frog");
  const parts = [frog];
  if (swims) {
    parts.push(
      svg("ellipse", { class: "splash", cx: to.x, cy: to.y - 6 * size, rx: 23 * size, ry: 9 * size }),
    );
    if (duration > 0) parts[1].animate({ opacity: [0, 0, 1], offset: [0, 0.85, 1] }, duration);
  }
  if (scene.focus.position !== scene.frog)
    parts.unshift(frogAt({ x: layout.x(scene.focus.position), y: FOOTING + 3 }, size, "ghost"));
  if (duration > 0 && scene.leapFrom !== undefined) {
    leap(frog, { from: { x: layout.x(scene.leapFrom), y: FOOTING + 3 }, to, height, size, duration });
  }
  return parts;
}

/**
 * @param {[number, number]} gap
 * @param {Layout} layout
 */
function drawGap([from, to], layout) {
  const [start, end, y] = [layout.x(from), layout.x(to), HEIGHT - 12];
  return [
    svg("path", { class: "arc gap", d: `M${start} ${y - 5}v10m0 -5H${end}m0 -5v10` }),
    pill(`gap of ${to - from}`, (start + end) / 2, y, "tag gap current"),
  ];
}
