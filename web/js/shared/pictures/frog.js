// The frog, and its leap.

import { svg } from "../dom.js";

export const LEAP_MILLISECONDS = 480;
const FRAMES = 14;

/** @typedef {{x: number, y: number}} Point */

/**
 * @param {Point} point
 * @param {number} size
 */
const placed = ({ x, y }, size) => `translate(${x}px, ${y}px) scale(${size})`;

/**
 * @param {Point} point Where its feet are.
 * @param {number} size
 * @param {"frog" | "ghost"} role
 */
export const frogAt = (point, size, role) =>
  svg("use", { href: "#frog-shape", class: role, style: `transform: ${placed(point, size)}` });

/**
 * Moves `frog` along the parabola that its arc is drawn with.
 * @param {SVGElement} frog
 * @param {{from: Point, to: Point, height: number, size: number, duration: number}} flight
 */
export function leap(frog, { from, to, height, size, duration }) {
  const frames = Array.from({ length: FRAMES + 1 }, (_, frame) => {
    const part = frame / FRAMES;
    const x = from.x + (to.x - from.x) * part;
    const y = from.y + (to.y - from.y) * part - 4 * height * part * (1 - part);
    return { transform: `${placed({ x, y }, size)} rotate(${14 * Math.sin(2 * Math.PI * part)}deg)` };
  });
  frog.animate(frames, { duration });
}
