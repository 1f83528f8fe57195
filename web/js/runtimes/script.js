// JavaScript, and TypeScript with its types stripped. Each start gets a new worker, and so new globals.

import { Compiler } from "./compiler.js";
import { Supervisor } from "./supervisor.js";
import { withoutTypes } from "./typescript.js";

/** @import { Sources } from "./types.js" */

/** @extends {Supervisor<unknown>} */
export class ScriptRuntime extends Supervisor {
  #sucrase = new Compiler("sucrase", {});

  constructor() {
    super({ worker: "script", isReusable: false, graceMilliseconds: 50 });
  }

  /** @param {Sources} sources */
  async build(sources) {
    const [[name, text]] = Object.entries(sources);
    return name.endsWith(".ts") ? withoutTypes(name, text, this.#sucrase) : { program: { name, code: text } };
  }

  stop() {
    super.stop();
    this.#sucrase.stop();
  }
}
