// Gets a runtime's files: from the browser's cache if they are there, and never without checking their hashes.

import { PACKAGES } from "./packages.js";

/** @import { PackageFile } from "./packages.js" */
/** @import { Progress } from "./types.js" */

const CDN = "https://cdn.jsdelivr.net/npm";
const CACHE_NAME = "frog-jump-runtimes";

/** Its message is for the user. */
export class DownloadError extends Error {}

/** @param {string} language */
function filesOf(language) {
  const source = PACKAGES[language];
  if (!source) return [];
  return source.files.map((file) => ({
    ...file,
    url: `${CDN}/${source.package}@${source.version}/${file.path}`,
  }));
}

/** A private window or a frame may allow no cache. The files are then kept only while the page is open. */
async function openCache() {
  try {
    return await caches.open(CACHE_NAME);
  } catch {
    return undefined;
  }
}

/** @param {string} language */
export async function megabytesToDownload(language) {
  const source = PACKAGES[language];
  if (!source) return 0;
  const cache = await openCache();
  let missing = 0;
  for (const { url, bytes } of filesOf(language)) {
    if (!(await cache?.match(url).catch(() => undefined))) missing += bytes;
  }
  return Math.ceil((source.megabytes * missing) / totalBytes(source.files));
}

/**
 * Returns each file by its name, with no folder. Not as a Blob, which WebKit cannot read in the sandbox.
 * @param {string} language
 * @param {(progress: Progress) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
export async function download(language, onProgress, signal) {
  const source = PACKAGES[language];
  if (!source) return {};
  if (!crypto.subtle) {
    throw new DownloadError(
      `This page cannot verify a download of ${source.label} from an http:// address. Open it by https://, or from a saved file.`,
    );
  }
  const cache = await openCache();
  /** @type {Record<string, ArrayBuffer>} */
  const files = {};
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    onProgress({ doing: `downloading ${source.label}`, done: received / totalBytes(source.files) });
  };

  for (const file of filesOf(language)) {
    let contents = await keptCopy(cache, file);
    if (contents) {
      received += file.bytes;
    } else {
      count(0);
      contents = await fetchGenuine(file, source.label, count, signal);
      // A full disk costs only another download.
      await cache?.put(file.url, new Response(contents)).catch(() => {});
    }
    files[file.path.slice(file.path.lastIndexOf("/") + 1)] = contents;
  }
  return files;
}

/**
 * One that cannot be read, or has changed, is downloaded again.
 * @param {Cache | undefined} cache
 * @param {PackageFile & {url: string}} file
 */
async function keptCopy(cache, file) {
  try {
    const contents = await (await cache?.match(file.url))?.arrayBuffer();
    return contents && (await isGenuine(contents, file)) ? contents : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {PackageFile & {url: string}} file
 * @param {string} label
 * @param {(bytes: number) => void} count
 * @param {AbortSignal} signal
 */
async function fetchGenuine(file, label, count, signal) {
  /** @param {string} cause */
  const failure = (cause) => new DownloadError(`The download of ${label} failed: ${cause}.`);
  const unreachable = () => {
    throw failure("cdn.jsdelivr.net could not be reached, or the connection broke");
  };
  // Not into the browser's own cache too, where a damaged file would outlast a retry.
  const options = /** @type {const} */ ({
    signal,
    cache: "no-store",
    credentials: "omit",
    referrerPolicy: "no-referrer",
  });
  const response = await fetch(file.url, options).catch(unreachable);
  if (!response.ok || !response.body)
    throw failure(`cdn.jsdelivr.net answered with error ${response.status}`);

  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const contents = await new Response(response.body.pipeThrough(counter)).arrayBuffer().catch(unreachable);
  if (!(await isGenuine(contents, file)))
    throw failure("a file arrived damaged or changed, and was not used");
  return contents;
}

/**
 * @param {ArrayBuffer} contents
 * @param {PackageFile} file
 */
async function isGenuine(contents, file) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", contents));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === file.sha256;
}

/** @param {PackageFile[]} files */
const totalBytes = (files) => files.reduce((total, file) => total + file.bytes, 0);
