// The grading of one class: its rows, checked one at a time, and what they add up to. It is only in memory.

import { DownloadError } from "../../runtimes/downloads.js";
import { Judge } from "../../runtimes/judge.js";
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
  /** It is `doing` nothing until the check of a row has begun. @type {{doing?: string} | undefined} */
  running;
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
    return !this.running && this.rows.some((row) => row.isPutOff);
  }

  goOn() {
    const rest = this.rows.filter((row) => row.isPutOff);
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
    this.running = {};
    this.result = undefined;
    this.trouble = "";
    this.#onChange();
    try {
      await work();
    } catch (error) {
      if (!this.#stopper.signal.aborted)
        this.trouble = `The page could not read or grade these files.\n${error}`;
    }
    this.running = undefined;
    this.#onChange();
  }

  /** @param {Row[]} rows */
  async #gradeAll(rows) {
    for (const row of rows) {
      await this.#grade(row);
      this.#onChange(row);
    }
    const judge = new Judge();
    const sheetRows = this.rows.map((row) => row.graded?.sheetRow);
    this.result = await judge.run({ sum: { rows: sheetRows } }).finally(() => judge.end());
  }

  /** @param {Row} row */
  async #grade(row) {
    const { language, reason } = row.submission;
    const { signal } = this.#stopper;
    row.isPutOff = false;
    if (reason) return this.#giveUp(row, reason);
    if (this.#languagesWithNoDownload.has(language)) return this.#putOff(row, NO_DOWNLOAD);

    /** @param {{doing: string}} progress */
    const onProgress = ({ doing }) => {
      this.running = { doing };
      this.#onChange();
    };
    try {
      signal.throwIfAborted();
      onProgress({ doing: "starting" });
      row.graded = await this.#checker.grade(jobOf(row), onProgress, signal);
    } catch (error) {
      if (signal.aborted) return this.#putOff(row, STOPPED);
      if (!(error instanceof DownloadError)) return this.#giveUp(row, /** @type {Error} */ (error).message);
      this.trouble = error.message;
      this.#languagesWithNoDownload.add(language);
      return this.#putOff(row, NO_DOWNLOAD);
    }
  }

  /**
   * @param {Row} row
   * @param {string} reason
   */
  #putOff(row, reason) {
    row.isPutOff = true;
    return this.#giveUp(row, reason);
  }

  /**
   * @param {Row} row
   * @param {string} reason Why it is not checked.
   */
  async #giveUp(row, reason) {
    const job = { ...jobOf(row), reason };
    row.graded = await this.#checker.grade(job, () => {}, NEVER_STOPS);
  }
}

/** @param {Row} row */
function jobOf({ submission: { name, fileName, language, contents } }) {
  return { name, fileName, language, text: textOf(bytesOf(contents)) };
}
