// The files that a teacher has chosen or dropped, each with its path.

/** @import { ChosenFile } from "./types.js" */

/**
 * @param {HTMLInputElement} input
 * @returns {ChosenFile[]}
 */
export function takeFilesOf(input) {
  const files = [...(input.files ?? [])];
  // Or choosing the same files again would be no change.
  input.value = "";
  return files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/**
 * Several files, a folder or a zip.
 * @param {DataTransfer} drop
 */
export function looksLikeAClass({ files, items }) {
  const hasFolder = [...items].some((item) => item.webkitGetAsEntry()?.isDirectory);
  return files.length > 1 || hasFolder || /\.zip$/i.test(files[0].name);
}

/**
 * It must be called during the event, since a browser then empties the drop.
 * @param {DataTransfer} drop
 */
export async function droppedFiles({ items }) {
  const lists = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesAt(entry.name, entry);
    return file ? [{ path: file.name, file }] : [];
  });
  return (await Promise.all(lists)).flat();
}

/**
 * @param {string} path
 * @param {FileSystemEntry} entry
 * @returns {Promise<ChosenFile[]>}
 */
async function filesAt(path, entry) {
  if (entry.isFile) {
    const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
    return [{ path, file: await new Promise((resolve, reject) => fileEntry.file(resolve, reject)) }];
  }
  const entries = await entriesOf(/** @type {FileSystemDirectoryEntry} */ (entry));
  const lists = await Promise.all(entries.map((inner) => filesAt(`${path}/${inner.name}`, inner)));
  return [{ path }, ...lists.flat()];
}

/** @param {FileSystemDirectoryEntry} folder */
async function entriesOf(folder) {
  const reader = folder.createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  // Chromium gives only a hundred at a time.
  for (;;) {
    const more = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}
