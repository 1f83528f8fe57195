// Python, by Pyodide. It is slow to start, so one worker serves check after check.

import { Supervisor } from "./supervisor.js";

/** @import { Sources } from "./types.js" */

/** @typedef {{sources: Sources, hasOverflowed: boolean}} Program The flag is set once it has used up the stack. */

/** @extends {Supervisor<Program>} */
export class PythonRuntime extends Supervisor {
  /** @param {Record<string, ArrayBuffer>} files */
  constructor(files) {
    super({ worker: "python", files, isReusable: true, graceMilliseconds: 1500 });
  }

  /** @param {Sources} sources */
  async build(sources) {
    return { program: { sources, hasOverflowed: false } };
  }

  /**
   * @param {string} lines
   * @param {number} limit
   */
  async listen(lines, limit) {
    const heard = await super.listen(lines, limit);
    if (this.program && heard.some(({ kind }) => kind === "deep")) this.program.hasOverflowed = true;
    return heard;
  }
}
