// Check is large, so it stays packed until it is first shown.

import { unpackText } from "../model/unpack.js";
import { html, setText } from "../views/dom.js";

/** @import { Host } from "../check/types.js" */

const TOO_OLD =
  "Check cannot start in this browser. Open the page in a current Chrome, Edge, Firefox or Safari.";

let isAskedFor = false;

/** @param {Host} host */
export async function loadCheck(host) {
  if (isAskedFor) return;
  isAskedFor = true;
  try {
    document.head.append(html("script", {}, await unpackText("check-code")));
    /** @type {typeof import("../check/main.js")} */
    const check = Reflect.get(globalThis, "frogJumpCheck");
    check.start(host);
  } catch (error) {
    setText("trouble", TOO_OLD);
    reportError(error);
  }
}
