// Why a program stops, other than by a Java exception. Those are thrown as the Java objects that they are.
// All else that is thrown passes through every `catch` and `finally` of the program, so none can be hidden.

/** The program needs something that this JVM lacks. The message names that thing, as in "threads". */
export class Unsupported extends Error {}

/** The program has called `System.exit`. The message is the status. */
export class Exit extends Error {}

/** The program's calls are nested deeper than this JVM goes. */
export class TooDeep extends Error {}

/**
 * Not all the rest are an `Error`: Firefox throws a bare string when it runs out of memory.
 * @param {unknown} thrown
 * @returns {thrown is import("./types.js").JavaObject}
 */
export const isJavaException = (thrown) => Object(thrown).javaClass !== undefined;

/**
 * Whether it is a `TooDeep`, or the end of the browser's own stack. Each browser has its own words for that.
 * @param {unknown} error
 */
export function isTooDeep(error) {
  return (
    error instanceof TooDeep ||
    (error instanceof Error && /call stack|too much recursion/.test(error.message))
  );
}
