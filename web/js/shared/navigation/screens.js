// The way between the page's screens. A part that belongs to one has its name in `data-screen`.

import { byId, onFollow } from "../dom.js";
import { screenNamed } from "./link.js";

/** @import { Screen } from "./link.js" */

/** @type {Record<Screen, string>} */
const TITLES = {
  explore: document.title,
  learn: "Frog Jump: learn the method",
  check: "Frog Jump: check your code",
};

const links = byId("screens").querySelectorAll("a");

/** @param {(screen: Screen) => void} go */
export function listenToScreens(go) {
  for (const link of links) {
    // The link alone would leave the river behind.
    onFollow(link, (click) => {
      go(screenNamed(link.dataset.to));
      // Or the arrow keys would draw a ring around it.
      if (click.detail > 0) link.blur();
    });
  }
}

/** @param {Screen} screen */
export function drawScreen(screen) {
  if (document.title !== TITLES[screen]) document.title = TITLES[screen];
  for (const part of document.querySelectorAll("[data-screen]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-screen") !== screen);
  }
  for (const link of links) link.setAttribute("aria-current", link.dataset.to === screen ? "page" : "false");
}
