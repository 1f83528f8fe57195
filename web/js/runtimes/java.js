// Java, by OpenJDK's compiler and library, which are inside the page. One worker compiles, and another runs
// what it has built. Both are kept, but the second may have to be ended.

import { unpackBytes } from "../shared/unpack.js";
import { Compiler } from "./compiler.js";
import { Supervisor } from "./supervisor.js";

/** @import { Sources } from "./types.js" */

/**
 * @typedef {object} Program
 * @property {Map<string, Uint8Array>} classes The class files that were built.
 * @property {string} entry The method to call, as in `Solution#canCross`.
 */

/** The one file of a build that is not Java. `src/check/languages/java/mod.rs` writes it. */
const ENTRY_FILE = "frog_jump_entry.txt";

/** @extends {Supervisor<Program>} */
export class JavaRuntime extends Supervisor {
  #compiler;

  constructor() {
    const files = unpackBytes("java-classes").then((pack) => ({ pack }));
    super({ worker: "java", files, isReusable: true, graceMilliseconds: 50 });
    this.#compiler = new Compiler("javac", files);
  }

  /**
   * @param {Sources} files
   * @param {string} options
   */
  async build(files, options) {
    const { [ENTRY_FILE]: entry, ...sources } = files;
    const { classes, errors } = await this.#compiler.ask({ kind: "build", sources, options });
    return classes ? { program: { classes, entry } } : { refused: errors };
  }

  stop() {
    super.stop();
    this.#compiler.stop();
  }

  async warmUp() {
    await Promise.all([this.#compiler.open(), super.warmUp()]);
  }
}
