// The editor, which is CodeMirror. No other file knows that.

import {
  defaultKeymap,
  history,
  historyField,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  undo,
} from "@codemirror/commands";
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
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

import { indentOf } from "./indent.js";
import { replacesStarter } from "./placing.js";

/** @import { Extension, Transaction } from "@codemirror/state" */

/**
 * @typedef {object} Listeners
 * @property {(text: string, undo: object, isUndo: boolean) => void} onEdit `undo` is the history, to be stored.
 * @property {(text: string, isOverStarter: boolean) => void} onArrival This text is to replace all that is there.
 * @property {(file: File) => void} onFile
 * @property {() => void} onSubmit
 */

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

/** Less than this at once is typing. */
const SHORTEST_ARRIVAL = 20;
/** The start of a text is enough to tell its indent, and it is read after each key. */
const CHARACTERS_FOR_INDENT = 10_000;
const STORED_FIELDS = { history: historyField };
/** How long after Escape a Tab leaves the editor, unless another key comes first. */
const LEAVING_MILLISECONDS = 60_000;

export class Editor {
  #view;
  #extensions;
  #fault = new Compartment();
  #markedLines = "";

  /**
   * @param {HTMLElement} parent
   * @param {Listeners} listeners
   */
  constructor(parent, { onEdit, onArrival, onFile, onSubmit }) {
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
    this.#extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      indentUnit.compute(["doc"], ({ doc }) => indentOf(doc.sliceString(0, CHARACTERS_FOR_INDENT))),
      bracketMatching(),
      syntaxHighlighting(COLOURS),
      keymap.of([...ownKeys, ...defaultKeymap, ...historyKeymap]),
      this.#fault.of([]),
      EditorState.transactionFilter.of((transaction) => divertArrival(transaction, onArrival)),
      EditorView.contentAttributes.of(attributes),
      EditorView.domEventHandlers({ drop, blur: (_, view) => view.setTabFocusMode(false) }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (!docChanged) return;
        const { doc, ...history } = state.toJSON(STORED_FIELDS);
        onEdit(
          doc,
          history,
          transactions.some((transaction) => transaction.isUserEvent("undo")),
        );
      }),
    ];
    this.#view = new EditorView({ parent });
  }

  /**
   * Shows another draft, with its own history. `onEdit` is not told.
   * @param {{text: string, language: string}} draft
   * @param {object} [history] As `onEdit` was given it.
   */
  show({ text, language }, history) {
    const extensions = [this.#extensions, GRAMMARS[language] ?? OTHER_GRAMMAR];
    let state;
    try {
      state = EditorState.fromJSON({ ...history, doc: text }, { extensions }, STORED_FIELDS);
    } catch {
      // It has no history yet, or one that cannot be read.
      state = EditorState.create({ doc: text, extensions });
    }
    this.#view.setState(state);
    this.#markedLines = "";
  }

  /**
   * Replaces all of the text, as one step that Undo takes back.
   * @param {string} text
   */
  replaceAll(text) {
    const { doc } = this.#view.state;
    if (doc.toString() === text) return;
    this.#view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      selection: { anchor: 0 },
      scrollIntoView: true,
      annotations: isolateHistory.of("full"),
    });
  }

  /** As after a paste. */
  moveToEnd() {
    this.#view.dispatch({ selection: { anchor: this.#view.state.doc.length }, scrollIntoView: true });
  }

  undo() {
    undo(this.#view);
    this.focus();
  }

  focus() {
    this.#view.focus();
  }

  /**
   * @param {number[]} numbers Rising, and counted from 1.
   * @param {string} look The class that they get.
   */
  markLines(numbers, look = "faulty-line") {
    if (look + numbers === this.#markedLines) return;
    this.#markedLines = look + numbers;
    const { doc } = this.#view.state;
    const starts = numbers.filter((number) => number <= doc.lines).map((number) => doc.line(number).from);
    const marks = Decoration.set(starts.map((start) => Decoration.line({ class: look }).range(start)));
    this.#view.dispatch({ effects: this.#fault.reconfigure(EditorView.decorations.of(marks)) });
    if (starts.length === 0) return;

    // By hand, since the editor would scroll the page too, away from the report.
    const { scrollDOM } = this.#view;
    const { top, bottom } = this.#view.lineBlockAt(starts[0]);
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
 * Code that takes the place of all else may be in another language, and so belong to another draft.
 * @param {Transaction} transaction
 * @param {Listeners["onArrival"]} onArrival
 */
function divertArrival(transaction, onArrival) {
  if (!transaction.isUserEvent("input") || transaction.isUserEvent("input.indent")) return transaction;
  const { changes, startState, newDoc } = transaction;
  let arriving = "";
  changes.iterChanges((_from, _to, _newFrom, _newTo, inserted) => (arriving += inserted));
  if (arriving.trim().length < SHORTEST_ARRIVAL) return transaction;
  let staying = "";
  changes.iterGaps((from, _newFrom, length) => (staying += startState.sliceDoc(from, from + length)));

  const isIntoStarter = replacesStarter(arriving, staying);
  const isOverAll = staying.trim().length < SHORTEST_ARRIVAL;
  if (!isIntoStarter && !isOverAll) return transaction;

  const text = isIntoStarter ? arriving : newDoc.toString();
  const wasStarter = isIntoStarter || replacesStarter(text, startState.doc.toString());
  // The editor takes no change while it is deciding on one.
  queueMicrotask(() => onArrival(text, wasStarter));
  return [];
}
