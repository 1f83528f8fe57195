import js from "@eslint/js";
import globals from "globals";

export default [
  // Two sets of solutions do not parse, on purpose.
  { ignores: ["target", "tests/solutions/compile_error", "tests/solutions/accepted/exports_and_tests.js"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["web/**", "tests/page/**", "benches/**"], languageOptions: { globals: globals.browser } },
  { files: ["src/check/languages/**", "tests/**", "benches/**"], languageOptions: { globals: globals.node } },
  {
    // Old browsers must be able to parse it, and in ES5 a `catch` has to name its error.
    files: ["web/old-browser.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  {
    // The judge is what calls these.
    files: ["listings/**", "tests/solutions/**"],
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^(canCross|Solution|FIRST)$" }] },
  },
  {
    // These use LeetCode's global names, and set some without declaring them.
    files: ["tests/solutions/**"],
    rules: { "no-undef": "off", "no-global-assign": "off", "no-shadow-restricted-names": "off" },
  },
];
