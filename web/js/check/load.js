// Check is large, so it stays packed until it is first shown.

import { html, setText } from "../shared/dom.js";
import { unpackText } from "../shared/unpack.js";

/** @import { Host } from "./types.js" */

const TOO_OLD =
  "Check cannot start in this browser. Open the page in a current Chrome, Edge, Firefox or Safari.";

/** @type {ReturnType<typeof unpackAndStart> | undefined} */
let started;

/** @param {Host} host */
export function loadCheck(host) {
  started ??= unpackAndStart(host);
  return started;
}

/** @param {Host} host */
async function unpackAndStart(host) {
  try {
    document.head.append(html("script", {}, await unpackText("check-code")));
    /** @type {typeof import("./main.js")} */
    const check = Reflect.get(globalThis, "frogJumpCheck");
    return check.start(host);
  } catch (error) {
    setText("trouble", TOO_OLD);
    reportError(error);
  }
}
