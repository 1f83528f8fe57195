// What the page says to a learner's move. The words stand in the markup, where a browser can translate them.

import { byId, stillness } from "../shared/dom.js";

/**
 * Shows the reply to this move, and the point of the step, which follows every reply.
 * @param {string} lesson
 * @param {string} move As `data-for` names it.
 */
export function drawReply(lesson, move) {
  const parts = byId(`learn-${lesson}-replies`).querySelectorAll(`[data-for~="${move}"], .lesson-point`);
  const copies = [...parts].map((part) => part.cloneNode(true));
  byId(`learn-${lesson}-reply`).replaceChildren(...copies);
}

/**
 * On a phone it may be below the screen, and the tree that it speaks of is below that.
 * @param {string} lesson
 */
export function bringReplyIntoSight(lesson) {
  const behavior = stillness.matches ? "instant" : "smooth";
  const reply = byId(`learn-${lesson}-reply`);
  const tree = byId(`learn-${lesson}`).querySelector(".lesson-tree")?.getBoundingClientRect();
  const { top, bottom } = reply.getBoundingClientRect();
  const isTreeBelow = tree && tree.top > bottom && tree.bottom > innerHeight;
  if (isTreeBelow) scrollBy({ top: Math.min(top, tree.bottom - innerHeight), behavior });
  else reply.scrollIntoView({ block: "nearest", behavior });
}
