// C++, by Clang. One worker compiles and is kept. Another runs what it has built, and may have to be ended.

import { Supervisor } from "./supervisor.js";
import { Thread } from "./thread.js";

/** @import { Sources } from "./types.js" */

/** A place in the program, as its worker lists them under a crash. */
const ADDRESS = /^at 0x[\da-f]+$/gm;

/** @extends {Supervisor<Uint8Array>} */
export class CppRuntime extends Supervisor {
  #files;
  /** @type {Thread | undefined} */
  #compiler;
  /** Settles once that thread has loaded Clang. @type {Promise<unknown> | undefined} */
  #compilerOpened;

  /** @param {Record<string, ArrayBuffer>} files */
  constructor(files) {
    super({ worker: "cpp", isReusable: false, graceMilliseconds: 50 });
    this.#files = files;
  }

  /**
   * @param {Sources} sources
   * @param {string} options
   */
  build(sources, options) {
    return this.#askCompiler({ kind: "build", sources, options });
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
      const { places } = await this.#askCompiler(question).catch(() => ({ places: "" }));
      each.printed += places;
    }
    return heard;
  }

  stop() {
    super.stop();
    if (this.#compiler?.isAsked) this.#compiler.end();
  }

  async warmUp() {
    await this.#openCompiler();
  }

  /** @param {unknown} question */
  async #askCompiler(question) {
    return (await this.#openCompiler()).ask(question);
  }

  async #openCompiler() {
    if (!this.#compiler || this.#compiler.hasEnded) {
      this.#compiler = new Thread("compiler", "sandbox");
      this.#compilerOpened = this.#compiler.ask({ kind: "open", files: this.#files });
    }
    const compiler = this.#compiler;
    await this.#compilerOpened;
    return compiler;
  }
}
