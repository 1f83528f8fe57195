// The listings, in tabs. The comment that ends a line says at which steps it is active.

import { byId, html, onPress } from "./dom.js";
import { highlight } from "./highlight.js";

/** Links hold these keys, so they must not change. */
const LANGUAGES = [
  { key: "python", name: "Python", file: "frog_jump.py" },
  { key: "javascript", name: "JavaScript", file: "frog_jump.js" },
  { key: "java", name: "Java", file: "FrogJump.java" },
  { key: "cpp", name: "C++", file: "frog_jump.cpp" },
  { key: "rust", name: "Rust", file: "frog_jump.rs" },
];

export class CodeView {
  #language = LANGUAGES[0];
  #listings;
  #tabs;

  /**
   * @param {Record<string, string>} listings
   * @param {() => void} onChoose
   */
  constructor(listings, onChoose) {
    this.#listings = listings;
    this.#tabs = LANGUAGES.map(({ key, name }) => {
      const tab = html(
        "button",
        { id: `tab-${key}`, type: "button", role: "tab", "aria-controls": "listing" },
        name,
      );
      onPress(tab, () => {
        this.choose(key);
        onChoose();
      });
      return tab;
    });
    byId("tabs").append(...this.#tabs);
    byId("tabs").addEventListener("keydown", (event) => this.#moveAmongTabs(event));
    onPress(byId("copy"), () => this.#copy());
    this.choose(undefined);
  }

  /** The chosen language, unless it is the first. */
  get key() {
    return this.#language === LANGUAGES[0] ? undefined : this.#language.key;
  }

  /** @param {string | undefined} key */
  choose(key) {
    this.#language = LANGUAGES.find((language) => language.key === key) ?? LANGUAGES[0];
    this.#tabs.forEach((tab, index) => {
      const chosen = LANGUAGES[index] === this.#language;
      tab.setAttribute("aria-selected", String(chosen));
      tab.tabIndex = chosen ? 0 : -1;
    });
    byId("listing").setAttribute("aria-labelledby", `tab-${this.#language.key}`);
    const lines = this.#listings[this.#language.file].trimEnd().split(/\r?\n/);
    byId("code").replaceChildren(
      ...lines.map((line) => html("span", { class: "line" }, ...highlight(line), "\n")),
    );
  }

  /** @param {string | undefined} comment */
  markLine(comment) {
    for (const line of byId("code").children) {
      line.ariaCurrent = comment && line.textContent.endsWith(` ${comment}\n`) ? "step" : null;
    }
  }

  /** @param {KeyboardEvent} event */
  #moveAmongTabs(event) {
    const index = LANGUAGES.indexOf(this.#language);
    const next = { ArrowLeft: index - 1, ArrowRight: (index + 1) % LANGUAGES.length, Home: 0, End: -1 }[
      event.key
    ];
    if (next === undefined) return;
    event.preventDefault();
    this.#tabs.at(next)?.click();
    this.#tabs.at(next)?.focus();
  }

  async #copy() {
    const button = byId("copy");
    try {
      await navigator.clipboard.writeText(this.#listings[this.#language.file]);
      button.textContent = "Copied";
    } catch {
      getSelection()?.selectAllChildren(byId("code"));
      button.textContent = "Selected: now copy it";
    }
    setTimeout(() => (button.textContent = "Copy"), 2000);
  }
}
