// Checks a solution in this browser. The judge decides everything, and this only does as it asks.

import { CppRuntime } from "./cpp.js";
import { download, keptFiles, megabytesToDownload } from "./downloads.js";
import { JavaRuntime } from "./java.js";
import { Judge } from "./judge.js";
import { PythonRuntime } from "./python.js";
import { ScriptRuntime } from "./script.js";

/** @import { Problem } from "../shared/engine/types.js" */
/** @import { Progress, Runtime } from "./types.js" */

/** @typedef {{language: string, name: string, text: string, rivers: string, failedBefore: string}} Job */
/** @typedef {"check" | "steps" | "grade"} Kind */

const scriptRuntime = new ScriptRuntime();

/** @type {Record<string, (files: Record<string, ArrayBuffer>) => Runtime>} */
const RUNTIMES = {
  python: (files) => new PythonRuntime(files),
  cpp: (files) => new CppRuntime(files),
  java: () => new JavaRuntime(),
  javascript: () => scriptRuntime,
  typescript: () => scriptRuntime,
};

/** @param {string} language */
export const canRun = (language) => language in RUNTIMES;

export class Checker {
  /** @type {Map<string, Runtime>} */
  #runtimes = new Map();
  /** For each language, the look into the cache for its files. @type {Map<string, Promise<void>>} */
  #preparations = new Map();
  /** Those whose worker has run code from the editor, which may be a student's too. @type {Set<Runtime>} */
  #usedByDrafts = new Set();
  #judge = new Judge();
  /** Settles once the last job has ended. @type {Promise<unknown>} */
  #lastJob = Promise.resolve();

  /**
   * Starts the language's runtime, if it is already downloaded.
   * @param {string} language
   */
  prepare(language) {
    if (!canRun(language) || this.#preparations.has(language) || this.#runtimes.has(language)) return;
    const preparation = keptFiles(language).then((files) => {
      if (!files) return void this.#preparations.delete(language);
      const runtime = RUNTIMES[language](files);
      this.#runtimes.set(language, runtime);
      // A check would meet the same trouble, and tell of it.
      runtime.warmUp().catch(() => {});
    });
    this.#preparations.set(language, preparation);
  }

  /** @param {string} language */
  async megabytesToDownload(language) {
    return this.#runtimes.has(language) ? 0 : megabytesToDownload(language);
  }

  /**
   * @param {Job} job
   * @param {(progress: Progress) => void} onProgress
   * @param {AbortSignal} signal
   * @returns {Promise<{report: any} | {problem: Problem}>}
   */
  check(job, onProgress, signal) {
    return this.#inTurn("check", job, onProgress, signal);
  }

  /**
   * Records the solution's call on one river.
   * @param {{language: string, text: string, river: string}} job
   * @param {AbortSignal} signal
   * @returns {Promise<{record: any} | {reason: string}>}
   */
  steps(job, signal) {
    return this.#inTurn("steps", job, () => {}, signal);
  }

  /**
   * Checks one submission of a class.
   * @param {{language: string, reason?: string}} job A `GradeJob`.
   * @param {(progress: Progress) => void} onProgress
   * @param {AbortSignal} signal
   */
  grade(job, onProgress, signal) {
    return this.#inTurn("grade", job, onProgress, signal);
  }

  /**
   * @param {Kind} kind
   * @param {{language: string}} job
   * @param {(progress: Progress) => void} onProgress
   * @param {AbortSignal} signal
   */
  #inTurn(kind, job, onProgress, signal) {
    const outcome = this.#lastJob.then(() => this.#run(kind, job, onProgress, signal));
    this.#lastJob = outcome.catch(() => {});
    return outcome;
  }

  /**
   * @param {Kind} kind
   * @param {{language: string}} job
   * @param {(progress: Progress) => void} onProgress
   * @param {AbortSignal} signal
   */
  async #run(kind, job, onProgress, signal) {
    signal.throwIfAborted();
    // A submission's worker is always ended, so this is only about a draft.
    let isLookingForAMend = false;
    const stop = () => {
      const runtime = this.#runtimes.get(job.language);
      // A search for a mend ends at its next short step, which is sooner than such a runtime restarts.
      if (signal.aborted && isLookingForAMend && runtime?.isReusable) return;
      this.#judge.end();
      runtime?.stop();
    };
    /** @param {Progress} progress */
    const noteProgress = (progress) => {
      if (kind === "check" && progress.report) isLookingForAMend = true;
      onProgress(progress);
    };
    signal.addEventListener("abort", stop);
    try {
      return await this.#converse(kind, job, noteProgress, signal);
    } catch (error) {
      if (!signal.aborted) stop();
      throw signal.aborted ? signal.reason : error;
    } finally {
      signal.removeEventListener("abort", stop);
    }
  }

  /**
   * @param {Kind} kind
   * @param {{language: string}} job
   * @param {(progress: Progress) => void} onProgress
   * @param {AbortSignal} signal
   */
  async #converse(kind, job, onProgress, signal) {
    /** @type {unknown[]} */
    const programs = [];
    /** @type {Runtime | undefined} */
    let runtime;
    const outcome = await this.#judge.run({ [kind]: job }, async (request, progress) => {
      // Not before now, so that nothing is downloaded for a file that has no function, say.
      runtime = await this.#runtimeFor(job.language, onProgress, signal);
      if (kind !== "grade") this.#usedByDrafts.add(runtime);
      else if (this.#usedByDrafts.delete(runtime)) renew(runtime);
      onProgress({ ...progress, report: request.show?.report });
      return carryOut(request, runtime, programs).catch((error) => ({ failure: error.message }));
    });
    if (runtime && kind === "grade") renew(runtime);
    else runtime?.rest();
    return outcome;
  }

  /**
   * @param {string} language
   * @param {(progress: Progress) => void} onProgress
   * @param {AbortSignal} signal
   */
  async #runtimeFor(language, onProgress, signal) {
    await this.#preparations.get(language);
    let runtime = this.#runtimes.get(language);
    if (!runtime) {
      runtime = RUNTIMES[language](await download(language, onProgress, signal));
      this.#runtimes.set(language, runtime);
    }
    signal.throwIfAborted();
    return runtime;
  }
}

/**
 * Starts a new worker, so that none runs the code of two students. One could change a file of Python's library, say.
 * @param {Runtime} runtime
 */
function renew(runtime) {
  runtime.stop();
  runtime.warmUp().catch(() => {});
}

/**
 * @param {any} request A `Request` of `src/check/hosts/browser/requests.rs`.
 * @param {Runtime} runtime
 * @param {unknown[]} programs Those built so far. The judge knows each by its index.
 */
async function carryOut({ build, start, listen, show }, runtime, programs) {
  if (show) return "done";
  if (listen) return { heard: await runtime.listen(listen.lines, listen.milliseconds) };
  if (start) {
    await runtime.start(programs[start.program], start.keptBytes);
    return "done";
  }
  const built = await runtime.build(build.sources, build.options);
  return "refused" in built ? built : { built: programs.push(built.program) - 1 };
}
