// The tab's drafts. Each language and each exercise has a *slot*, which holds one.
//
// They are in the tab's own storage, so they survive a reload, and go when the tab is closed.

import { Store } from "../../shared/store.js";
import { isDraft, isUntouched, LANGUAGES } from "../languages.js";
import { KeptCode } from "./kept.js";

/** @import { Draft, Place } from "../types.js" */

/**
 * @typedef {object} Entry
 * @property {Draft} draft
 * @property {object} [undo] The editor's history.
 * @property {boolean} [isDownloaded]
 */

export class Drafts {
  /** False if the browser has refused to store the last change. */
  isStored = true;

  #tab = new Store("sessionStorage");
  #kept = new KeptCode();
  /** Each exercise as it starts, by its file's name, which is also its slot. */
  #exercises;
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  /** @type {Place} */
  #place;

  /** @param {Draft[]} exercises */
  constructor(exercises) {
    this.#exercises = new Map(exercises.map((exercise) => [exercise.fileName, exercise]));
    const older = this.#draftsOfTheFirstFormat();

    for (const slot of [...Object.keys(LANGUAGES), ...this.#exercises.keys()]) {
      const stored = this.#tab.get(`code ${slot}`);
      if (isDraft(stored.draft)) {
        this.#entries.set(slot, /** @type {Entry} */ (stored));
        continue;
      }
      const kept = this.#kept.draftIn(slot) ?? older.find((draft) => this.slotOf(draft) === slot);
      if (kept) this.#store(slot, { draft: kept });
      else this.#entries.set(slot, { draft: this.starter(slot) });
    }

    const placesOfOlder = older.map((draft) => this.#placeOf(draft));
    const places = /** @type {Place[]} */ ([this.#tab.get("place"), this.#kept.place(), ...placesOfOlder]);
    const isPlace = (/** @type {Place} */ { slot, language, rivers }) =>
      this.#entries.has(slot) && Object.hasOwn(LANGUAGES, language) && typeof rivers === "string";
    this.#place = places.find(isPlace) ?? { slot: "python", language: "python", rivers: "" };
    this.#tab.set("place", this.#place);
  }

  get slot() {
    return this.#place.slot;
  }

  /** The language that was last chosen, whether or not an exercise is open. */
  get ownLanguage() {
    return this.#place.language;
  }

  get isInExercise() {
    return this.#exercises.has(this.slot);
  }

  /** The user's own stones go with them from one language to the next. An exercise has its own. */
  get current() {
    const { draft } = this.#entry(this.slot);
    return this.isInExercise ? draft : { ...draft, rivers: this.#place.rivers };
  }

  get undo() {
    return this.#entry(this.slot).undo;
  }

  get isKeeping() {
    return this.#kept.isOn;
  }

  /** @param {Pick<Draft, "language" | "fileName">} draft */
  slotOf({ language, fileName }) {
    return language === "python" && this.#exercises.has(fileName) ? fileName : language;
  }

  /**
   * @param {string} slot
   * @returns {Draft}
   */
  starter(slot) {
    return (
      this.#exercises.get(slot) ?? { text: LANGUAGES[slot].starter, language: slot, fileName: "", rivers: "" }
    );
  }

  /** @param {string} slot */
  choose(slot) {
    this.#move(this.#exercises.has(slot) ? { slot } : { slot, language: slot });
  }

  /** @param {string} rivers */
  setRivers(rivers) {
    if (this.isInExercise) this.edit({ rivers });
    else this.#move({ rivers });
  }

  /**
   * @param {Partial<Draft>} change
   * @param {object} [undo]
   */
  edit(change, undo = this.undo) {
    const before = this.#entry(this.slot);
    const draft = { ...before.draft, ...change };
    const isDownloaded = before.isDownloaded && draft.text === before.draft.text;
    this.#store(this.slot, { draft, undo, isDownloaded });
    if (this.isKeeping) {
      this.isStored = this.#kept.put(this.slot, draft, before.draft.text);
      this.#kept.setPlace(this.#place);
    }
  }

  noteDownload() {
    this.#store(this.slot, { ...this.#entry(this.slot), isDownloaded: true });
  }

  /** @param {boolean} isOn */
  setKeeping(isOn) {
    if (!isOn) return this.#kept.forget();
    this.#kept.setPlace(this.#place);
    for (const [slot, { draft }] of this.#entries) {
      if (this.#hasWork(slot)) this.#kept.put(slot, draft, draft.text);
    }
  }

  /** The drafts that would be lost with the tab. */
  atRisk() {
    const isAtRisk = (/** @type {[string, Entry]} */ [slot, { draft, isDownloaded }]) =>
      this.#hasWork(slot) && !isDownloaded && !this.#kept.has(slot, draft.text);
    return [...this.#entries].filter(isAtRisk).map(([, { draft }]) => draft);
  }

  /** Those that are kept on this computer outside the slots, but for the one on show. */
  otherKept() {
    return this.#kept.others().filter(({ draft }) => draft.text !== this.current.text);
  }

  /**
   * Keeps a slot's draft among the others, as one of those is about to take its place.
   * @param {string} slot
   */
  setAside(slot) {
    if (this.#hasWork(slot)) this.#kept.setAside(this.#entry(slot).draft);
  }

  /** It had one draft for a tab, and a list for the computer. The latest comes first. */
  #draftsOfTheFirstFormat() {
    return [this.#tab.get("draft"), ...this.#kept.others().map(({ draft }) => draft)].filter(isDraft);
  }

  /** @param {string} slot */
  #hasWork(slot) {
    const { text } = this.#entry(slot).draft;
    return !isUntouched(text) && text !== this.starter(slot).text;
  }

  /** @param {string} slot */
  #entry(slot) {
    return /** @type {Entry} */ (this.#entries.get(slot));
  }

  /**
   * @param {Draft} draft
   * @returns {Place}
   */
  #placeOf(draft) {
    const slot = this.slotOf(draft);
    return { slot, language: draft.language, rivers: this.#exercises.has(slot) ? "" : draft.rivers };
  }

  /** @param {Partial<Place>} change */
  #move(change) {
    this.#place = { ...this.#place, ...change };
    this.#tab.set("place", this.#place);
    if (this.isKeeping) this.#kept.setPlace(this.#place);
  }

  /**
   * @param {string} slot
   * @param {Entry} entry
   */
  #store(slot, entry) {
    this.#entries.set(slot, entry);
    // A long history may not fit where the code alone does.
    const key = `code ${slot}`;
    this.isStored = this.#tab.set(key, entry) || this.#tab.set(key, { ...entry, undo: undefined });
  }
}
