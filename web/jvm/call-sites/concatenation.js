// `"at " + x` comes as a *recipe*: its fixed text, with a mark in the place of each value.

import { signatureOf } from "../classes/descriptors.js";

/** @import { Jvm } from "../jvm.js" */
/** @import { Implementation } from "../types.js" */
/** @import { CallSite } from "./link.js" */

const VALUE_MARK = "\u0001";
/** Fixed text that holds one of the marks comes as a constant of its own. */
const CONSTANT_MARK = "\u0002";

/**
 * @param {Jvm} jvm
 * @param {CallSite} site
 * @returns {Implementation}
 */
export function linkConcatenation({ strings }, { descriptor, constants }) {
  const types = signatureOf(descriptor).parameters;
  const [recipe, ...markedTexts] = constants.map((constant) => String(constant.value));
  const fixedTexts = recipe
    .split(VALUE_MARK)
    .map((text) => text.replaceAll(CONSTANT_MARK, () => markedTexts.shift() ?? ""));

  return (...values) => {
    let text = fixedTexts[0];
    for (let index = 0; index < values.length; index++) {
      text += strings.textOf(values[index], types[index]) + fixedTexts[index + 1];
    }
    return strings.toJava(text);
  };
}
