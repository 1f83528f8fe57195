// Python, by Pyodide. It takes seconds to start, so one worker serves every check.

import { Supervisor } from "./supervisor.js";

/** @import { Sources } from "./types.js" */

/** @typedef {{sources: Sources, hasOverflowed: boolean}} Program The flag is set once it has used up the stack. */

export class PythonRuntime extends Supervisor {
  /** @type {Program | undefined} */
  #running;

  /** @param {Record<string, ArrayBuffer>} files */
  constructor(files) {
    super({ worker: "python", files, isReusable: true, graceMilliseconds: 1500 });
  }

  /** @param {Sources} sources */
  async build(sources) {
    return { program: { sources, hasOverflowed: false } };
  }

  /**
   * @param {Program} program
   * @param {number} keptBytes
   */
  start(program, keptBytes) {
    this.#running = program;
    return super.start(program, keptBytes);
  }

  /**
   * @param {string} lines
   * @param {number} limit
   */
  async listen(lines, limit) {
    const heard = await super.listen(lines, limit);
    if (this.#running && heard.some(({ kind }) => kind === "deep")) this.#running.hasOverflowed = true;
    return heard;
  }
}
