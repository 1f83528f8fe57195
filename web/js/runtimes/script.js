// JavaScript, and TypeScript with its types stripped. Each start gets a new worker, and so new globals.

import { transform } from "sucrase";

import { Supervisor } from "./supervisor.js";

/** @import { Sources } from "./types.js" */

/** As in `constructor(private size: number)`. */
const PARAMETER_PROPERTY = /\bconstructor\s*\([^)]*\b(?:private|protected|public|readonly)\s/;
/** Sucrase drops a namespace without a word, and leaves a decorator for the browser to refuse. */
const BEYOND_SUCRASE = /^\s*(?:(?:export\s+)?namespace\s+[\w.]+\s*\{|@\w+(?:\(.*)?$)/m;

export class ScriptRuntime extends Supervisor {
  constructor() {
    super({ worker: "script", isReusable: false, graceMilliseconds: 50 });
  }

  /** @param {Sources} sources */
  async build(sources) {
    const [[name, text]] = Object.entries(sources);
    if (!name.endsWith(".ts")) return { program: { name, code: text } };
    if (BEYOND_SUCRASE.test(text)) {
      throw new Error("it has a namespace or a decorator, which the page cannot turn into JavaScript");
    }
    try {
      // A field may use a parameter property only if Sucrase moves both into the constructor.
      const disableESTransforms = !PARAMETER_PROPERTY.test(text);
      const { code } = transform(text, { transforms: ["typescript"], disableESTransforms });
      return { program: { name, code } };
    } catch (error) {
      const { message, loc } = /** @type {Error & {loc?: {line: number}}} */ (error);
      return { refused: `${name}:${loc?.line ?? 1}: SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}` };
    }
  }
}
