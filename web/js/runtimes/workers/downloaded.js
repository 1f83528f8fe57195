// Lets a runtime load from its verified downloads, in a worker that may make no request.

/** The runtimes need an address for their files. Nothing is ever sent to it. */
export const HOME = "https://runtime.invalid/";

/**
 * Makes `fetch` give these files, by their names.
 * @param {Record<string, ArrayBuffer>} files
 */
export function fetchFrom(files) {
  globalThis.fetch = async (address) => {
    const name = String(address).slice(HOME.length);
    if (!(name in files)) throw new TypeError("A solution cannot use the network.");
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(files[name], { headers: { "Content-Type": type } });
  };
}

/** @param {ArrayBuffer} module */
export async function importModule(module) {
  // A module from a `data:` URL has no address of its own to look for its files beside.
  const source = new TextDecoder().decode(module).replaceAll("import.meta.url", JSON.stringify(HOME));
  return import(`data:text/javascript,${encodeURIComponent(source)}`);
}
