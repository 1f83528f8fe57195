// Common mistakes is a long list, which people leave to mend one. They come back to the same place.

import { byId } from "../shared/dom.js";

let place = 0;

const isListOnShow = () => byId("mistakes").offsetParent !== null;

/** Call it before the screen or the lesson changes. */
export function keepPlace() {
  if (isListOnShow()) place = scrollY;
}

/** Call it afterwards. */
export function returnToPlace() {
  if (isListOnShow()) scrollTo(0, place);
}
