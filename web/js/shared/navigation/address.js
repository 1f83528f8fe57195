// Keeps the state in the address, and the text of the box beside it, so that a reload loses nothing.

import { byId, setText } from "../dom.js";
import { noteOnLink } from "./link.js";

/** @import { Desk } from "../state/desk.js" */

/** Safari refuses more than 100 changes of address in 10 seconds, and older ones in 30. */
const BURST = 40;
const BURST_MILLISECONDS = 30_000;
const QUIET_MILLISECONDS = 600;

let writesInBurst = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {Desk} desk */
export function followAddress(desk) {
  clearTimeout(timer);
  const link = location.hash.slice(1);
  desk.follow(link, history.state ?? undefined);
  showNote(noteOnLink(link));
}

/** @param {string} note */
function showNote(note) {
  byId("link-note").hidden = note === "";
  setText("link-note", note);
}

/**
 * @param {Desk} desk
 * @param {boolean} asNewPage Whether the browser's Back button should return to the last one.
 */
export function keepAddress(desk, asNewPage) {
  if (asNewPage) showNote("");
  const hash = `#${desk.link()}`;
  const kept = desk.kept();
  const isKept = hash === location.hash && JSON.stringify(history.state) === JSON.stringify(kept);
  const write = () => {
    try {
      history[asNewPage && hash !== location.hash ? "pushState" : "replaceState"](kept, "", hash);
    } catch {
      // A mail program's preview may allow no change of address. The page works without.
    }
  };
  clearTimeout(timer);
  if (isKept) return;
  if (asNewPage || writesInBurst++ < BURST) write();
  else timer = setTimeout(write, QUIET_MILLISECONDS);
}

setInterval(() => (writesInBurst = 0), BURST_MILLISECONDS);
