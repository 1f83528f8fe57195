// What a real JVM has from its operating system and from its own start. `java/Host.java` is the other half.

import { Exit } from "../errors.js";
import { doNothing, giveFalse, giveNull, giveTrue, refuse } from "./common.js";

/** @import { Jvm } from "../jvm.js" */
/** @import { Natives, Value } from "../types.js" */

/** What `VM.initLevel` gives once a JVM has started. */
const FULLY_STARTED = 4;

/**
 * @param {Jvm} jvm
 * @param {((text: string) => void) | undefined} print
 * @returns {Natives}
 */
export function systemNatives(jvm, print) {
  /** @param {string} name Of a static field of `System`. */
  const setter = (name) => (/** @type {Value} */ value) => {
    jvm.classes.field({ owner: "java/lang/System", name }).value = value;
  };
  const decoder = new TextDecoder();

  return {
    "jvm/Host": {
      write: (bytes, from, count) =>
        print?.(decoder.decode(bytes.subarray(from, from + count), { stream: true })),
      startSystem(properties, lineSeparator) {
        setter("props")(properties);
        setter("lineSeparator")(lineSeparator);
      },
    },
    "java/lang/System": {
      setIn0: setter("in"),
      setOut0: setter("out"),
      setErr0: setter("err"),
      nanoTime: () => BigInt(Math.round(performance.now() * 1e6)),
      currentTimeMillis: () => BigInt(Date.now()),
      "getenv(Ljava/lang/String;)Ljava/lang/String;": giveNull,
    },
    "java/lang/Runtime": {
      availableProcessors: () => 1,
      gc: doNothing,
      exit(_runtime, status) {
        throw new Exit(String(status));
      },
    },
    // Its own initialiser also prepares for serialisation, by reflection.
    "java/util/Random": {
      "<clinit>"() {
        const seeds = jvm.construct("java/util/concurrent/atomic/AtomicLong", "(J)V", BigInt(Date.now()));
        jvm.classes.field({ owner: "java/util/Random", name: "seedUniquifier" }).value = seeds;
      },
    },
    "java/io/File": { "<init>": refuse("files"), "<clinit>": refuse("files") },
    "java/io/FileDescriptor": { "*": refuse("files") },
    "java/security/AccessController": {
      doPrivileged: (action) => jvm.callVirtual(action, "run()Ljava/lang/Object;"),
      getContext: giveNull,
    },
    "jdk/internal/misc/CDS": {
      isDumpingClassList0: giveFalse,
      isDumpingArchive0: giveFalse,
      isSharingEnabled0: giveFalse,
      initializeFromArchive: doNothing,
      // Without a fixed seed, the order of a `Set.of` would differ from run to run.
      getRandomSeedForDumping: () => 1n,
    },
    "jdk/internal/misc/VM": {
      initialize: doNothing,
      getSavedProperty: giveNull,
      isBooted: giveTrue,
      isModuleSystemInited: giveTrue,
      initLevel: () => FULLY_STARTED,
    },
  };
}
