// The runtimes that the page downloads. A test holds these versions, sizes and hashes to `node_modules`.

/** @typedef {{path: string, bytes: number, sha256: string}} PackageFile */

/**
 * `megabytes` is what travels, compressed.
 * @type {Record<string, {label: string, package: string, version: string, megabytes: number, files: PackageFile[]} | undefined>}
 */
export const PACKAGES = {
  python: {
    label: "Python",
    package: "pyodide",
    version: "314.0.7",
    megabytes: 6,
    files: [
      {
        path: "pyodide.mjs",
        bytes: 17931,
        sha256: "6f1d60f7bf529beb300f0f47983c921d3982363640ba20af0e38efdddbc66109",
      },
      {
        path: "pyodide.asm.mjs",
        bytes: 1250344,
        sha256: "f7cdc8ece80678ceb712f8e65ebe6d3a83203a180c399865f49612a051693635",
      },
      {
        path: "pyodide.asm.wasm",
        bytes: 9598218,
        sha256: "cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6",
      },
      {
        path: "python_stdlib.zip",
        bytes: 2545637,
        sha256: "fa1957e5777068fc4f7437f96d860ae2fbe9c19732ba06c84e004ec16dd7dd7a",
      },
      {
        path: "pyodide-lock.json",
        bytes: 119077,
        sha256: "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
      },
    ],
  },
  cpp: {
    label: "the C++ compiler",
    package: "@yowasp/clang",
    version: "22.0.0-git20695-13",
    megabytes: 27,
    files: [
      {
        path: "gen/bundle.js",
        bytes: 253926,
        sha256: "d0af4569bff0c5b50fa51916ebec3d8ec1f7e8721adadbcbb43207434e4305eb",
      },
      {
        path: "gen/llvm.core.wasm",
        bytes: 74467624,
        sha256: "543493113384141ee3a5a0007ed1064b9bce7e2db9636d0286c601d7d2c6af60",
      },
      {
        path: "gen/llvm.core2.wasm",
        bytes: 37626,
        sha256: "960c326eb9b5db7aedbc169540421587a2d3f3ff987e93d6ad5b4da43430ffd4",
      },
      {
        path: "gen/llvm.core3.wasm",
        bytes: 5458,
        sha256: "63680c043192abac4700bbda6a78e4c19b139fa086b1e872d1c6915d37a428a8",
      },
      {
        path: "gen/llvm.core4.wasm",
        bytes: 787,
        sha256: "f544dc9cc46f88a0f22d1b839a4fb0853dce2d6e231d880bd19754c59a5a234d",
      },
      {
        path: "gen/llvm-resources.tar",
        bytes: 29634560,
        sha256: "3687836b08a7412da059c8ca041610a62fd74ec7b7e04f789f95a7f7ac2a4915",
      },
    ],
  },
};
