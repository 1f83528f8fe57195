// Gets a runtime's files: from the browser's cache if they are there, and never without checking their hashes.

import { PACKAGES } from "./packages.js";

/** @import { PackageFile } from "./packages.js" */
/** @import { Progress } from "./types.js" */

/** Both serve npm's own bytes. The first is blocked in some countries and firms. */
const HOSTS = ["https://cdn.jsdelivr.net/npm", "https://unpkg.com"];
/** A host that sends nothing for this long is given up. A slow line still sends something. */
const STALL_MILLISECONDS = 15_000;
const CACHE_NAME = "frog-jump-runtimes";
/** Not into the browser's own cache too, where a damaged file would outlast a retry. @type {RequestInit} */
const FETCH_OPTIONS = { cache: "no-store", credentials: "omit", referrerPolicy: "no-referrer" };

/** Its message is for the user. */
export class DownloadError extends Error {}

/** @param {string} language */
function filesOf(language) {
  const source = PACKAGES[language];
  if (!source) return [];
  return source.files.map((file) => {
    const pathOnHost = `${source.package}@${source.version}/${file.path}`;
    const name = file.path.slice(file.path.lastIndexOf("/") + 1);
    return { ...file, pathOnHost, name, cacheKey: `${HOSTS[0]}/${pathOnHost}` };
  });
}

/** @typedef {ReturnType<typeof filesOf>[number]} RuntimeFile */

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
  for (const { cacheKey, bytes } of filesOf(language)) {
    if (!(await cache?.match(cacheKey).catch(() => undefined))) missing += bytes;
  }
  return Math.ceil((source.megabytes * missing) / totalBytes(source.files));
}

/**
 * As `download` gives them, but only if they are all in the cache. It makes no request.
 * @param {string} language
 */
export async function keptFiles(language) {
  if ((await megabytesToDownload(language)) > 0) return undefined;
  const cache = await openCache();
  /** @type {Record<string, ArrayBuffer>} */
  const files = {};
  for (const file of filesOf(language)) {
    const contents = await keptCopy(cache, file);
    if (!contents) return undefined;
    files[file.name] = contents;
  }
  return files;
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
  const hosts = [...HOSTS];
  let finishedBytes = 0;
  /** @param {number} bytes Of the file under way. */
  const showProgress = (bytes) =>
    onProgress({
      doing: `downloading ${source.label}`,
      done: (finishedBytes + bytes) / totalBytes(source.files),
    });

  /** @type {string[]} */
  const failures = [];
  for (const file of filesOf(language)) {
    let contents = await keptCopy(cache, file);
    while (!contents) {
      if (hosts.length === 0)
        throw new DownloadError(`The download of ${source.label} failed.\n${failures.join("\n")}`);
      try {
        contents = await fetchGenuine(`${hosts[0]}/${file.pathOnHost}`, file, showProgress, signal);
        // A full disk costs only another download.
        await cache?.put(file.cacheKey, new Response(contents)).catch(() => {});
      } catch (error) {
        signal.throwIfAborted();
        failures.push(`${new URL(hosts[0]).host} ${/** @type {Error} */ (error).message}.`);
        hosts.shift();
      }
    }
    finishedBytes += file.bytes;
    files[file.name] = contents;
  }
  return files;
}

/**
 * One that cannot be read, or has changed, is downloaded again.
 * @param {Cache | undefined} cache
 * @param {RuntimeFile} file
 */
async function keptCopy(cache, file) {
  try {
    const contents = await (await cache?.match(file.cacheKey))?.arrayBuffer();
    return contents && (await isGenuine(contents, file)) ? contents : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The message of its error follows the host's name.
 * @param {string} url
 * @param {PackageFile} file
 * @param {(bytes: number) => void} showProgress
 * @param {AbortSignal} signal
 */
async function fetchGenuine(url, file, showProgress, signal) {
  signal.throwIfAborted();
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  signal.addEventListener("abort", stop);
  let stallTimer = setTimeout(stop, STALL_MILLISECONDS);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      clearTimeout(stallTimer);
      stallTimer = setTimeout(stop, STALL_MILLISECONDS);
      showProgress((received += chunk.length));
      stream.enqueue(chunk);
    },
  });
  const unreachable = () => {
    throw new Error(
      stopper.signal.aborted ? "stopped answering" : "could not be reached, or the connection broke",
    );
  };

  try {
    showProgress(0);
    const response = await fetch(url, { ...FETCH_OPTIONS, signal: stopper.signal }).catch(unreachable);
    if (!response.ok || !response.body) throw new Error(`answered with error ${response.status}`);
    const contents = await new Response(response.body.pipeThrough(counter)).arrayBuffer().catch(unreachable);
    if (!(await isGenuine(contents, file))) throw new Error("sent a file that was damaged or changed");
    return contents;
  } finally {
    clearTimeout(stallTimer);
    signal.removeEventListener("abort", stop);
  }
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
