// The check that is running, and the last that finished.

import { DownloadError } from "../runtimes/downloads.js";
import { MOST_SOURCE_BYTES } from "../shared/facts.js";
import { TOO_LONG } from "./drafts/read-file.js";
import { languageOutOfReach } from "./elsewhere.js";
import { nameOf } from "./languages.js";

/** @import { Checker } from "../runtimes/checker.js" */
/** @import { Progress } from "../runtimes/types.js" */
/** @import { Problem } from "../shared/engine/types.js" */
/** @import { Draft, Report } from "./types.js" */

export class Checks {
  /**
   * Once it has its verdict, it is looking for a mend.
   * @type {{draft: Draft, progress: Progress, stopper: AbortController, hasVerdict: boolean} | undefined}
   */
  running;
  /**
   * There is no report for a language that the page cannot run.
   * @type {{draft: Draft, report?: Report} | undefined}
   */
  finished;
  /** Why the last check came to no end. */
  trouble = "";
  /** Whether that trouble is a download that no host would give. */
  lacksItsDownload = false;
  /**
   * Why the user's stones cannot be read.
   * @type {Problem | undefined}
   */
  problem;

  #checker;
  #failedBefore = "";
  #onChange;
  #onVerdict;
  #onEnd;

  /**
   * @param {Checker} checker
   * @param {{onChange: () => void, onVerdict: () => void, onEnd: () => void}} listeners `onVerdict` is also
   *   told of trouble. `onEnd` follows it, after any search for a mend. Neither is told of a Stop.
   */
  constructor(checker, { onChange, onVerdict, onEnd }) {
    this.#checker = checker;
    this.#onChange = onChange;
    this.#onVerdict = onVerdict;
    this.#onEnd = onEnd;
  }

  /** @param {Draft} draft */
  async start(draft) {
    this.#clear();
    this.problem = undefined;
    const stopper = new AbortController();
    try {
      if (languageOutOfReach(draft)) this.finished = { draft };
      else if (draft.text.length > MOST_SOURCE_BYTES) this.trouble = `The code ${TOO_LONG}.`;
      else await this.#run(draft, stopper);
    } catch (error) {
      if (stopper.signal.aborted) return;
      // Trouble in looking for a mend takes nothing from the verdict.
      if (!this.running?.hasVerdict) this.trouble = explain(error);
      this.lacksItsDownload = error instanceof DownloadError;
    }
    if (stopper.signal.aborted) return;
    const isVerdictShown = this.running?.hasVerdict;
    this.running = undefined;
    if (!isVerdictShown) this.#onVerdict();
    this.#onEnd();
  }

  stop() {
    this.running?.stopper.abort();
    this.running = undefined;
  }

  /** For another solution, which the last report says nothing about. */
  forget() {
    this.#clear();
    this.#failedBefore = "";
    this.finished = undefined;
  }

  #clear() {
    this.stop();
    this.trouble = "";
    this.lacksItsDownload = false;
  }

  /**
   * @param {Draft} draft
   * @param {AbortController} stopper
   */
  async #run(draft, stopper) {
    /** @type {Progress} */
    const progress = { doing: "starting" };
    const running = { draft, progress, stopper, hasVerdict: false };
    this.running = running;
    this.#onChange();
    /** @param {Progress} progress */
    const onProgress = (progress) => {
      running.progress = progress;
      if (!progress.report) return this.#onChange();
      running.hasVerdict = true;
      this.#finish(draft, progress.report);
      this.#onVerdict();
    };
    const { language, text, rivers } = draft;
    const request = { language, name: nameOf(draft), text, rivers, failedBefore: this.#failedBefore };
    /** @type {{report?: Report, problem?: Problem}} */
    const { report, problem } = await this.#checker.check(request, onProgress, stopper.signal);
    stopper.signal.throwIfAborted();

    this.problem = problem;
    if (report) this.#finish(draft, report);
  }

  /**
   * @param {Draft} draft
   * @param {Report} report
   */
  #finish(draft, report) {
    this.finished = { draft, report };
    if (report.data.verdict === "accepted") this.#failedBefore = "";
    // A river that fails only after others shows nothing alone.
    if (report.river_text)
      this.#failedBefore = report.data.earlier_rivers.length === 0 ? report.river_text : "";
  }
}

/**
 * Whether a check of one draft is also a check of the other.
 * @param {Draft | undefined} one
 * @param {Draft} other
 */
export function isSameCheck(one, other) {
  return one?.text === other.text && one.language === other.language && one.rivers === other.rivers;
}

/** @param {unknown} error */
function explain(error) {
  if (error instanceof DownloadError)
    return `${error.message}\nNothing is lost. Press the button to try again.`;
  return `The page could not finish the check, which says nothing against your code.\n${error}`;
}
