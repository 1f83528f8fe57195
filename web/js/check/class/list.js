// Has the judge choose the submissions among a teacher's files. It asks for only those that it must read.

import { runInNewJudge } from "../../runtimes/judge.js";

/** @import { ChosenFile, Submission } from "./types.js" */

/**
 * @param {ChosenFile[]} chosen
 * @param {AbortSignal} signal
 * @returns {Promise<Submission[]>}
 */
export async function listSubmissions(chosen, signal) {
  const files = chosen.map(({ path, file }) => ({ path, size: file?.size }));
  return runInNewJudge({ list: { files } }, ({ read }) => {
    signal.throwIfAborted();
    return contentsOf(/** @type {File} */ (chosen[read.index].file));
  });
}

/**
 * @param {File} file
 * @returns {Promise<{contents: string} | {failure: string}>}
 */
function contentsOf(file) {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve) => {
    reader.onload = () => resolve({ contents: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => resolve({ failure: "it has been moved or changed, or is locked" });
  });
}
