// Joins the parts: the editor gives a river, the player or the game gives a scene, the views draw it.

import { readAddress, writeAddress } from "./address.js";
import { CodeView } from "./code-view.js";
import { byId, html, onPress } from "./dom.js";
import { Editor } from "./editor.js";
import { Game } from "./game.js";
import { listenToKeys } from "./keys.js";
import { Overview } from "./overview.js";
import { Player } from "./player.js";
import { RiverView } from "./river-view.js";
import { standalonePage } from "./server.js";
import { Sweep } from "./sweep.js";
import { drawTable } from "./table-view.js";

/** @import { RiverData, StartData } from "./types.js" */

/** @type {StartData} */
const start = JSON.parse(byId("start-data").textContent);
let sweep = new Sweep(start.river);
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let isGame = false;

const editor = new Editor(start, showRiver);
const player = new Player(sweep, (leapDuration) => {
  draw(leapDuration);
  keepAddress();
});
const game = new Game(sweep, draw);
const code = new CodeView(start.listings, () => {
  draw(0);
  keepAddress();
});
const picture = new RiverView((position) => (isGame ? game.jumpTo(position) : editor.toggle(position)));
const overview = new Overview((stone) => player.seek(sweep.attemptsBefore[stone] + 1));

/** @param {number} leapDuration */
function draw(leapDuration) {
  const scene = isGame ? game.scene() : player.scene();
  if (byId("caption").textContent !== scene.caption) byId("caption").textContent = scene.caption;
  picture.draw(sweep, scene, stillness.matches ? 0 : leapDuration, clickHint);
  const tableFits = drawTable(sweep, scene);
  overview.draw(sweep, scene, !tableFits && !isGame);
  code.markLine(scene.codeLine);
}

/** @param {number} position */
function clickHint(position) {
  if (isGame) return game.choices().includes(position) ? `Jump to ${position}` : undefined;
  if (!start.served || position === 0) return undefined;
  return sweep.stoneAt(position) < 0 ? `Add a stone at ${position}` : `Remove the stone at ${position}`;
}

function keepAddress() {
  writeAddress({ stones: sweep.river.text, step: player.step, lang: code.key }, false);
}

/**
 * @param {RiverData} river
 * @param {{step?: number, asNewPage?: boolean}} opening
 */
function showRiver(river, { step = 0, asNewPage = false }) {
  if (asNewPage) writeAddress({ stones: river.text, step, lang: code.key }, true);
  sweep = new Sweep(river);
  player.load(sweep, step);
  game.load(sweep);
}

async function followAddress() {
  const { stones = start.river.text, step, lang } = readAddress();
  code.choose(lang);
  if (stones === sweep.river.text && byId("stones").ariaInvalid !== "true") {
    showRiver(sweep.river, { step });
  } else if (start.served) {
    draw(0);
    await editor.open(stones, { step });
  } else {
    showRiver(sweep.river, {});
    editor.showProblem({
      message: "That link is for other stones, and this file holds only the river in the box.",
    });
  }
}

/** @param {boolean} toGame */
function setMode(toGame) {
  isGame = toGame;
  player.pause();
  byId("watch-mode").ariaPressed = String(!isGame);
  byId("game-mode").ariaPressed = String(isGame);
  byId("player").hidden = byId("legend").hidden = isGame;
  byId("game").hidden = !isGame;
  byId("edit").hidden = isGame || !start.served;
  if (isGame) game.load(sweep);
  else draw(0);
}

async function save() {
  const href = URL.createObjectURL(await standalonePage(sweep.river.text));
  html("a", { href, download: "frog-jump.html" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

for (const element of document.querySelectorAll("[data-needs-server]"))
  element.toggleAttribute("hidden", !start.served);
byId("saved-note").hidden = start.served;
onPress(byId("watch-mode"), () => setMode(false));
onPress(byId("game-mode"), () => setMode(true));
onPress(byId("save"), () => save().catch((error) => editor.report(error)));
listenToKeys(() =>
  isGame
    ? { ArrowLeft: () => game.undo(), Home: () => game.load(sweep) }
    : {
        " ": () => player.playOrPause(),
        ArrowLeft: () => player.move(-1),
        ArrowRight: () => player.move(1),
        Home: () => player.seek(0),
        End: () => player.seek(Infinity),
      },
);
addEventListener("hashchange", followAddress);
addEventListener("resize", () => draw(0));
followAddress();
