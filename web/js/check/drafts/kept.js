// The code that is kept on this computer. All tabs share it, and it is empty until the user asks for it.
//
// Code is being kept if it has any of these keys:
// - `place`: which draft was open.
// - `code SLOT`: the draft of a language or an exercise, with its time and the tab that wrote it.
// - `draft ID`: any other, with its time. It is one that would have been written over, or one of the
//   first format, which had only these.

import { Store } from "../../shared/store.js";
import { isDraft, isUntouched } from "../languages.js";

/** @import { Draft, Place } from "../types.js" */

/** @typedef {{draft: Draft, time: number}} Dated */

const newId = () => Math.random().toString(36).slice(2);

export class KeptCode {
  #store = new Store("localStorage");
  #writer = newId();

  get isOn() {
    return this.#store.keys().length > 0;
  }

  place() {
    return this.#store.get("place");
  }

  /** @param {Place} place */
  setPlace(place) {
    this.#store.set("place", place);
  }

  /**
   * @param {string} slot
   * @returns {Draft | undefined}
   */
  draftIn(slot) {
    const { draft } = this.#store.get(`code ${slot}`);
    return isDraft(draft) ? draft : undefined;
  }

  /**
   * Returns whether it was stored.
   * @param {string} slot
   * @param {Draft} draft
   * @param {string} textBefore What this tab had there. Any other text is another tab's work.
   */
  put(slot, draft, textBefore) {
    const old = this.#store.get(`code ${slot}`);
    const isOthersWork =
      isDraft(old.draft) &&
      old.writer !== this.#writer &&
      ![textBefore, draft.text].includes(old.draft.text) &&
      !isUntouched(old.draft.text);
    const isFree = !isOthersWork || this.#store.set(`draft ${old.writer} ${slot}`, old);
    return isFree && this.#store.set(`code ${slot}`, { draft, time: Date.now(), writer: this.#writer });
  }

  /** @param {Draft} draft It is about to lose its slot. */
  setAside(draft) {
    const isThere = this.others().some((other) => other.draft.text === draft.text);
    if (!isThere) this.#store.set(`draft ${newId()}`, { draft, time: Date.now() });
  }

  /** Those that are in no slot, the latest first. */
  others() {
    /** @type {Dated[]} */
    const others = [];
    for (const key of this.#store.keys().filter((key) => key.startsWith("draft "))) {
      const { draft, time } = this.#store.get(key);
      if (isDraft(draft)) others.push({ draft, time });
    }
    return others.sort((one, other) => other.time - one.time);
  }

  /**
   * @param {string} slot
   * @param {string} text
   */
  has(slot, text) {
    return this.draftIn(slot)?.text === text || this.others().some(({ draft }) => draft.text === text);
  }

  forget() {
    this.#store.clear();
  }
}
