// The page's requests. A failure is thrown as a message for the user.

/** @import { Problem, RiverData } from "./types.js" */

const LONGEST_TEXT = 1 << 20;

/**
 * @param {string} path
 * @param {string} [body]
 */
async function request(path, body) {
  if (new Blob([body ?? ""]).size > LONGEST_TEXT) {
    throw new Error("The page takes up to 1 MiB of text. For more, use frog-jump solve.");
  }
  const response = await fetch(path, { method: body === undefined ? "GET" : "POST", body }).catch(() => {
    throw new Error(
      "The server has stopped. Run frog-jump serve again to change the river; this one still plays.",
    );
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/**
 * @param {string} text
 * @param {number} index Which of the text's rivers.
 * @returns {Promise<{river?: RiverData, riverCount?: number, problem?: Problem}>}
 */
export const readRiver = async (text, index) => (await request(`api/river/${index}`, text)).json();

export const randomRiver = async () =>
  (await request(`api/random/${Math.floor(Math.random() * 1e9)}`)).text();

/** @param {string} text */
export const standalonePage = async (text) => (await request("api/page", text)).blob();
