// Adds up the memory that a call holds, and leaves out what it has dropped.
//
// A browser does not tell a worker how much memory it uses. But a `WeakRef` tells whether an object has been
// collected. So one object in every few megabytes is given a *tag*, which lives just as long as that object.
// When the sum passes the limit, we make the browser collect its garbage, and see which tags are left.
//
// A `WeakRef` keeps its object alive to the end of the task in which it is made or read. That is why the
// tags are made ahead, and why each is read only once.

import { OverMemoryLimit, raise, Unable } from "../../../../src/check/languages/script/driver/errors.cjs";
import { MEMORY_LIMIT_MIB } from "../../shared/facts.js";

const MIB = 1 << 20;
/** The limit, and about the room that the command leaves on top of that. */
const MOST_BYTES = (MEMORY_LIMIT_MIB + 88) * MIB;
/** A little more, so that a table is still over the limit when the scraps from making it are gone. */
const BYTES_BETWEEN_CHECKS = MOST_BYTES + 80 * MIB;
/** Fewer would cost more tags, and more would measure less well. A prime keeps in step with no loop. */
const BYTES_PER_TAG = 8_000_009;
/** Enough for 30 GB in one call. After that, nothing more is counted. */
const TAGS_A_CALL = 6000;
/** A buffer that nothing touches takes no memory, but a browser takes it as a reason to collect. */
const UNTOUCHED_BUFFER_BYTES = 256 * MIB;
/** Chromium collects after some 15, and must do so twice if it had already begun. */
const MOST_UNTOUCHED_BUFFERS = 48;

const PlainBuffer = ArrayBuffer;

/** The oldest come first. @type {{tag: object, weakRef: WeakRef<object>}[]} */
const unusedTags = [];
/** @type {WeakMap<object, object[]>} */
const tagsByOwner = new WeakMap();
/** What was counted since the last check. @type {{weakRef: WeakRef<object>, bytes: number}[]} */
let samples = [];
let sampledBytes = 0;
let unsampledBytes = 0;

/**
 * @param {object} owner
 * @returns {WeakRef<object> | undefined} It is empty once the owner has been collected.
 */
function tag(owner) {
  const unused = unusedTags.shift();
  if (unused) tagsByOwner.set(owner, [...(tagsByOwner.get(owner) ?? []), unused.tag]);
  return unused?.weakRef;
}

/** Returns whether it could. */
function collectGarbage() {
  const refsToGarbage = Array.from({ length: MOST_UNTOUCHED_BUFFERS }, () => tag({}));
  const buffers = [];
  for (const weakRef of refsToGarbage) {
    try {
      buffers.push(new PlainBuffer(UNTOUCHED_BUFFER_BYTES));
    } catch {
      // A browser collects before it refuses, so the weakRef is still worth reading.
    }
    if (weakRef && !weakRef.deref()) return true;
  }
  return false;
}

/** Stops the call if what has been counted is still held. */
function checkHeldMemory() {
  const isSure = collectGarbage();
  let heldBytes = 0;
  for (const { weakRef, bytes } of samples) if (weakRef.deref()) heldBytes += bytes;
  samples = [];
  sampledBytes = 0;
  if (heldBytes > MOST_BYTES && !isSure) {
    raise(
      new Unable(
        `it makes over ${MEMORY_LIMIT_MIB} MiB of arrays in one call, and this browser does not tell ` +
          "how many of them it keeps: check it with the command, `frog-jump check`",
      ),
    );
  }
  refuseIfOverLimit(heldBytes);
}

/**
 * Stops the call if it may not hold so much at once.
 * @param {number} bytes
 */
export function refuseIfOverLimit(bytes) {
  if (bytes > MOST_BYTES) raise(new OverMemoryLimit());
}

/**
 * @param {object} owner
 * @param {number} bytes How many more it holds.
 */
export function count(owner, bytes) {
  unsampledBytes += bytes;
  if (unsampledBytes < BYTES_PER_TAG) return;
  const sample = unsampledBytes - (unsampledBytes % BYTES_PER_TAG);
  unsampledBytes -= sample;
  const weakRef = tag(owner);
  if (!weakRef) return;
  samples.push({ weakRef, bytes: sample });
  sampledBytes += sample;
  if (sampledBytes > BYTES_BETWEEN_CHECKS) checkHeldMemory();
}

/** Before the file loads, and before each call. */
export function resetCount() {
  samples = [];
  sampledBytes = 0;
  unsampledBytes = 0;
  while (unusedTags.length < TAGS_A_CALL) {
    const tag = {};
    unusedTags.push({ tag, weakRef: new WeakRef(tag) });
  }
}
