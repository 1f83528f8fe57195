// The methods of the library that are written in JavaScript. Most are `native` in OpenJDK too.
// The others would need a part of the system that we lack, such as class loaders.

import { arrayCopyNatives } from "./array-copy.js";
import { classNatives } from "./classes.js";
import { concurrencyNatives } from "./concurrency.js";
import { languageNatives } from "./language.js";
import { numberNatives } from "./numbers.js";
import { systemNatives } from "./system.js";

/** @import { Method } from "../classes/members.js" */
/** @import { Jvm } from "../jvm.js" */
/** @import { Implementation, Natives } from "../types.js" */

/** In a real JVM these connect a class to its C code. */
const SETS_UP_NATIVES = ["registerNatives()V", "initIDs()V"];

/**
 * @param {Jvm} jvm
 * @param {((text: string) => void) | undefined} print
 * @param {Natives} others
 * @returns {Natives}
 */
export function nativesOf(jvm, print, others) {
  /** @type {Natives} */
  const all = {};
  const groups = [
    arrayCopyNatives(jvm),
    classNatives(jvm),
    concurrencyNatives(jvm),
    languageNatives(jvm),
    numberNatives(),
    systemNatives(jvm, print),
    others,
  ];
  for (const [className, methods] of groups.flatMap(Object.entries)) {
    all[className] = { ...all[className], ...methods };
  }
  return all;
}

/**
 * @param {Natives} natives
 * @param {Method} method
 * @returns {Implementation | undefined}
 */
export function findNative(natives, { owner, member, key }) {
  if (owner.isInProgram) return undefined;
  if (SETS_UP_NATIVES.includes(key)) return () => {};
  const methods = natives[owner.name] ?? {};
  // Every JavaScript object inherits a `toString` and a `valueOf`, which are not Java's.
  const name = [key, member.name, "*"].find((each) => Object.hasOwn(methods, each));
  return name === undefined ? undefined : methods[name];
}
