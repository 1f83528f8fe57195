// Cuts a link into its keys and values, and undoes what mail, chat and web pages do to one on its way.

/** @typedef {{key: string, value: string}} Part */

/** The `&amp;` of HTML, which may have been escaped again, or percent-encoded. */
const ESCAPED_AMPERSAND = /(?:&|%26)(?:(?:amp|#38)(?:;|%3B))+/gi;
/** The `&gt;` of `<link>`, and the like. */
const ESCAPED_ENDING = /&(?:gt|quot|#39|nbsp);\W*$/;
/** Such as `%26step%3D`. */
const ENCODED_KEY = /%26([a-z]+)(?:=|%3D)/gi;
/** Any character but a letter or a digit. */
const MARK = /[^\p{L}\p{N}]/u;
/** The marks of `c++` and `c#` are part of the name. Without them it would pass for `cpp`, cut short. */
const MARKED_NAME = /^c(?:\+\+|#)/i;
/** In a link, a bare `+` is a space. */
const PLUSES_OF_A_NAME = /(=c)\+\+/gi;
const ELLIPSIS = /(?:\.\.|…)$/;

/** @type {Record<string, string | undefined>} */
const OPENERS = { ")": "(", "]": "[", "}": "{", "）": "（", "】": "【", "］": "［", "｝": "｛" };

/**
 * `breaksOff` is whether the link ends where more must have followed, as `step=3&` and `step=3…` do.
 * @param {string} link What follows the `#`.
 * @returns {{parts: Part[], breaksOff: boolean}}
 */
export function partsOf(link) {
  const plain = unescaped(link);
  const parts = Array.from(new URLSearchParams(plain), ([key, value]) => ({ key, value }));
  const last = parts.at(-1);
  if (!last) return { parts, breaksOff: false };

  const breaksOff = plain.endsWith("&") || ELLIPSIS.test(last.value);
  last.key = withoutEnding(last.key);
  last.value = last.key === "stones" ? stonesWithoutEnding(last.value) : withoutEnding(last.value);
  return { parts, breaksOff };
}

/** @param {string} link */
function unescaped(link) {
  let text = link;
  // With no `=` at all, it has been percent-encoded as a whole, perhaps more than once.
  while (!text.includes("=") && decoded(text) !== text) text = decoded(text);
  text = text.replace(/^#+/, "");
  text = text.replace(ESCAPED_AMPERSAND, "&");
  text = text.replace(ESCAPED_ENDING, "");
  text = text.replace(PLUSES_OF_A_NAME, "$1%2B%2B");
  return text.replace(ENCODED_KEY, "&$1=");
}

/**
 * Unlike `decodeURIComponent`, this takes a text that is cut off in the middle of an escape.
 * @param {string} text
 */
function decoded(text) {
  const query = new URLSearchParams(`text=${text.replaceAll("&", "%26")}`);
  return query.get("text") ?? "";
}

/**
 * Without the punctuation of the sentence that the link stood in.
 * @param {string} text
 */
function withoutEnding(text) {
  const shortest = MARKED_NAME.exec(text)?.[0].length ?? 0;
  let end = text.length;
  while (end > shortest && MARK.test(text[end - 1])) end -= 1;
  return text.slice(0, end);
}

/**
 * Stones keep the brackets that they opened. They keep an ellipsis too, or `0..` would pass for the river `0`.
 * @param {string} stones
 */
function stonesWithoutEnding(stones) {
  let kept = stones;
  while (MARK.test(kept.slice(-1)) && !ELLIPSIS.test(kept) && !endsInItsOwnBracket(kept)) {
    kept = kept.slice(0, -1);
  }
  return kept;
}

/** @param {string} text */
function endsInItsOwnBracket(text) {
  const closer = text.slice(-1);
  const opener = OPENERS[closer];
  return opener !== undefined && text.split(opener).length >= text.split(closer).length;
}
