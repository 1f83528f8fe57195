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
  return (await Promise.all([...items].map(filesOfItem))).flat();
}

/**
 * A folder is read by handles or by entries. Only Chromium has the first, and in a page on disk it refuses the second.
 * @param {DataTransferItem & {getAsFileSystemHandle?: () => Promise<FileSystemHandle>}} item
 * @returns {Promise<ChosenFile[]>}
 */
async function filesOfItem(item) {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (!entry?.isDirectory) return file ? [{ path: file.name, file }] : [];
  const handle = await item.getAsFileSystemHandle?.();
  return handle ? filesOfHandle(entry.name, handle) : filesOfEntry(entry.name, entry);
}

/**
 * @param {string} path
 * @param {FileSystemHandle} handle
 * @returns {Promise<ChosenFile[]>}
 */
async function filesOfHandle(path, handle) {
  if (handle instanceof FileSystemFileHandle) return [{ path, file: await handle.getFile() }];
  const lists = [];
  for await (const inner of /** @type {FileSystemDirectoryHandle} */ (handle).values()) {
    lists.push(await filesOfHandle(`${path}/${inner.name}`, inner));
  }
  return [{ path }, ...lists.flat()];
}

/**
 * @param {string} path
 * @param {FileSystemEntry} entry
 * @returns {Promise<ChosenFile[]>}
 */
async function filesOfEntry(path, entry) {
  if (entry.isFile) {
    const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
    return [{ path, file: await new Promise((resolve, reject) => fileEntry.file(resolve, reject)) }];
  }
  const entries = await entriesOf(/** @type {FileSystemDirectoryEntry} */ (entry));
  const lists = await Promise.all(entries.map((inner) => filesOfEntry(`${path}/${inner.name}`, inner)));
  return [{ path }, ...lists.flat()];
}

/** @param {FileSystemDirectoryEntry} folder */
async function entriesOf(folder) {
  const reader = folder.createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  // A reader may give only some at a time.
  for (;;) {
    const more = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}
