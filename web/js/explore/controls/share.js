// What leaves the page: a link, a saved copy, a listing.

import { copy, toClipboard } from "../../shared/clipboard.js";
import { byId, onPress, setText } from "../../shared/dom.js";
import { saveFile } from "../../shared/save-file.js";
import { wholePage } from "../../shared/unpack.js";

/** @import { Content } from "../../shared/engine/types.js" */
/** @import { Desk } from "../../shared/state/desk.js" */

const BOX_FIRST = "The box holds no river that the page can show. Mend it first.";
const LOCAL_LINK =
  "Copied. This link works only on this computer: to give it to someone, use Save as one file.";
const NO_ADDRESS = "Not copied. Here the page has no address of its own for a link to lead to.";
const SAVED = "The saved file is this whole page, and opens as it was when you saved it.";
const SAVED_IN_A_GAME = "The saved file is this whole page, and opens on these stones.";
const MAY_NOT_SAVE = "The site that shows this page may not let it save a file.";
const WAY_TO_SAVE = "If none came, press Copy link, open that link in a new tab, and save there.";
const NO_WAY_TO_SAVE = "If none came, ask whoever put the page there for the file.";
const JUMPS_NOT_KEPT = "Your jumps are not kept: the frog will start on 0.";

const isOnTheWeb = location.protocol.startsWith("http");
/** A frame may have been given the page's text, and no address. */
const hasAddress = isOnTheWeb || location.protocol === "file:";
/** A sandbox drops a download without a word, and a page cannot ask whether it will. */
const mayBeSandboxed = window.top !== window || (isOnTheWeb && window.origin === "null");

/**
 * @param {Desk} desk
 * @param {Content} content
 * @param {Node} page This page as it was loaded.
 */
export function listenToSharing(desk, { listings }, page) {
  onPress(byId("save"), async () => {
    if (!desk.settle()) return setText("shared", `Not saved. ${BOX_FIRST}`);
    const source = await sourceOf(/** @type {Element} */ (page));
    saveFile("frog-jump.html", desk.saved(source), "text/html");
    setText("shared", noteOnSaving(desk));
  });
  onPress(byId("copy-link"), async () => {
    if (!desk.settle()) return setText("shared", `Not copied. ${BOX_FIRST}`);
    if (!hasAddress) return setText("shared", NO_ADDRESS);
    const link = `${location.href.split("#")[0]}#${desk.link()}`;
    const isLocal = !isOnTheWeb || ["127.0.0.1", "localhost"].includes(location.hostname);
    await copy(link, "shared", isLocal ? LOCAL_LINK : "Copied.");
    if (isInMidGame(desk)) byId("shared").append(`\n${JUMPS_NOT_KEPT}`);
  });

  onPress(byId("copy"), async () => {
    const isCopied = await toClipboard(listings[`${desk.view.method} ${desk.view.lang}`]);
    if (!isCopied) getSelection()?.selectAllChildren(byId("code"));
    setText("copy", isCopied ? "Copied" : "Selected: now copy it");
    setTimeout(() => setText("copy", "Copy"), 2000);
  });
}

/** @param {Desk} desk */
function isInMidGame({ isGame, games, river }) {
  return isGame && games.path(river.text).length > 1;
}

/** @param {Desk} desk */
function noteOnSaving(desk) {
  if (mayBeSandboxed) {
    const doubt = `${MAY_NOT_SAVE} ${hasAddress ? WAY_TO_SAVE : NO_WAY_TO_SAVE}`;
    return isInMidGame(desk) ? `${doubt} ${JUMPS_NOT_KEPT}` : doubt;
  }
  return isInMidGame(desk) ? `${SAVED_IN_A_GAME} ${JUMPS_NOT_KEPT}` : SAVED;
}

/** @param {Element} page It was copied as the script started, when its packed parts may not all have been read. */
async function sourceOf(page) {
  await wholePage();
  page.querySelector("#packed")?.remove();
  page.querySelector("body")?.append(byId("packed").cloneNode(true));
  return `<!doctype html>\n${page.outerHTML}`;
}
