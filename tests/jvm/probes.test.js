// Each probe must print the same in the page's JVM as in a real one.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { Jvm } from "../../web/jvm/jvm.js";
import { compileWithBoth, library, runRealJava } from "./both.js";

const FOLDER = "tests/jvm/probes";
const names = readdirSync(FOLDER);
const sources = Object.fromEntries(names.map((name) => [name, readFileSync(`${FOLDER}/${name}`, "utf8")]));
const { folder, classes } = compileWithBoth(sources);

for (const name of names.filter((name) => sources[name].includes("void main("))) {
  test(name, () => {
    const className = name.replace(".java", "");
    let printed = "";
    const jvm = new Jvm({ library, program: classes, print: (text) => (printed += text) });
    jvm.callStatic(className, "main([Ljava/lang/String;)V", null);
    assert.match(printed, / = /);
    assert.deepEqual(printed.split("\n"), runRealJava(folder, [className]).split("\n"));
  });
}
