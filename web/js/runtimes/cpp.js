// C++, by Clang. One worker compiles and is kept. Another runs what it has built, and may have to be ended.

import { Compiler } from "./compiler.js";
import { Supervisor } from "./supervisor.js";

/** @import { Files, Sources } from "./types.js" */

/** A place in the program, as its worker lists them under a crash. */
const ADDRESS = /^at 0x[\da-f]+$/gm;

/** @extends {Supervisor<Uint8Array>} */
export class CppRuntime extends Supervisor {
  #compiler;

  /** @param {Files} files */
  constructor(files) {
    super({ worker: "cpp", isReusable: false, graceMilliseconds: 50 });
    this.#compiler = new Compiler("compiler", files);
  }

  /**
   * @param {Sources} sources
   * @param {string} options
   */
  build(sources, options) {
    return this.#compiler.ask({ kind: "build", sources, options });
  }

  /**
   * @param {string} lines
   * @param {number} limit
   */
  async listen(lines, limit) {
    const heard = await super.listen(lines, limit);
    // As on the command line, only the run for prints looks for lines, which is slow.
    if (this.keptBytes === 0) return heard;
    for (const each of heard.filter(({ kind }) => kind === "exit")) {
      const addresses = each.printed.match(ADDRESS)?.map((line) => line.slice("at ".length));
      if (!addresses) continue;
      // The verdict stands without them.
      const question = { kind: "places", program: this.program, addresses };
      const { places } = await this.#compiler.ask(question).catch(() => ({ places: "" }));
      each.printed += places;
    }
    return heard;
  }

  stop() {
    super.stop();
    this.#compiler.stop();
  }

  async warmUp() {
    await this.#compiler.open();
  }
}
