// The methods that many natives come down to.

import { Unsupported } from "../errors.js";

export const doNothing = () => {};
export const giveNull = () => null;
export const giveFalse = () => 0;
export const giveTrue = () => 1;

/** @param {string} what */
export const refuse = (what) => () => {
  throw new Unsupported(what);
};
