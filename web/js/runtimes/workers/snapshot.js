// Puts Pyodide back as it once was. A new interpreter would take a hundred times as long.
//
// All of Python's state is in its WebAssembly memory, but for its files and the descriptors of open ones.

/**
 * Returns the way back to this moment. No Python code may be running, now or then.
 * @param {any} pyodide
 */
export function takeSnapshot(pyodide) {
  const { FS, _module: module } = pyodide;
  const memory = module.HEAPU8.slice();
  /** @type {{fd: number}[]} */
  const openFiles = FS.streams.filter(Boolean);
  const descriptors = openFiles.map((file) => file.fd);
  let restores = 0;

  return () => {
    module.HEAPU8.set(memory);
    FS.streams.length = 0;
    for (const [nth, file] of openFiles.entries()) {
      file.fd = descriptors[nth];
      FS.streams[file.fd] = file;
    }
    const emptyFolder = `/tmp/solution-${restores++}`;
    FS.mkdir(emptyFolder);
    FS.chdir(emptyFolder);
  };
}
