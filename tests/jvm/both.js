// The two Javas that the tests compare: the page's, with the classes of the built page, and a real JDK 21.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { gunzipSync } from "node:zlib";

import { Javac } from "../../web/jvm/javac.js";
import { readPack } from "../../web/jvm/pack.js";

const [, packed] = /id="java-classes">([^<]*)/.exec(readFileSync("frog-jump.html", "utf8"));
export const library = readPack(gunzipSync(Buffer.from(packed, "base64")));
export const javac = new Javac(library);

const scratch = mkdtempSync(join(tmpdir(), "frog-jump-jvm-"));
after(() => rmSync(scratch, { recursive: true }));

const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Duser.language=en"];
const IN_UTF_8 = ["-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];

function runTool(name, args, options) {
  const env = { ...process.env, LC_ALL: "C.UTF-8", FROG_JUMP_MARKER: "MESSAGE" };
  return spawnSync(join(process.env.FROG_JUMP_JDK, "bin", name), args, { env, encoding: "utf8", ...options });
}

export function runRealJava(folder, args, options) {
  const flags = [...QUICK_START, ...IN_UTF_8, "-Xss32m", "-Xmx512m", "-XX:-OmitStackTraceInFastThrow"];
  return runTool("java", [...flags, ...args], { cwd: folder, ...options }).stdout;
}

/**
 * Asserts that the two compilers give the same errors, or the same bytes.
 * Returns the folder of the real one's classes, and ours, unless there were errors.
 */
export function compileWithBoth(sources, onlyForRealJava = {}) {
  const folder = mkdtempSync(join(scratch, "build-"));
  const all = { ...sources, ...onlyForRealJava };
  for (const [name, text] of Object.entries(all)) writeFileSync(join(folder, name), text);
  const flags = [...QUICK_START, ...IN_UTF_8].map((flag) => `-J${flag}`);
  const names = Object.keys(all).filter((name) => name.endsWith(".java"));
  const options = ["-XDstringConcat=inline", "-nowarn", "-proc:none", "-cp", "nothing", "-d", "."];
  const real = runTool("javac", [...flags, ...options, ...names], { cwd: folder });

  const { classes, errors } = javac.compile(sources);
  assert.equal(errors, real.status === 0 ? undefined : real.stderr);
  if (!classes) return undefined;
  for (const [name, bytes] of classes) {
    assert.ok(readFileSync(join(folder, `${name}.class`)).equals(bytes), `${name}.class differs`);
  }
  return { folder, classes };
}
