// All the state of the page: the text in the box, the river read from it, and how it is being looked at.

import { lessonOf, readLink, screenOf, writeLink } from "../navigation/link.js";
import { Edits } from "./edits.js";
import { Games } from "./games.js";

/** @import { Counts, Engine, Extent, Opening, Overview, Problem, River, Scene, Stones, TreeNode, Verdict } from "../engine/types.js" */
/** @import { Screen } from "../navigation/link.js" */
/** @import { Snapshot } from "./edits.js" */

/** @typedef {{text: string, index: number}} Box The text, and which of its rivers is chosen. */

/** @typedef {Box & {revealed?: string[]}} Kept What a reload needs besides the link. */

/**
 * While the answer is hidden, even the room left for the jumps would be a hint.
 * @type {Extent}
 */
const NO_EXTENT = { furthest: 0, topJump: 0, mostArrivals: 0, furthestAttempt: 0 };

/** The engine takes any step past the last for the last. */
export const LAST_STEP = Number.MAX_SAFE_INTEGER;

/** After an edit, a river of more stones keeps its step, since the way back to it would be long. */
const MOST_TO_START_AGAIN = 20;

/** Low enough for one click on four stones, and too high for two of the examples. */
const SHARE_IF_ALIKE = 0.75;

export class Desk {
  /** @type {Box} */
  box;
  riverCount = 1;
  /** @type {Problem | undefined} */
  problem;
  /** Whether the box has changed since it was read. */
  isUnread = false;
  /** @type {Counts | null} */
  counts = null;

  view;
  /** @type {Screen} */
  screen = "explore";
  /** The step of Learn, as a link names it. */
  lesson = "";
  edits = new Edits();
  games = new Games();
  /** Whether the player of the game has asked if the far bank is within reach. */
  asked = false;
  /** Whether the river is the one from before, but for a few stones. The picture then keeps its place. */
  isSmallChange = false;

  #engine;
  #opening;
  /** @type {Stones} */
  #stones;
  /**
   * The stones with their extent. It stays the same object, so that the views can tell when it changes.
   * @type {{river: River, isHidden: boolean} | undefined}
   */
  #measured;
  /**
   * The rivers whose answers have been asked for. While `view.hidden`, every other is hidden.
   * @type {Set<string>}
   */
  #revealed = new Set();
  #isTyping = false;
  #hasOpened = false;
  #isAtVerdict = false;

  /**
   * @param {Engine} engine
   * @param {Opening} opening
   */
  constructor(engine, opening) {
    this.#engine = engine;
    this.#opening = opening;
    this.box = { text: opening.text, index: opening.index };
    this.#stones = opening.river;
    this.#revealed = new Set(opening.revealed);
    this.view = readLink(opening.link).view;
    this.#read(this.box);
  }

  /** The last river that could be read. With a problem, it is not the one in the box. */
  get river() {
    const { isHidden } = this;
    if (this.#measured?.isHidden !== isHidden) {
      const extent = isHidden ? NO_EXTENT : this.#ask({ extent: {} });
      this.#measured = { river: { ...this.#stones, ...extent }, isHidden };
    }
    return this.#measured.river;
  }

  /** Whether the answer of the river on show is hidden. */
  get isHidden() {
    return this.#hides(this.#stones.text);
  }

  /** A hidden river has only the game. Its method and step wait in `view`. */
  get isGame() {
    return this.view.isGame || this.isHidden;
  }

  /**
   * The rivers in the box whose answers are hidden.
   * @returns {string[]}
   */
  hiddenRivers() {
    if (!this.view.hidden) return [];
    const inBox = this.#engine({ rivers: { text: this.box.text } }) ?? [];
    return [this.#stones.text, ...inBox].filter((river) => this.#hides(river));
  }

  /** Hides the answer of this river, and of every other. */
  hide() {
    this.view.hidden = true;
    this.#revealed.clear();
  }

  /** Shows the answer of this river alone. If the text has no other, that is the end of hiding. */
  reveal() {
    this.#revealed.add(this.#stones.text);
    if (this.riverCount === 1) this.view.hidden = false;
  }

  /**
   * @param {string} link Empty for the page as it was saved.
   * @param {Kept} [kept] What `kept()` gave when this link was made, if that is known.
   */
  follow(link, kept) {
    const { stones, view } = readLink(link || this.#opening.link);
    const { text, index, river } = this.#opening;
    const isAsSaved = stones === null || stones === river.text;
    const linked = isAsSaved ? { text, index } : { text: stones, index: 0 };
    if (this.#hasOpened && (kept ?? linked).text !== this.box.text) this.#remember();
    this.#hasOpened = true;
    this.#read(linked);
    if (kept) this.#read(kept);
    this.view = view;
    this.#revealed.clear();
    if (kept?.revealed) this.#hideAllBut(kept.revealed);
    else if (!kept && isAsSaved) this.#hideAsSaved(link);
    this.isSmallChange = false;
    this.screen = screenOf(link);
    this.lesson = lessonOf(link);
  }

  link() {
    return writeLink(this.river.text, { ...this.view, hidden: this.isHidden }, this.screen, this.lesson);
  }

  /** @returns {Kept} */
  kept() {
    return this.view.hidden ? { ...this.box, revealed: [...this.#revealed] } : this.box;
  }

  /**
   * Typing is one edit, until `endTyping`. It is not read until `settle`.
   * @param {string} text
   */
  type(text) {
    if (!this.#isTyping) this.#remember();
    this.#isTyping = this.isUnread = true;
    this.box = { text, index: this.box.index };
  }

  /** What is typed next is another edit. */
  endTyping() {
    this.#isTyping = false;
  }

  /** Reads what has been typed. Returns whether the river on show is the one in the box. */
  settle() {
    if (this.isUnread) this.#read(this.box);
    return !this.problem;
  }

  /** @param {string} text */
  replace(text, index = 0) {
    if (text !== this.box.text) this.#remember();
    this.#read({ text, index });
  }

  /** @param {number} seed */
  random(seed) {
    this.replace(this.#engine({ random: { seed } }));
  }

  /** @param {number} index */
  choose(index) {
    this.#read({ text: this.box.text, index });
  }

  /**
   * Adds a stone there, or removes the one that is. Text that does not read is left alone.
   * @param {number} position
   */
  toggle(position) {
    const text = this.settle() && this.#engine({ toggle: { ...this.box, position } });
    if (!text) return;
    const path = this.games.path(this.river.text);
    this.replace(text, this.box.index);
    this.games.adopt(this.river.text, this.#gameScene(path).game?.path ?? []);
  }

  undo() {
    this.#restore(this.edits.undo(this.#snapshot()));
  }

  redo() {
    this.#restore(this.edits.redo(this.#snapshot()));
  }

  /** @returns {Verdict | null} */
  verdict() {
    return this.isHidden ? null : this.#ask({ verdict: {} });
  }

  /** Does a little more of the counting. Returns whether there is more to do. */
  count() {
    this.counts = this.isHidden ? null : this.#ask({ count: {} });
    return !this.counts && !this.isHidden;
  }

  /** @returns {Scene} */
  scene() {
    if (this.isGame) return this.#gameScene(this.games.path(this.river.text));
    const scene = this.#ask({ scene: this.view });
    this.view.step = scene.steps.now;
    this.#isAtVerdict = scene.steps.next === scene.steps.now;
    return scene;
  }

  /**
   * @param {{columns: number, rows: number}} room
   * @returns {TreeNode[]}
   */
  tree(room) {
    return this.#ask({ tree: { moment: this.view, room } });
  }

  /** @returns {Overview | null} */
  overview() {
    return this.isHidden ? null : this.#ask({ overview: {} });
  }

  /**
   * A copy of `page` that opens on all of this.
   * @param {string} page
   * @returns {string}
   */
  saved(page) {
    const link = writeLink(null, this.view);
    const opening = { revealed: [], ...this.kept(), link, hidden: this.isHidden };
    return this.#engine({ save: { page, opening } });
  }

  /**
   * @param {number[]} path
   * @returns {Scene}
   */
  #gameScene(path) {
    const mayTell = !this.isHidden;
    return this.#ask({ game: { path, asked: mayTell && this.asked, compares: mayTell } });
  }

  /** @param {Record<string, object>} question */
  #ask(question) {
    return this.#engine({ ask: question });
  }

  /** @param {string} river */
  #hides(river) {
    return this.view.hidden && !this.#revealed.has(river);
  }

  /** @param {string[]} revealed */
  #hideAllBut(revealed) {
    this.view.hidden = true;
    this.#revealed = new Set(revealed);
  }

  /**
   * A link that opens the saved text, such as one to a lesson, shows no answer but of a river that it names.
   * @param {string} link
   */
  #hideAsSaved(link) {
    const { stones, view } = readLink(link);
    if (view.hidden || !readLink(this.#opening.link).view.hidden) return;
    this.#hideAllBut(this.#opening.revealed);
    if (stones !== null) this.reveal();
  }

  #snapshot() {
    return { ...this.box, step: this.view.step, hidden: this.view.hidden };
  }

  #remember() {
    this.edits.add(this.#snapshot());
    this.endTyping();
  }

  /** @param {Snapshot | undefined} earlier */
  #restore(earlier) {
    if (!earlier) return;
    this.endTyping();
    this.#read(earlier);
    this.view.step = earlier.step;
    this.view.hidden ||= earlier.hidden;
  }

  /** @param {Box} box */
  #read({ text, index }) {
    /** @type {{river?: Stones, riverCount?: number, problem?: Problem}} */
    const { river, riverCount = 0, problem } = this.#engine({ read: { text, index } });
    if (riverCount > 0 && index >= riverCount) return void this.#read({ text, index: riverCount - 1 });
    Object.assign(this, { box: { text, index }, riverCount, problem, isUnread: false });
    if (river && river.text !== this.#stones.text) this.#changeRiver(river);
  }

  /** @param {Stones} river */
  #changeRiver(river) {
    this.isSmallChange = areAlike(this.#stones.stones, river.stones);
    this.#stones = river;
    this.#measured = undefined;
    Object.assign(this, { counts: null, asked: false });
    const keepsStep = this.isSmallChange && river.stones.length > MOST_TO_START_AGAIN;
    if (!keepsStep) this.view.step = 0;
    else if (this.#isAtVerdict) this.view.step = LAST_STEP;
  }
}

/**
 * Whether most stones of each are in the other.
 * @param {number[]} stones
 * @param {number[]} others
 */
function areAlike(stones, others) {
  const positions = new Set(stones);
  const shared = others.filter((position) => positions.has(position));
  return shared.length >= SHARE_IF_ALIKE * Math.max(stones.length, others.length);
}
