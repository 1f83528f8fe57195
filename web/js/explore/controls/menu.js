// The menu of what few people need.

import { find } from "../../shared/dom.js";

const menu = find("more", HTMLDetailsElement);

export function closeMenu() {
  menu.open = false;
}

/**
 * It lies over the page, so it closes when the user turns to anything else.
 * A click needs no script: `explore.css` spreads the open menu's summary over the page.
 */
export function listenToMenu() {
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof Node && !menu.contains(target)) closeMenu();
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !menu.open) return;
    closeMenu();
    menu.querySelector("summary")?.focus();
  });
}
