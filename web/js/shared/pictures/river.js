// Draws a scene: the water, the stones with their arrivals, the arcs and the frog.

import { stillness, svg } from "../dom.js";
import { chipsFor } from "./chips.js";
import { frogAt, leap } from "./frog.js";
import { Layout } from "./layout.js";
import { countBelow } from "./runs.js";

/** @import { Arc, River, Scene } from "../engine/types.js" */
/** @import { Column } from "./layout.js" */

/** @typedef {(position: number, isStone: boolean) => string | undefined} ClickHint What a click there does. */

const HEIGHT = 272;
const LEAST_WIDTH = 50;
const SURFACE = 140;
const FOOTING = 153;
const LABELS = 187;
const FIRST_CHIP = 208;
const CHIP_SPACING = 21;
/** With more jumps from one stone than this, their tags would hide each other. */
const MOST_TAGS = 5;
/** @type {Partial<Record<Arc["kind"], string>>} */
const SIGNS = { lands: " ✓", known: " =", repeat: " ↻", dead: " ↩", water: " ✕" };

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

/** @param {Scene} scene */
const placeOf = ({ focus, frog }) => `${focus} to ${frog}`;

export class RiverView {
  #picture;
  /** @type {{river: River, layout: Layout, stayingAt?: string} | undefined} */
  #placed;
  #isPressed = false;
  /** @type {(() => void) | undefined} */
  #heldDrawing;

  /**
   * @param {SVGSVGElement} picture
   * @param {(position: number) => void} [onClick]
   */
  constructor(picture, onClick) {
    this.#picture = picture;
    if (!onClick) return;
    // A click is lost if its element is replaced while the button is down, so drawing waits.
    const release = () => {
      this.#isPressed = false;
      this.#heldDrawing?.();
    };
    picture.addEventListener("pointerdown", (event) => (this.#isPressed = event.button === 0));
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => setTimeout(release));
    picture.addEventListener("click", (event) => {
      const clicked = event.target instanceof Element ? event.target.closest(".clickable") : null;
      release();
      if (clicked) onClick(Number(clicked.getAttribute("data-position")));
    });
  }

  /**
   * After an edit, the picture stays where it is until the frog next moves.
   * @param {River} river
   * @param {Scene} scene
   */
  keepPlace(river, scene) {
    if (!this.#placed || this.#placed.river === river) return;
    const layout = new Layout(river, this.#placed.layout.width);
    if (layout.showSameAs(this.#placed.layout)) this.#placed = { river, layout, stayingAt: placeOf(scene) };
  }

  /**
   * @param {River} river
   * @param {Scene} scene
   * @param {number} leapDuration 0 to put the frog straight in its place.
   * @param {ClickHint} clickHint
   */
  draw(river, scene, leapDuration = 0, clickHint = () => undefined) {
    this.#heldDrawing = this.#isPressed ? () => this.draw(river, scene, 0, clickHint) : undefined;
    if (this.#isPressed) return;
    const picture = this.#picture;
    const duration = stillness.matches ? 0 : leapDuration;
    const shown = picture.getBoundingClientRect();
    // A picture that is hidden, or on its way out, has no room to draw in.
    if (shown.height === 0 || shown.width < LEAST_WIDTH) return;
    const width = (shown.width * HEIGHT) / shown.height;
    if (this.#placed?.river !== river || this.#placed.layout.width !== width) {
      this.#placed = { river, layout: new Layout(river, width) };
    }
    const { layout } = this.#placed;
    if (this.#placed.stayingAt !== placeOf(scene)) {
      this.#placed.stayingAt = undefined;
      if (showsUntoldStones(layout, river, scene)) layout.forgetWindow();
      if (scene.obstacle && scene.steps?.now === 0) layout.showWithGap(scene.focus, scene.obstacle.to);
      else layout.show(scene.focus, scene.reach);
    }

    const size = Math.min(1.25, Math.max(0.8, Math.min(...layout.shown.map((column) => column.width)) / 42));
    const arcs = placeArcs(scene.arcs, layout);
    picture.setAttribute("viewBox", `0 0 ${width} ${HEIGHT}`);
    picture.replaceChildren(
      svg("path", {
        class: "surface",
        d: `M0 ${SURFACE}q10 -4 20 0${"t20 0".repeat(width / 20)}V${HEIGHT}H0z`,
      }),
      ...layout.shown.map((column) => drawColumn(column, river.stones, scene, clickHint)),
      ...arcs.map((arc) => arc.line),
      ...drawFrog(river.stones, scene, layout, size, duration, arcs.find((arc) => arc.current)?.height),
      ...arcs.flatMap((arc) => arc.tag ?? []),
      ...(scene.obstacle ? drawObstacle(scene.obstacle, layout) : []),
    );
  }
}

/**
 * A scene tells only of the stones near the frog. A window that has stayed put may show others behind it.
 * @param {Layout} layout
 * @param {River} river
 * @param {Scene} scene
 */
function showsUntoldStones({ shown }, { stones }, { focus, arrivals }) {
  const behind = shown.filter(({ kind, first }) => kind === "stone" && first < focus);
  return behind.some(({ first }) => !arrivals[countBelow(stones, first)]);
}

/**
 * @param {Column} column
 * @param {number[]} stones
 * @param {Scene} scene
 * @param {ClickHint} clickHint
 */
function drawColumn({ kind, first, last, left, width }, stones, scene, clickHint) {
  const x = left + width / 2;
  const position = Math.floor(first + (last - first) / 2);
  const hint = kind === "fold" ? undefined : clickHint(position, kind === "stone");
  const group = svg("g", { class: hint ? "column clickable" : "column", "data-position": position });
  if (hint) group.append(svg("title", {}, hint));
  group.append(
    svg("rect", { class: "hit", x: left, y: SURFACE - 30, width, height: HEIGHT - SURFACE + 26, rx: 8 }),
  );

  if (kind === "stone") {
    group.append(...drawStone(position, x, width, stones, scene));
  } else if (kind === "water") {
    const half = Math.min(6, width / 2 - 1);
    group.append(svg("path", { class: "ripple", d: `M${x - half} 162q${half / 2} -3 ${half} 0t${half} 0` }));
    if (width >= String(position).length * 7 + 8) group.append(label(String(position), x, LABELS, "faint"));
  } else {
    const hidden = countBelow(stones, last + 1) - countBelow(stones, first);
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
 * The stone, and a chip for each arrival.
 * @param {number} position
 * @param {number} x
 * @param {number} width
 * @param {number[]} stones
 * @param {Scene} scene
 */
function drawStone(position, x, width, stones, scene) {
  const radius = Math.min(25, width / 2 - 1.5);
  const marks = scene.marks.filter((mark) => mark.position === position);
  const arrivals = scene.arrivals[countBelow(stones, position)];
  const chips = chipsFor(arrivals, marks);
  // Arrivals that were not sent are unknown, which is not the same as none.
  const isUnreached = position < scene.sweptTo && arrivals?.length === 0;
  const stone = svg(
    "g",
    { class: isUnreached ? "unreached" : marks.some((mark) => mark.look === "on-route") ? "marked" : "" },
    svg("ellipse", { class: "stone-shadow", cx: x, cy: 166, rx: radius + 4, ry: 7 }),
    svg("path", { class: "stone-side", d: `M${x - radius} 155v6a${radius} 9 0 0 0 ${2 * radius} 0v-6z` }),
    svg("ellipse", { class: "stone-top", cx: x, cy: 155, rx: radius, ry: 9 }),
    label(String(position), x, LABELS, "position"),
  );
  if (position === stones.at(-1)) {
    const pole = x + radius * 0.7;
    stone.append(
      svg("path", { class: "flag", d: `M${pole} 100l16 7l-16 7z` }),
      svg("path", { class: "pole", d: `M${pole} 99v55` }),
    );
  }
  return [
    stone,
    ...chips.map(({ text, look }, nth) => pill(text, x, FIRST_CHIP + nth * CHIP_SPACING, `chip ${look}`)),
  ];
}

/**
 * @param {Arc[]} arcs
 * @param {Layout} layout
 */
function placeArcs(arcs, layout) {
  /** @param {Pick<Arc, "kind">} arc */
  const isPast = ({ kind }) => kind === "route" || kind === "came";
  const tries = arcs.filter((arc) => !isPast(arc)).length;
  const [lowest, spacing] = tries > 3 ? [56, 84 / (tries - 1)] : [72, 28];
  let placed = 0;
  return arcs.flatMap(({ from, to, kind, current }) => {
    const [start, end] = [layout.x(from), layout.x(to)];
    if (end < 0 || start > layout.width || end - start < 1) return [];
    // Tries share a take-off, so each flies higher than the last to keep their tags apart.
    const height = isPast({ kind }) ? Math.min(100, 44 + (end - start) / 5) : lowest + spacing * placed++;
    const look = `${kind}${current ? " current" : ""}`;
    const middle = (start + end) / 2;
    const line = svg("path", {
      class: `arc ${look}`,
      d: `M${start} ${FOOTING}Q${middle} ${FOOTING - 2 * height} ${end} ${FOOTING}`,
    });
    const hasTag = start > 0 && (isPast({ kind }) ? kind === "route" : tries <= MOST_TAGS);
    const tag = hasTag
      ? pill(`${to - from}${SIGNS[kind] ?? ""}`, middle, FOOTING - height, `tag ${look}`)
      : undefined;
    return [{ line, tag, height, current }];
  });
}

/**
 * @param {number[]} stones
 * @param {Scene} scene
 * @param {Layout} layout
 * @param {number} size
 * @param {number} duration
 * @param {number} height
 */
function drawFrog(stones, scene, layout, size, duration, height = 70) {
  const swims = stones[countBelow(stones, scene.frog)] !== scene.frog;
  const to = { x: layout.x(scene.frog), y: FOOTING + (swims ? 18 : 3) };
  const frog = frogAt(to, size, "frog");
  const parts = [frog];
  if (swims) {
    parts.push(
      svg("ellipse", { class: "splash", cx: to.x, cy: to.y - 6 * size, rx: 23 * size, ry: 9 * size }),
    );
    if (duration > 0) parts[1].animate({ opacity: [0, 0, 1], offset: [0, 0.85, 1] }, duration);
  }
  if (scene.focus !== scene.frog)
    parts.unshift(frogAt({ x: layout.x(scene.focus), y: FOOTING + 3 }, size, "ghost"));
  if (duration > 0 && scene.leapFrom !== null) {
    leap(frog, { from: { x: layout.x(scene.leapFrom), y: FOOTING + 3 }, to, height, size, duration });
  }
  return parts;
}

/**
 * @param {NonNullable<Scene["obstacle"]>} obstacle
 * @param {Layout} layout
 */
function drawObstacle({ from, to, label: text }, layout) {
  const [start, end, y] = [layout.x(from), layout.x(to), HEIGHT - 12];
  if (end < 0 || start > layout.width || end - start < 1) return [];
  return [
    svg("path", { class: "arc gap", d: `M${start} ${y - 5}v10m0 -5H${end}m0 -5v10` }),
    pill(text, (start + end) / 2, y, "tag gap current"),
  ];
}
