// The editor, which is CodeMirror. No other file knows that.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

import { isUntouched } from "./languages.js";

/** @import { Extension } from "@codemirror/state" */
/** @import { ViewUpdate } from "@codemirror/view" */

/**
 * @typedef {object} Edit
 * @property {string} text
 * @property {boolean} isMostlyGone Whether most of the text from before was taken out.
 * @property {boolean} isMostlyNew Whether most of the text came in with this edit.
 */

/** @typedef {{onEdit: (edit: Edit) => void, onSubmit: () => void, onFile: (file: File) => void}} Listeners */

/**
 * Java, Rust and Go are near enough to C++ for colours and indents, which saves three grammars.
 * @type {Record<string, Extension | undefined>}
 */
const GRAMMARS = { python: python(), javascript: javascript(), typescript: javascript({ typescript: true }) };
const OTHER_GRAMMAR = cpp();

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null, tags.processingInstruction], color: "var(--keyword)" },
  { tag: [tags.number, tags.string], color: "var(--number)" },
  { tag: [tags.typeName, tags.className], color: "var(--type)" },
  { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
]);

const FAULTY = Decoration.line({ class: "faulty-line" });
const FUNCTION_NAME = /can_?cross/i;
/** How long after Escape a Tab leaves the editor, unless another key comes first. */
const LEAVING_MILLISECONDS = 60_000;

export class Editor {
  #view;
  #grammar = new Compartment();
  #fault = new Compartment();
  #language = "";
  /** @type {number | null} */
  #faultyLine = null;

  /**
   * @param {HTMLElement} parent
   * @param {string} text
   * @param {Listeners} listeners
   */
  constructor(parent, text, { onEdit, onSubmit, onFile }) {
    const submit = () => {
      onSubmit();
      return true;
    };
    /** @param {DragEvent} event */
    const drop = ({ dataTransfer }) => {
      const file = dataTransfer?.files[0];
      if (file) onFile(file);
      return Boolean(file);
    };
    const ownKeys = [{ key: "Mod-Enter", run: submit }, { key: "Escape", run: letTabLeave }, indentWithTab];
    const attributes = { "aria-label": "Your code", "aria-describedby": "editor-keys", tabindex: "0" };
    const extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      syntaxHighlighting(COLOURS),
      keymap.of([...ownKeys, ...defaultKeymap, ...historyKeymap]),
      this.#grammar.of([]),
      this.#fault.of([]),
      EditorState.transactionFilter.of(pasteOverStarter),
      EditorView.contentAttributes.of(attributes),
      EditorView.domEventHandlers({ drop, blur: (_, view) => view.setTabFocusMode(false) }),
      EditorView.updateListener.of((update) => isUsersEdit(update) && onEdit(editOf(update))),
    ];
    this.#view = new EditorView({ parent, doc: text, extensions });
  }

  /**
   * Replaces all of the text, as one step that Undo takes back. `onEdit` is not told.
   * @param {string} text
   */
  setText(text) {
    const { doc } = this.#view.state;
    if (doc.toString() === text) return;
    this.#view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      selection: { anchor: 0 },
      scrollIntoView: true,
      annotations: [Transaction.remote.of(true), isolateHistory.of("full")],
    });
  }

  /** @param {string} language */
  setLanguage(language) {
    if (language === this.#language) return;
    this.#language = language;
    this.#view.dispatch({ effects: this.#grammar.reconfigure(GRAMMARS[language] ?? OTHER_GRAMMAR) });
  }

  /** @param {number | null} number Counted from 1. */
  markLine(number) {
    if (number === this.#faultyLine) return;
    this.#faultyLine = number;
    const { doc } = this.#view.state;
    if (!number || number > doc.lines) return this.#view.dispatch({ effects: this.#fault.reconfigure([]) });

    const { from } = doc.line(number);
    const mark = EditorView.decorations.of(Decoration.set(FAULTY.range(from)));
    this.#view.dispatch({ effects: this.#fault.reconfigure(mark) });
    // By hand, since the editor would scroll the page too, away from the report.
    const { scrollDOM } = this.#view;
    const { top, bottom } = this.#view.lineBlockAt(from);
    const isInSight = top >= scrollDOM.scrollTop && bottom <= scrollDOM.scrollTop + scrollDOM.clientHeight;
    if (!isInSight) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }
}

/** @param {EditorView} view */
function letTabLeave(view) {
  view.setTabFocusMode(LEAVING_MILLISECONDS);
  return true;
}

/**
 * A whole solution that is pasted into the empty function takes its place.
 * @param {Transaction} transaction
 */
function pasteOverStarter(transaction) {
  const { doc } = transaction.startState;
  if (!transaction.isUserEvent("input.paste") || !isUntouched(doc.toString())) return transaction;
  let pasted = "";
  transaction.changes.iterChanges((_from, _to, _newFrom, _newTo, inserted) => (pasted += inserted));
  if (!FUNCTION_NAME.test(pasted)) return transaction;
  return { changes: { from: 0, to: doc.length, insert: pasted }, userEvent: "input.paste" };
}

/** @param {ViewUpdate} update */
function isUsersEdit({ docChanged, transactions }) {
  return docChanged && !transactions.some((transaction) => transaction.annotation(Transaction.remote));
}

/**
 * @param {ViewUpdate} update
 * @returns {Edit}
 */
function editOf({ changes, startState, state }) {
  let unchanged = 0;
  changes.iterGaps((_from, _newFrom, length) => (unchanged += length));
  return {
    text: state.doc.toString(),
    isMostlyGone: unchanged < startState.doc.length / 2,
    isMostlyNew: unchanged < state.doc.length / 2,
  };
}
