// The choices of mode, method and language, and whether the answer shows.

import { byId, find, html, onPress, setText } from "../../shared/dom.js";
import { JUDGE_LANGUAGES } from "../../shared/facts.js";
import { LANGUAGES, methodNamed } from "../../shared/navigation/link.js";
import { closeMenu } from "./menu.js";

/** @import { View } from "../../shared/navigation/link.js" */
/** @import { Desk } from "../../shared/state/desk.js" */

const language = find("listing-language", HTMLSelectElement);
const methods = byId("methods").querySelectorAll("button");

/**
 * @param {Desk} desk
 * @param {(change: Partial<View>) => void} look
 * @param {() => void} onHiding The answer has been hidden or shown.
 */
export function listenToSwitches(desk, look, onHiding) {
  // Each of these three is replaced or moved by its own press, and the keyboard's focus goes along.
  onPress(byId("watch-mode"), () => {
    look({ isGame: false });
    turnToRiver(byId("game-mode"));
  });
  onPress(byId("game-mode"), () => {
    look({ isGame: true });
    turnToRiver(byId("watch-mode"));
  });
  onPress(byId("reveal"), () => {
    if (desk.isHidden) desk.reveal();
    else desk.hide();
    closeMenu();
    onHiding();
    byId(desk.isHidden ? "reveal" : "verdict").focus();
  });
  byId("verdict").tabIndex = -1;

  for (const button of methods) {
    onPress(button, () => {
      if (button.value !== desk.view.method) look({ method: methodNamed(button.value), step: 0 });
    });
  }
  for (const value of LANGUAGES) language.append(html("option", { value }, JUDGE_LANGUAGES[value].title));
  language.addEventListener("change", () => look({ lang: language.value }));
}

/**
 * On a phone the switch is under the river, which may have been scrolled away to reach it.
 * @param {HTMLElement} button It takes the focus.
 */
function turnToRiver(button) {
  button.focus({ preventScroll: true });
  find("river", SVGSVGElement).scrollIntoView({ block: "nearest" });
}

/** @param {Desk} desk */
export function drawSwitches({ isGame, isHidden, view: { method, lang } }) {
  for (const id of ["methods", "game-mode"]) byId(id).hidden = isGame;
  byId("game-title").hidden = !isGame;
  byId("watch-mode").hidden = !isGame || isHidden;
  for (const button of methods) button.setAttribute("aria-pressed", String(button.value === method));
  language.value = lang;

  // Few people hide the answer, but whoever is given it hidden must see how to show it.
  const place = byId(isHidden ? "place-to-show" : "place-to-hide");
  if (!place.contains(byId("reveal"))) place.append(byId("reveal"));
  setText("reveal", isHidden ? "Show the answer" : "Hide the answer");
  byId("reveal").classList.toggle("primary", isHidden);
}
