// Starts the engine, and shows the screen that the address names.

import { loadCheck } from "./check/load.js";
import { listenToKeys } from "./explore/controls/keys.js";
import { listenToSharing } from "./explore/controls/share.js";
import { Explore } from "./explore/main.js";
import { Learn } from "./learn/main.js";
import { keepPlace, returnToPlace } from "./learn/scroll-position.js";
import { byId, find, setText } from "./shared/dom.js";
import { guardDoubleClicks } from "./shared/double-click.js";
import { startEngine, stillEngine } from "./shared/engine/engine.js";
import { followAddress, keepAddress } from "./shared/navigation/address.js";
import { readLink, screenOf } from "./shared/navigation/link.js";
import { drawScreen, listenToScreens } from "./shared/navigation/screens.js";
import { Desk } from "./shared/state/desk.js";
import { Store } from "./shared/store.js";

/** @import { Content, Opening } from "./shared/engine/types.js" */
/** @import { Screen, View } from "./shared/navigation/link.js" */

// `index.html` keeps the page blank until here if there is a link. A saved copy must start afresh.
document.documentElement.classList.remove("link-unread");
const pristinePage = document.documentElement.cloneNode(true);
/** @type {Opening} */
const opening = JSON.parse(byId("opening").textContent);
/** @type {Content} */
const content = JSON.parse(byId("content").textContent);
const stones = find("stones", HTMLTextAreaElement);

// A link may be for other stones, or hide the answer.
if (location.hash) {
  byId("verdict").removeAttribute("data-can-cross");
  setText("verdict", "");
}
drawScreen(screenOf(location.hash.slice(1)));
const engine = await startEngine(byId("engine").textContent).catch(() => undefined);
const desk = new Desk(engine ?? stillEngine(opening), opening);

const explore = new Explore(desk, {
  listings: content.listings,
  hasEngine: Boolean(engine),
  onDrawn: (asNewPage) => engine && keepAddress(desk, asNewPage),
});

const learn = new Learn({
  content,
  newDesk: async () => new Desk(await startEngine(byId("engine").textContent), opening),
  hiddenRivers: () => desk.hiddenRivers(),
  goToLesson,
  explore: watch,
  async check(exercise) {
    goTo("check");
    const check = await startCheck();
    check?.openExercise(exercise);
  },
});

const startCheck = () => engine && loadCheck({ engine, content, explore: watch, showMistake });

/** @param {string} lesson */
function goToLesson(lesson) {
  desk.lesson = lesson;
  goTo("learn");
}

/** @param {string} name */
function showMistake(name) {
  goToLesson("mistakes");
  const title = byId(`mistake-${name}`);
  title.tabIndex = -1;
  title.focus({ preventScroll: true });
  title.closest("li")?.scrollIntoView();
}

/** @param {boolean} asNewPage */
function show(asNewPage) {
  drawScreen(desk.screen);
  if (!engine || desk.screen === "explore") return explore.refresh(asNewPage);
  explore.pause();
  if (desk.screen === "learn") learn.show(desk.lesson);
  else startCheck()?.then((check) => check?.show());
  keepAddress(desk, asNewPage);
}

/** @param {Screen} screen */
function goTo(screen) {
  keepPlace();
  desk.settle();
  desk.screen = screen;
  show(true);
  scrollTo(0, 0);
  returnToPlace();
}

/**
 * @param {string} text The stones to watch, from the start.
 * @param {Partial<View>} view
 */
function watch(text, view = {}) {
  desk.replace(text);
  desk.reveal();
  Object.assign(desk.view, { step: 0, isGame: false }, view);
  goTo("explore");
  byId("play").focus({ preventScroll: true });
}

guardDoubleClicks();
listenToSharing(desk, content, pristinePage);
addEventListener("resize", () => explore.draw());
if (engine) {
  listenToKeys(() => explore.keys);
  listenToScreens(goTo);
  // Before the browser scrolls to where it last was at the new address.
  addEventListener("popstate", keepPlace);
  addEventListener("hashchange", () => {
    followAddress(desk);
    show(false);
    returnToPlace();
  });
  followAddress(desk);
  // Typed while the engine was starting.
  if (stones.value) desk.replace(stones.value);
  // Check asks before the tab is closed on code that is not kept, whichever view is on show.
  if (new Store("sessionStorage").keys().some((key) => key.startsWith("code "))) startCheck();
} else {
  document.body.classList.add("no-engine");
  byId("no-engine").hidden = false;
  stones.readOnly = true;
  Object.assign(desk.view, { method: "sweep", isGame: false });
  if (readLink(location.hash.slice(1)).view.hidden) desk.hide();
}
show(false);
