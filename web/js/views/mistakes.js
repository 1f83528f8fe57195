// The judge's list of common mistakes.

import { byId, html } from "./dom.js";

/** @import { Content } from "../model/types.js" */

/** @param {Content["mistakes"]["list"]} mistakes */
export function drawMistakes(mistakes) {
  const items = mistakes.map(({ title, why, river, expected }) => {
    const attributes = { type: "button", class: "small", "data-stones": river, "data-needs-engine": "" };
    const button = html("button", attributes, `Try ${river} (the answer is ${expected})`);
    return html("li", {}, html("h3", {}, title), html("p", {}, why), button);
  });
  byId("mistakes").replaceChildren(...items);
}
