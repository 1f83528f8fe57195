// The grading of one class: its rows, checked one at a time, and what they add up to. It is only in memory.

import { DownloadError } from "../../runtimes/downloads.js";
import { runInNewJudge } from "../../runtimes/judge.js";
import { bytesOf } from "../../shared/unpack.js";
import { textOf } from "../drafts/read-file.js";
import { listSubmissions } from "./list.js";

/** @import { Checker } from "../../runtimes/checker.js" */
/** @import { ChosenFile, Row, Summary } from "./types.js" */

const STOPPED = "the grading was stopped before this file was checked";
const NO_DOWNLOAD = "the download for its language failed";
const NEVER_STOPS = new AbortController().signal;

export class Grading {
  /** @type {Row[]} */
  rows = [];
  isRunning = false;
  /** The judge's word for what it is doing with a row. It is empty until the first row. */
  doing = "";
  /** Once every row has a grade. The zip is in base 64. @type {{summary: Summary, zip: string} | undefined} */
  result;
  trouble = "";

  #checker;
  #onChange;
  #stopper = new AbortController();
  /** Each try could take half a minute, so one failure stands for all the files in that language. */
  #languagesWithNoDownload = new Set();

  /**
   * @param {Checker} checker
   * @param {(row?: Row) => void} onChange It is given the row that has changed, if one has.
   */
  constructor(checker, onChange) {
    this.#checker = checker;
    this.#onChange = onChange;
  }

  /** @param {ChosenFile[] | Promise<ChosenFile[]>} files */
  start(files) {
    return this.#run(async () => {
      const submissions = await listSubmissions(await files, this.#stopper.signal);
      this.rows = submissions.map((submission) => ({ submission }));
      await this.#gradeAll(this.rows);
    });
  }

  get canGoOn() {
    return !this.isRunning && this.rows.some((row) => row.canRetry);
  }

  goOn() {
    const rest = this.rows.filter((row) => row.canRetry);
    for (const row of rest) {
      row.graded = undefined;
      this.#onChange(row);
    }
    return this.#run(() => this.#gradeAll(rest));
  }

  /** The rows that are left become "not checked", so that the sheet still has everyone. */
  stop() {
    this.#stopper.abort();
  }

  /** @param {() => Promise<void>} work */
  async #run(work) {
    this.#stopper = new AbortController();
    this.#languagesWithNoDownload.clear();
    this.isRunning = true;
    this.doing = "";
    this.result = undefined;
    this.trouble = "";
    this.#onChange();
    try {
      await work();
    } catch (error) {
      if (!this.#stopper.signal.aborted)
        this.trouble = `The page could not read or grade these files.\n${error}`;
    }
    this.isRunning = false;
    this.#onChange();
  }

  /** @param {Row[]} rows */
  async #gradeAll(rows) {
    for (const row of rows) {
      await this.#grade(row);
      this.#onChange(row);
    }
    const sheetRows = this.rows.map((row) => row.graded?.sheetRow);
    this.result = await runInNewJudge({ sum: { rows: sheetRows } });
  }

  /** @param {Row} row */
  async #grade(row) {
    const reason = row.submission.reason ?? (await this.#tryToCheck(row));
    row.canRetry = Boolean(reason) && !row.submission.reason;
    // Given a reason, the judge runs nothing, and only makes the report and the row.
    if (reason) row.graded = await this.#checker.grade({ ...jobOf(row), reason }, () => {}, NEVER_STOPS);
  }

  /**
   * Returns the reason if it could not, for now.
   * @param {Row} row
   * @returns {Promise<string | undefined>}
   */
  async #tryToCheck(row) {
    const { language } = row.submission;
    const { signal } = this.#stopper;
    if (signal.aborted) return STOPPED;
    if (this.#languagesWithNoDownload.has(language)) return NO_DOWNLOAD;

    /** @param {{doing: string}} progress */
    const onProgress = ({ doing }) => {
      this.doing = doing;
      this.#onChange();
    };
    try {
      onProgress({ doing: "starting" });
      row.graded = await this.#checker.grade(jobOf(row), onProgress, signal);
      return undefined;
    } catch (error) {
      if (signal.aborted) return STOPPED;
      if (!(error instanceof DownloadError)) return /** @type {Error} */ (error).message;
      this.trouble = error.message;
      this.#languagesWithNoDownload.add(language);
      return NO_DOWNLOAD;
    }
  }
}

/** @param {Row} row */
function jobOf({ submission: { name, fileName, language, contents } }) {
  return { name, fileName, language, text: textOf(bytesOf(contents)) };
}
