// Python, by Pyodide. It takes seconds to start, so one worker serves every check.

import { Runner } from "./runner.js";

/** @import { Sources } from "./types.js" */

export class PythonRuntime extends Runner {
  /** @param {Record<string, Blob>} files */
  constructor(files) {
    super({ worker: "python", files, isReusable: true, graceMilliseconds: 1500 });
  }

  /** @param {Sources} sources */
  async build(sources) {
    return { program: sources };
  }
}
