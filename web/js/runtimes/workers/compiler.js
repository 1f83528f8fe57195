// Clang, which builds a C++ solution into WebAssembly, and finds the lines of its crashes.

import { fetchFrom, importModule } from "./downloaded.js";
import { replyToEach } from "./port.js";

/** @import { Sources } from "../types.js" */

/** @type {any} */
let llvm;

/**
 * `files` is missing if the tool fails.
 * @param {(...args: unknown[]) => Promise<Record<string, Uint8Array>>} tool
 * @param {string[]} args
 * @param {object} inputs
 */
async function run(tool, args, inputs) {
  const decoder = new TextDecoder();
  let output = "";
  /** @param {Uint8Array | null} bytes */
  const collect = (bytes) => (output += decoder.decode(bytes ?? undefined, { stream: true }));
  try {
    const files = await tool(args, inputs, { stdout: collect, stderr: collect, decodeASCII: false });
    return { files, output };
  } catch (error) {
    if (!(error instanceof llvm.Exit)) throw error;
    return { output };
  }
}

/**
 * @param {Sources} sources
 * @param {string} options
 */
async function build(sources, options) {
  /** @type {Record<string, any>} */
  const tree = {};
  for (const [path, text] of Object.entries(sources)) {
    const [folder, name] = path.split("/");
    tree[folder] = name ? { ...tree[folder], [name]: text } : text;
  }
  const args = ["clang++", ...options.split(" "), "-o", "program", "solution.cpp"];
  const { files, output } = await run(llvm.runClang, args, tree);
  return files ? { program: files.program } : { refused: output };
}

/**
 * @param {Uint8Array} program
 * @param {string[]} addresses
 */
async function placesOf(program, addresses) {
  // A browser counts from the start of the file, and the table of lines from the start of the code.
  const sections = await run(llvm.runLLVM, ["objdump", "--section-headers", "program"], { program });
  const codeStart = parseInt(/ CODE +\w+ (\w+)/.exec(sections.output)?.[1] ?? "0", 16);
  const inCode = addresses.map((address) => (Number(address) - codeStart).toString(16));
  const args = ["addr2line", "--inlines", "--exe=program", ...inCode];
  const { output } = await run(llvm.runLLVM, args, { program });
  return { places: output };
}

/** @param {MessagePort} port */
export function serve(port) {
  replyToEach(port, async ({ kind, files, sources, options, program, addresses }) => {
    if (kind === "build") return build(sources, options);
    if (kind === "places") return placesOf(program, addresses);
    fetchFrom(files);
    llvm = await importModule(files["bundle.js"]);
    await llvm.runLLVM(null, {}, { fetchProgress() {} });
    return {};
  });
}
