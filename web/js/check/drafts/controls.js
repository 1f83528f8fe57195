// All that changes the draft, or leads to another: the editor, the language, a file and the user's stones.

import { byId, find, html } from "../../shared/dom.js";
import { Editor } from "../editor/editor.js";
import { guessLanguage, unknownLanguageOf } from "../editor/guess-language.js";
import { withClass } from "../editor/placing.js";
import { isUntouched, languageOfFile, LANGUAGES } from "../languages.js";
import { note, refuse } from "./note.js";
import { readFile } from "./read-file.js";

/** @import { Draft } from "../types.js" */
/** @import { Drafts } from "./drafts.js" */

/**
 * @typedef {object} Listeners
 * @property {() => void} onChange
 * @property {() => void} onOtherSolution Another draft is on show, or a file of another name has replaced it.
 * @property {() => void} onSubmit
 */

const GARBLED = "It is not UTF-8, so some of its characters were lost.";

const languageChoice = find("language", HTMLSelectElement);
const fileInput = find("my-file", HTMLInputElement);
const ownStones = find("my-stones", HTMLTextAreaElement);

export class DraftControls {
  editor;
  /** How many files have been chosen and are not yet in the editor. */
  filesToRead = 0;

  #drafts;
  #listeners;
  /** Files are read in turn, so that the last one chosen is the one that stays. */
  #reading = Promise.resolve();
  /** The slot that was on show, if a paste or a file has led to this one. @type {string | undefined} */
  #slotBefore;
  /** What the last paste or file replaced, so that Undo brings its name back too. @type {Draft | undefined} */
  #replaced;
  /** The last text to be moved by its look. If the user brings it back, they know its language better. */
  #movedText = "";

  /**
   * @param {Drafts} drafts
   * @param {Listeners} listeners
   */
  constructor(drafts, listeners) {
    this.#drafts = drafts;
    this.#listeners = listeners;
    this.editor = new Editor(byId("editor"), {
      onEdit: (text, undo, isUndo) => this.#takeEdit(text, undo, isUndo),
      onArrival: (text, isOverStarter) => this.#takeArrival(text, isOverStarter),
      onFile: (file) => this.#open(file),
      onSubmit: listeners.onSubmit,
    });
    for (const [value, { title }] of Object.entries(LANGUAGES)) {
      languageChoice.append(html("option", { value }, title));
    }
    // They may have been typed before this code ran.
    if (ownStones.value) drafts.setRivers(ownStones.value);
    this.#showDraft();

    languageChoice.addEventListener("change", () => this.goTo(languageChoice.value));
    fileInput.addEventListener("change", () => this.openChosenFile());
    ownStones.addEventListener("input", () => this.setRivers(ownStones.value));
    ownStones.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      listeners.onSubmit();
    });
  }

  /** @param {string} slot */
  goTo(slot) {
    if (slot === this.#drafts.slot) return;
    this.#drafts.choose(slot);
    this.#slotBefore = this.#replaced = undefined;
    this.#showDraft();
    note("");
    this.#listeners.onOtherSolution();
    this.#listeners.onChange();
  }

  /**
   * Replaces the text of the slot that this belongs in, as a step that Undo takes back.
   * @param {Omit<Draft, "rivers">} draft
   * @param {string} news
   */
  put({ text, language, fileName }, news) {
    const slotBefore = this.#drafts.slot;
    this.goTo(this.#drafts.slotOf({ language, fileName }));
    if (slotBefore !== this.#drafts.slot) this.#slotBefore = slotBefore;

    this.#replaced = this.#drafts.current;
    const before = this.#replaced.text;
    this.#drafts.edit({ fileName });
    this.editor.replaceAll(text);
    if (before === text || isUntouched(before)) note(news);
    else note(`${news} It replaced what was here.`, () => this.editor.undo());
    this.#listeners.onChange();
  }

  /** @param {string} rivers */
  setRivers(rivers) {
    this.#drafts.setRivers(rivers);
    if (ownStones.value !== rivers) ownStones.value = rivers;
    this.#listeners.onChange();
  }

  openChosenFile() {
    const file = fileInput.files?.[0];
    // Or choosing the same file again would be no change.
    fileInput.value = "";
    if (file) this.#open(file);
  }

  /** @param {File} file */
  #open(file) {
    this.filesToRead += 1;
    this.#listeners.onChange();
    this.#reading = this.#reading.then(async () => {
      const contents = await readFile(file);
      if ("refusal" in contents) refuse(`Not opened: ${file.name} ${contents.refusal}.`);
      else this.#takeFile(file.name, contents);
      this.filesToRead -= 1;
      this.#listeners.onChange();
    });
  }

  /**
   * @param {string} fileName
   * @param {{text: string, isGarbled: boolean}} contents
   */
  #takeFile(fileName, { text, isGarbled }) {
    const { current } = this.#drafts;
    const language = languageOfFile(fileName) ?? guessLanguage(text) ?? current.language;
    if (fileName !== current.fileName) this.#listeners.onOtherSolution();
    const news = isGarbled ? `Opened ${fileName}. ${GARBLED}` : `Opened ${fileName}.`;
    this.put({ text, language, fileName }, news);
  }

  /**
   * @param {string} text
   * @param {boolean} isOverStarter
   */
  #takeArrival(text, isOverStarter) {
    const { current, isInExercise } = this.#drafts;
    const language = this.#languageFor(text);
    const isMoved = language !== current.language;
    if (isMoved) this.#movedText = text;
    const { title } = LANGUAGES[language];
    const mayNeedItsClass = isOverStarter && !unknownLanguageOf({ text, fileName: "" });
    this.put(
      {
        text: mayNeedItsClass ? withClass(text, language) : text,
        language,
        fileName: isInExercise && !isMoved ? current.fileName : "",
      },
      isMoved ? `This looks like ${title}, so it went into your ${title} draft.` : "Pasted.",
    );
    this.editor.moveToEnd();
  }

  /** @param {string} text */
  #languageFor(text) {
    const chosen = this.#drafts.current.language;
    const guess = text === this.#movedText ? undefined : guessLanguage(text);
    const isValidAsChosen = guess === "javascript" && chosen === "typescript";
    return guess && !isValidAsChosen ? guess : chosen;
  }

  /**
   * @param {string} text
   * @param {object} undo
   * @param {boolean} isUndo
   */
  #takeEdit(text, undo, isUndo) {
    const { fileName } = isUndo && this.#replaced?.text === text ? this.#replaced : this.#drafts.current;
    this.#drafts.edit({ text, fileName }, undo);
    note("");
    this.#listeners.onChange();
    // All that brought the user to this draft has been taken back. The editor must first finish that.
    const slotBefore = this.#slotBefore;
    if (isUndo && slotBefore && isUntouched(text)) queueMicrotask(() => this.goTo(slotBefore));
  }

  #showDraft() {
    const { current, undo } = this.#drafts;
    this.editor.show(current, undo);
    languageChoice.value = current.language;
    ownStones.value = current.rivers;
  }
}
