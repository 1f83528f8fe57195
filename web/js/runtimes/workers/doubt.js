// Whether a syntax error in TypeScript is the file's, or may come from the page's stripping of its types.

/**
 * Two parsers seldom stumble over the same right code, and name about the same line for wrong code.
 * @param {number} line Of the error.
 * @param {number} lastFaultyLine The last in which the editor's parser finds one too, or 0.
 */
export const isConfirmed = (line, lastFaultyLine) => lastFaultyLine > 0 && lastFaultyLine >= line - 1;

/**
 * @param {number} line
 * @param {string} complaint
 */
export const doubtAbout = (line, complaint) =>
  `line ${line}: ${complaint.replace(/\.$/, "")}. That is a slip, or else TypeScript that the page cannot turn into ` +
  "JavaScript. If the code is right, check it with the command, `frog-jump check`";
