// `cargo page` writes this file from the library. To change it, see `wasm/build_page/facts.rs`.

export const MOST_SOURCE_BYTES = 1048576;
export const MEMORY_LIMIT_MIB = 512;
export const SURVIVED_KINDS = ["offers", "ready", "answer", "truth", "record", "error"];

/** The usual ending is first. @type {Record<string, {title: string, endings: string[]}>} */
// prettier-ignore
export const JUDGE_LANGUAGES = {
  python: { title: "Python", endings: ["py","py3","python3"] },
  javascript: { title: "JavaScript", endings: ["js","mjs","cjs"] },
  typescript: { title: "TypeScript", endings: ["ts","mts","cts"] },
  java: { title: "Java", endings: ["java"] },
  cpp: { title: "C++", endings: ["cpp","cc","cxx","c++","hpp","h"] },
  rust: { title: "Rust", endings: ["rs"] },
  go: { title: "Go", endings: ["go"] },
};
