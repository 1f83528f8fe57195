// Grading a class. It takes the place of the editor and the report on the screen, and touches no draft.

import { byId, find, onPress } from "../../shared/dom.js";
import { askBeforeLeaving } from "../../shared/leaving.js";
import { saveFile } from "../../shared/save-file.js";
import { bytesOf } from "../../shared/unpack.js";
import { droppedFiles, looksLikeAClass, takeFilesOf } from "./chosen-files.js";
import { Grading } from "./grading.js";
import { RowsView } from "./rows.js";
import { drawStatus } from "./status.js";
import { drawSubmission } from "./submission.js";

/** @import { Checker } from "../../runtimes/checker.js" */
/** @import { ChosenFile, Row } from "./types.js" */

export class ClassView {
  #checker;
  #rowsView = new RowsView((row) => this.#open(row));
  /** @type {Grading | undefined} */
  #grading;
  /** One whose grades were not downloaded, so that Undo can bring it back. @type {Grading | undefined} */
  #replaced;
  /** @type {Row | undefined} */
  #openRow;
  /** The last to be downloaded. @type {Grading["result"]} */
  #savedResult;

  /** @param {Checker} checker */
  constructor(checker) {
    this.#checker = checker;
    onPress(byId("to-class"), () => this.#show());
    onPress(byId("leave-class"), () => {
      this.hide();
      byId("to-class").focus();
    });
    onPress(byId("stop-class"), () => this.#grading?.stop());
    onPress(byId("go-on-with-class"), () => {
      this.#grading?.goOn();
      byId("stop-class").focus();
    });
    onPress(byId("download-grades"), () => this.#download());
    onPress(byId("undo-class"), () => this.#bringBack());
    onPress(byId("close-submission"), () => this.#close());
    askBeforeLeaving(() => this.#hasUnsavedGrades());
    this.#listenToDrops();
    for (const id of ["class-files", "class-folder"]) {
      const input = find(id, HTMLInputElement);
      const take = () => {
        if (input.files?.length) this.#grade(takeFilesOf(input));
      };
      input.addEventListener("change", take);
      // They may have been chosen before this code ran.
      take();
    }
  }

  /** Any grading goes on out of sight. */
  hide() {
    byId("class").hidden = true;
  }

  #show() {
    byId("class").hidden = false;
    byId("class-title").focus();
  }

  /** On the whole page and before the editor, since a drop that nothing takes would replace the page. */
  #listenToDrops() {
    const isOnShow = () => !byId("check-screen").hidden;
    addEventListener("dragover", (event) => {
      if (isOnShow() && event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    /** @param {DragEvent} event */
    const takeDrop = (event) => {
      const drop = event.dataTransfer;
      if (!isOnShow() || !drop?.files.length) return;
      if (byId("class").hidden && !looksLikeAClass(drop)) return;
      event.preventDefault();
      event.stopPropagation();
      this.#grade(droppedFiles(drop));
    };
    addEventListener("drop", takeDrop, { capture: true });
  }

  /** @param {ChosenFile[] | Promise<ChosenFile[]>} files */
  #grade(files) {
    /** @type {Grading} */
    const grading = new Grading(this.#checker, (row) => {
      if (grading === this.#grading) this.#draw(grading, row);
    });
    if (this.#hasUnsavedGrades()) this.#replaced = this.#grading;
    this.#switchTo(grading);
    grading.start(files);
  }

  #bringBack() {
    const grading = this.#replaced;
    if (!grading) return;
    this.#replaced = undefined;
    this.#switchTo(grading);
    this.#draw(grading);
  }

  /** @param {Grading} grading */
  #switchTo(grading) {
    this.#grading?.stop();
    this.#grading = grading;
    byId("class-replaced").hidden = !this.#replaced;
    this.#setOpenRow(undefined);
    this.#show();
  }

  /**
   * @param {Grading} grading
   * @param {Row} [changedRow]
   */
  #draw(grading, changedRow) {
    this.#rowsView.draw(grading.rows, grading.result?.summary);
    if (changedRow) this.#rowsView.drawRow(changedRow);
    // It is being checked again, so the report on show is out of date.
    if (changedRow && changedRow === this.#openRow) this.#setOpenRow(undefined);
    drawStatus(grading);
  }

  /** @param {Row} row */
  #open(row) {
    if (!row.graded) return;
    drawSubmission(row.submission.name, row.graded);
    this.#setOpenRow(row);
    byId("submission").scrollTop = 0;
    byId("submission-name").focus();
  }

  #close() {
    if (this.#openRow) this.#rowsView.focus(this.#openRow);
    this.#setOpenRow(undefined);
  }

  /** @param {Row | undefined} row */
  #setOpenRow(row) {
    this.#openRow = row;
    this.#rowsView.markOpen(row);
    byId("submission").hidden = !row;
    byId("class-summary").hidden = Boolean(row);
  }

  #download() {
    this.#savedResult = this.#grading?.result;
    if (this.#savedResult) saveFile("grades.zip", bytesOf(this.#savedResult.zip), "application/zip");
  }

  #hasUnsavedGrades() {
    const { rows = [], result } = this.#grading ?? {};
    const isSaved = result !== undefined && result === this.#savedResult;
    return !isSaved && rows.some((row) => row.graded?.report.data.verdict);
  }
}
