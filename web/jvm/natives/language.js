// What the language itself rests on: objects, strings and throwables.

import { STRING, withDots } from "../classes/descriptors.js";
import { giveFalse, giveNull } from "./common.js";

/** @import { Place } from "../call-stack.js" */
/** @import { Jvm } from "../jvm.js" */
/** @import { JavaObject, Natives } from "../types.js" */

const FRAME_CLASS = "java/lang/StackTraceElement";

/**
 * @param {Jvm} jvm
 * @returns {Natives}
 */
export function languageNatives(jvm) {
  const { exceptions, heap, strings } = jvm;

  /** @param {JavaObject} throwable */
  function fillInStackTrace(throwable) {
    const trace = jvm.calls.trace();
    // A trace starts where the throwable was asked for, and not in its own constructors.
    const { supertypes } = throwable.javaClass;
    while (trace[0]?.method.member.name === "<init>" && supertypes.has(trace[0].method.owner)) trace.shift();
    exceptions.traces.set(throwable, trace);
    return throwable;
  }

  /** @param {Place} place */
  function frameOf({ method: { owner, member }, line }) {
    const texts = [withDots(owner.name), member.name, owner.file?.sourceName() ?? ""];
    const values = texts.map((text) => strings.intern(text));
    return jvm.construct(FRAME_CLASS, `(${STRING}${STRING}${STRING}I)V`, ...values, line);
  }

  return {
    "java/lang/Object": {
      getClass: (object) => heap.mirrorOf(object.javaClass),
      hashCode: (object) => heap.identityHashOf(object),
      clone: (object) => heap.clone(object),
    },
    "java/lang/System": { identityHashCode: (object) => (object === null ? 0 : heap.identityHashOf(object)) },
    "java/lang/String": { intern: (string) => strings.intern(strings.fromJava(string), string) },
    "java/lang/StringUTF16": { isBigEndian: giveFalse },
    "java/lang/Throwable": {
      "fillInStackTrace(I)Ljava/lang/Throwable;": fillInStackTrace,
      getOurStackTrace: (throwable) =>
        heap.arrayFrom(`[L${FRAME_CLASS};`, exceptions.traces.get(throwable)?.map(frameOf) ?? []),
    },
    "java/lang/NullPointerException": { getExtendedNPEMessage: giveNull },
    // Nothing that is only weakly held is ever collected.
    "java/lang/ref/Reference": {
      refersTo0: (reference, object) => Number(reference._referent === object),
      clear0: (reference) => (reference._referent = null),
    },
    "jdk/internal/util/ArraysSupport": { vectorizedMismatch },
  };
}

/**
 * The first index at which two arrays differ, or -1. The library's own would read eight bytes at a time.
 * @param {Int32Array} a Or any other typed array.
 * @param {bigint} aOffset In bytes.
 * @param {Int32Array} b
 * @param {bigint} bOffset
 * @param {number} length
 */
function vectorizedMismatch(a, aOffset, b, bOffset, length) {
  const [aStart, bStart] = [aOffset, bOffset].map((offset) => Number(offset) / a.BYTES_PER_ELEMENT);
  for (let index = 0; index < length; index++) {
    if (!Object.is(a[aStart + index], b[bStart + index])) return index;
  }
  return -1;
}
