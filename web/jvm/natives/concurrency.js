// There is one thread, so whatever is atomic is just a read and a write.

import { PRIMITIVES } from "../classes/descriptors.js";
import { Unsupported } from "../errors.js";
import { BYTES_OF_A_REFERENCE } from "../heap.js";
import { doNothing, giveFalse, giveTrue, refuse } from "./common.js";

/** @import { JavaClass } from "../classes/java-class.js" */
/** @import { Jvm } from "../jvm.js" */
/** @import { Implementation, JavaObject, Natives, Value } from "../types.js" */

const refuseThreads = refuse("threads");

/**
 * @param {Jvm} jvm
 * @returns {Natives}
 */
export function concurrencyNatives(jvm) {
  /** @type {JavaObject | undefined} */
  let thread;
  // Locks and `ThreadLocal` need an object to tell threads apart by, and nothing more of it.
  const currentThread = () => (thread ??= jvm.heap.newObject(jvm.classes.load("java/lang/Thread")));

  // These two would use a `VarHandle`.
  /** @type {Record<string, Implementation>} */
  const atomic = {
    "<clinit>": doNothing,
    compareAndSet: (holder, expected, value) => compareAndSet(holder, "_value", expected, value),
    weakCompareAndSetVolatile: (holder, expected, value) => compareAndSet(holder, "_value", expected, value),
    getAndSet(holder, value) {
      const old = holder._value;
      holder._value = value;
      return old;
    },
  };

  return {
    "java/lang/Object": { notify: doNothing, notifyAll: doNothing, wait: refuseThreads },
    "java/lang/Thread": {
      "<clinit>": doNothing,
      currentThread,
      currentCarrierThread: currentThread,
      isVirtual: giveFalse,
      "*": refuseThreads,
    },
    "java/util/concurrent/ForkJoinPool": { "*": refuseThreads },
    "java/util/concurrent/ForkJoinTask": { "*": refuseThreads },
    "java/util/concurrent/atomic/AtomicBoolean": atomic,
    "java/util/concurrent/atomic/AtomicReference": atomic,
    "java/util/concurrent/atomic/AtomicLong": { VMSupportsCS8: giveTrue },
    "jdk/internal/misc/Unsafe": unsafeMethods(jvm),
  };
}

/**
 * @param {JavaObject} holder
 * @param {string | number} key
 * @param {Value} expected
 * @param {Value} value
 */
function compareAndSet(holder, key, expected, value) {
  if (holder[key] !== expected) return 0;
  holder[key] = value;
  return 1;
}

/** @param {JavaClass} arrayClass */
const bytesOfAnElement = ({ element }) =>
  PRIMITIVES[element?.descriptor ?? ""]?.bytes ?? BYTES_OF_A_REFERENCE;

/**
 * `Unsafe` reaches a field or an element by its offset in memory. For a field, our offset is a place in a list.
 * @param {Jvm} jvm
 */
function unsafeMethods(jvm) {
  /** @type {(string | undefined)[]} */
  const properties = [];

  /**
   * @param {JavaObject | null} holder
   * @param {bigint} offset
   * @param {number} bytes Of the value that is wanted.
   */
  function keyOf(holder, offset, bytes) {
    if (holder && !holder.javaClass.element) return /** @type {string} */ (properties[Number(offset)]);
    if (holder && bytesOfAnElement(holder.javaClass) === bytes) return Number(offset) / bytes;
    throw new Unsupported("raw memory");
  }

  /** @type {Record<string, Implementation>} */
  const methods = {
    arrayBaseOffset0: () => 0,
    arrayIndexScale0: (_unsafe, mirror) => bytesOfAnElement(mirror.mirrored),
    objectFieldOffset1(_unsafe, mirror, name) {
      const field = jvm.classes.field({ owner: mirror.mirrored.name, name: jvm.strings.fromJava(name) });
      return BigInt(properties.push(field.property) - 1);
    },
    fullFence: doNothing,
  };
  for (const [type, bytes] of Object.entries({ Int: 4, Long: 8, Reference: BYTES_OF_A_REFERENCE })) {
    for (const ending of ["", "Volatile"]) {
      methods[`get${type}${ending}`] = (_unsafe, holder, offset) => holder[keyOf(holder, offset, bytes)];
      methods[`put${type}${ending}`] = (_unsafe, holder, offset, value) => {
        holder[keyOf(holder, offset, bytes)] = value;
      };
    }
    methods[`compareAndSet${type}`] = (_unsafe, holder, offset, expected, value) =>
      compareAndSet(holder, keyOf(holder, offset, bytes), expected, value);
  }
  return methods;
}
